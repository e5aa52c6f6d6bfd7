"""Finding a match to join or to watch, and quick pairing."""
