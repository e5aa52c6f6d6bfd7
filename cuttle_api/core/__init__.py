"""What every app needs. It is the lowest layer, and imports no app."""
