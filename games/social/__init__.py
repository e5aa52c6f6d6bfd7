"""Finding people and their past matches, and what users choose about each other."""
