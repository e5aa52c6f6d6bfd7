"""How notices reach a user: by their feed, by mail and by webhook. None carries a card."""
