"""The account routes, and the base of every other route."""
