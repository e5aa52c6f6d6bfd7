"""The answers, described for the schema. `games.presenters` builds them."""
