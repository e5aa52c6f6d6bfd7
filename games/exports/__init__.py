"""Downloads of a user's own data. It draws on every other feature."""
