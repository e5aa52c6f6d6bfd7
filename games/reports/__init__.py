"""Reports to the moderators, from players and from the server itself."""
