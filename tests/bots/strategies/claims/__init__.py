"""Checks each fact of a reason on the real game, which the reason itself never saw."""

import re


class Claims:
    """Each kind of fact is a pattern, with a check that takes a case and the pattern's groups."""

    def __init__(self):
        self.checks = {}

    def __call__(self, pattern):
        return lambda check: self.checks.setdefault(pattern, check)

    def kind_of(self, fact):
        """A fact of no known kind fails, so that none goes unchecked."""
        for pattern, check in self.checks.items():
            if found := re.fullmatch(pattern, fact):
                groups = [int(g) if g and g.isdigit() else g for g in found.groups()]
                return pattern, lambda case, check=check, groups=groups: check(case, *groups)
        raise AssertionError(f"No check for: {fact}")


def items(text):
    return re.split(", | and | or ", text) if text else []
