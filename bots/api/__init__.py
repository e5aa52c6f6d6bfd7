"""The routes for bots, built-in or people's, and for what their strategies work out."""
