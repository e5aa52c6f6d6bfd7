"""Every write to a match."""
