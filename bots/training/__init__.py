"""Games between strategies, with no server: to measure them, and to train them."""
