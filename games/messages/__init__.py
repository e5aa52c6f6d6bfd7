"""Messages between a match's players, and each player's private note."""
