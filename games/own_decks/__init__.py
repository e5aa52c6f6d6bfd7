"""Decks of Scuttle! that users make for themselves."""
