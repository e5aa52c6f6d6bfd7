"""Keeps a small Swiss from pairing itself into a dead end.

Six players who have had three rounds can be left as two triangles, which no round pairs.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from random import Random

from games.tournaments.formats.matching import Pair, cheapest_matching

BRANCHES = 3
"""The rounds that a search tries at each step."""
BUDGET = 60
"""The matchings that one search may run."""


@dataclass(frozen=True)
class Unplayed:
    """The pairs that can still meet, each with its lower number first."""

    players: tuple[int, ...]
    pairs: frozenset[Pair]

    def after(self, round: Iterable[Pair]) -> "Unplayed":
        return Unplayed(self.players, self.pairs - {(min(pair), max(pair)) for pair in round})

    def fewest_opponents(self) -> int:
        opponents = Counter(chain.from_iterable(self.pairs))
        return min(opponents[player] for player in self.players)

    def is_safe_for(self, rounds: int) -> bool:
        """By Dirac's theorem, a round exists while each player can still meet half the field."""
        return 2 * (self.fewest_opponents() - rounds + 1) >= len(self.players)

    def schedule(self, rounds: int) -> list[list[Pair]] | None:
        """So many rounds with no repeat, if a bounded depth-first search finds them.

        Each step depends on its own pairs and rounds alone. So once a schedule is found, the search
        after its first round is sure to find the rest again, and nothing has to be stored.
        """
        budget = BUDGET

        def search(unplayed: Unplayed, rounds: int) -> list[list[Pair]] | None:
            nonlocal budget
            if not rounds:
                return []
            rng, tried = Random(rounds), []
            for _ in range(BRANCHES):
                if not budget:
                    break
                budget -= 1
                costs = {pair: rng.getrandbits(48) for pair in sorted(unplayed.pairs)}
                round = cheapest_matching(self.players, costs)
                if round is None:
                    break
                if round not in tried:
                    tried.append(round)
                    if (rest := search(unplayed.after(round), rounds - 1)) is not None:
                        return [round, *rest]
            return None

        return search(self, rounds)

    def longest_schedule(self, rounds: int) -> list[list[Pair]]:
        """Withdrawals can leave fewer rounds than were wanted."""
        lengths = range(min(rounds, self.fewest_opponents()), 0, -1)
        return next(filter(None, map(self.schedule, lengths)), [])
