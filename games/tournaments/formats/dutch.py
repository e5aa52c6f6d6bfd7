"""The best round for a Swiss field: the Dutch system's criteria, as the costs of a matching."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, groupby, pairwise
from random import Random

from games.tournaments.formats.matching import Pair, cheapest_matching
from games.tournaments.formats.records import Record
from games.tournaments.formats.seats import ABSOLUTE, claim_of

# Each outweighs all that a round can cost by those below it. The last is the order in a group.
LEADERS_APART = 1 << 74
SEAT_CLASH = 1 << 66
SCORE_GAP = 1 << 48
HIGH_FLOAT = 1 << 36
SEAT_DENIED = 1 << 26

BATCH = 32
"""The most tables in one matching, which holds the GIL: one of 128 can take 200 ms."""
PASSES = 16
"""Enough for batches to reach, nearly always, the floats and seats of one whole matching."""
PATIENCE = 4
"""The passes in a row that may gain nothing."""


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

    def best(self) -> list[Pair] | None:
        """The round with no repeat that costs least, or None if there is none."""
        if len(self.order) <= 2 * BATCH:
            return self._match(self.order)
        tables, rng = self._greedy(), Random(0)
        count = -(-len(tables) // BATCH)
        bounds = [len(tables) * index // count for index in range(count + 1)]
        totals = []
        for turn in range(PASSES):
            # Neighbouring tables mend the floats, and scattered ones the order in a large group.
            if turn % 2:
                cut = rng.randrange(BATCH)
                tables = tables[cut:] + tables[:cut]
            else:
                rng.shuffle(tables)
            batches = [tables[start:end] for start, end in pairwise(bounds)]
            tables = self.by_table(pair for batch in batches for pair in self._rematch(batch))
            totals.append(self.cost_of(tables))
            if totals[-1] == 0 or totals.count(totals[-1]) > PATIENCE:
                break
        return tables

    def best_without(self, pair: Pair) -> list[Pair] | None:
        """For a small field."""
        return self._match(self.order, without=pair)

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
        cost = (self.places[lower] - self.places[higher] - stride) ** 2
        if gap:
            cost += SCORE_GAP * gap**2 + HIGH_FLOAT * score
            # Joint leaders must be able to play for the title, whatever seats they are due.
            if self.is_last_round and score == self.scores[self.order[0]]:
                cost += LEADERS_APART
        claim, rival_claim = self.claims[higher], self.claims[lower]
        if claim * rival_claim > 0:
            denied = min(abs(claim), abs(rival_claim))
            cost += SEAT_CLASH if denied == ABSOLUTE else SEAT_DENIED * denied
        return cost

    def _greedy(self) -> list[Pair]:
        """A round to improve on. Those who are left over have met, and are parted later."""
        free, pairs = set(self.order), []
        for pair in sorted(self.costs, key=self.costs.__getitem__):
            if free.issuperset(pair):
                free.difference_update(pair)
                pairs.append(pair)
        rest = sorted(free)
        return [*pairs, *zip(rest[::2], rest[1::2], strict=True)]

    def _rematch(self, tables: Iterable[Pair]) -> list[Pair]:
        players = [player for pair in tables for player in pair]
        pairs = self._match(sorted(players, key=self.places.__getitem__))
        # Of 32 players or more, each has met 14 at most, so by Dirac's theorem they can be paired.
        assert pairs is not None
        return pairs

    def _match(self, players: list[int], without: Pair | None = None) -> list[Pair] | None:
        allowed = (p for p in combinations(players, 2) if p in self.costs and p != without)
        pairs = cheapest_matching(players, {pair: self.costs[pair] for pair in allowed})
        return pairs and self.by_table(pairs)
