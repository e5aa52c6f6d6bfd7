"""The REST routes of matches."""
