"""Users, guests and their tokens, and the API groundwork that the other packages share."""
