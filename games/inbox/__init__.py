"""What waits for a player, in one light call."""
