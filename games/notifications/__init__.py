"""How notices reach a user: by their feed, and through transports. None carries a card."""
