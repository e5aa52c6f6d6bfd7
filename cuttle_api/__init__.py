"""The server as a whole: its settings, its routes, and the `cuttle` command."""
