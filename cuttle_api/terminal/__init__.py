"""Commands that need no server of their own: they never load Django."""
