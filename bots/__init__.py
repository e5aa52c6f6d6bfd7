"""The built-in bots: their accounts, their turns, and the strategies that choose their moves."""
