"""The best round for a Swiss field: the Dutch system's criteria, as the costs of a matching."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, groupby

from games.tournaments.formats.matching import Pair, cheapest_matching
from games.tournaments.formats.records import Record
from games.tournaments.formats.seats import ABSOLUTE, claim_of

# Each outweighs all that a round can cost by those below it. The last is the order in a group.
SEAT_CLASH = 1 << 56
SCORE_GAP = 1 << 36
SEAT_DENIED = 1 << 26

DENSE_UP_TO = 64
"""The most players for whom every possible pair is weighed by the matching."""


class Dutch:
    """Pairs an even number of players. A pair has its higher-placed player first."""

    def __init__(self, records: Mapping[int, Record], *, is_last_round: bool) -> None:
        self.scores = {player: int(2 * record.points) for player, record in records.items()}
        self.order = sorted(records, key=lambda player: (-self.scores[player], player))
        self.places = {player: place for place, player in enumerate(self.order)}
        self.claims = {player: claim_of(record.seats) for player, record in records.items()}
        self.is_last_round = is_last_round
        self.strides = dict(self._strides())
        met = {player: record.opponents for player, record in records.items()}
        self.costs = {
            (a, b): self._cost(a, b) for a, b in combinations(self.order, 2) if b not in met[a]
        }

    def best(self, without: Pair | None = None) -> list[Pair] | None:
        """The round with no repeat that costs least, or None if there is none."""
        for costs in self._graphs():
            allowed = {pair: cost for pair, cost in costs.items() if pair != without}
            if pairs := cheapest_matching(self.order, allowed):
                return self.by_table(pairs)
        return None

    def by_table(self, pairs: Iterable[Pair]) -> list[Pair]:
        turned = [(a, b) if (a, b) in self.costs else (b, a) for a, b in pairs]
        return sorted(turned, key=lambda pair: self.places[pair[0]])

    def cost_of(self, pairs: Iterable[Pair]) -> int:
        return sum(self.costs[pair] for pair in pairs)

    def _strides(self) -> Iterator[tuple[int, int]]:
        """For each score, how many places apart its top half and its bottom half are."""
        start = 0
        for score, group in groupby(self.order, self.scores.__getitem__):
            end = start + len(list(group))
            # At an odd boundary, the player on each side of it floats.
            yield score, end // 2 - (start + 1) // 2
            start = end

    def _cost(self, higher: int, lower: int) -> int:
        score = self.scores[higher]
        gap = score - self.scores[lower]
        stride = 0 if gap else self.strides[score]
        cost = SCORE_GAP * gap**2 + (self.places[lower] - self.places[higher] - stride) ** 2
        claim, rival_claim = self.claims[higher], self.claims[lower]
        if claim * rival_claim > 0:
            denied = min(abs(claim), abs(rival_claim))
            cost += SEAT_DENIED * denied
            # Joint leaders must be able to play for the title, whatever seats they are due.
            for_title = self.is_last_round and self.scores[lower] == self.scores[self.order[0]]
            if denied == ABSOLUTE and not for_title:
                cost += SEAT_CLASH
        return cost

    def _graphs(self) -> Iterator[Mapping[Pair, int]]:
        """Ever more of the possible pairs. A matching holds the GIL, so it must be a small one."""
        if len(self.order) > DENSE_UP_TO:
            for width in (2, 4, 8, 16):
                yield self._shortlist(width)
        yield self.costs

    def _shortlist(self, width: int) -> dict[Pair, int]:
        groups = {score: index for index, score in enumerate(self.strides)}
        taken: dict[tuple[int, int, int], int] = defaultdict(int)
        kept = {}
        for pair, cost in sorted(self.costs.items(), key=lambda item: item[1]):
            if groups[self.scores[pair[1]]] - groups[self.scores[pair[0]]] > width:
                continue
            kinds = [(a, self.scores[b], self.claims[b]) for a, b in (pair, pair[::-1])]
            if all(taken[kind] < width for kind in kinds):
                kept[pair] = cost
                for kind in kinds:
                    taken[kind] += 1
        return kept
