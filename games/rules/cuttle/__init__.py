"""Cuttle, for two players. `docs/rules/cuttle.md` states the rules."""
