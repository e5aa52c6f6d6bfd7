"""Tournaments: entering, pairing, and what the organiser can do."""
