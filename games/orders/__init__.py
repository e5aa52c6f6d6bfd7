"""Standing orders and plans: moves that a player gives in advance."""
