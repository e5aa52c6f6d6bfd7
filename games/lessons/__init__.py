"""Short tasks that teach a game by playing it."""
