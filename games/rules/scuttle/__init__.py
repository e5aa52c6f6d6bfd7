"""Scuttle!, for one to five players. `docs/rules/scuttle.md` states the rules."""
