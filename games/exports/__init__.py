"""Downloads: a user's own data, and the public records. It draws on every other feature."""
