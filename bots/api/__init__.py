"""The routes that need a bot."""
