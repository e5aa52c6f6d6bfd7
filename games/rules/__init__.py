"""The games themselves: pure Python, immutable states, and nothing but the standard library."""
