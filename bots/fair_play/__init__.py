"""Evidence of cheating, across matches. It opens reports, and punishes nobody."""
