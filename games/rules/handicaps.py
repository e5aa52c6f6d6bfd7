"""A handicap: for each seat, how much its side's goal is lowered."""

from collections.abc import Sequence

from games.rules.values import InvalidSetup
from games.rules.words import Names, listed

Handicap = tuple[int, ...]
"""Empty if no side has one."""

LARGEST_HANDICAP = 1000


def lowered(goal: int, by: int) -> int:
    """It never goes below 1, and a goal that the cards have taken lower stays where it is."""
    return max(goal - by, min(goal, 1))


def checked_handicap(given: Sequence[int], teams: Sequence[int]) -> Handicap:
    if len(given) != len(teams):
        raise InvalidSetup("handicap", f"A handicap has one number for each seat: {len(teams)}.")
    if not all(type(by) is int and 0 <= by <= LARGEST_HANDICAP for by in given):
        raise InvalidSetup("handicap", f"Each is a whole number from 0 to {LARGEST_HANDICAP}.")
    if len(set(zip(teams, given, strict=True))) > len(set(teams)):
        raise InvalidSetup("handicap", "Partners share a goal, so give them the same number.")
    return tuple(given) if any(given) else ()


def handicap_summary(
    handicap: Handicap, teams: Sequence[int], goals: Sequence[int], names: Names
) -> str:
    """`goals` are by seat, at the deal."""
    clauses = []
    for side in dict.fromkeys(teams):
        seats = [seat for seat, team in enumerate(teams) if team == side]
        if handicap[seats[0]]:
            needs = "need" if len(seats) > 1 or names.is_reader(seats[0]) else "needs"
            clauses.append(f"{listed(map(names.whom, seats))} {needs} only {goals[seats[0]]}")
    return f"With the handicap, {'; '.join(clauses)}."
