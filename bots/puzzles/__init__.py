"""Positions of Cuttle with a win by force."""
