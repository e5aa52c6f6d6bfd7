"""Everyone plays everyone once."""

from random import Random

from games.tournaments.formats.base import Field, Format, Pairing, Standing
from games.tournaments.formats.records import ranked, records_of


class RoundRobin(Format):
    max_entrants = 32

    def rounds_for(self, size: int, wanted: int | None = None) -> int:
        return size if size % 2 else size - 1

    def new_pairings(self, field: Field, rng: Random) -> list[Pairing]:
        """The whole schedule, by the circle method."""
        if field.pairings:
            return []
        # By lot, since half of an even field gets one more first seat than the other half.
        circle = rng.sample(range(1, field.size + 1), field.size)
        centre = None if field.size % 2 else circle.pop()
        pairings = []
        for turn, player in enumerate(circle):
            pairs = [] if centre is None else [(player, centre)]
            if turn % 2:
                pairs = [(second, first) for first, second in pairs]
            for step in range(1, len(circle) // 2 + 1):
                ahead, behind = circle[(turn + step) % len(circle)], circle[turn - step]
                pairs.append((ahead, behind) if step % 2 else (behind, ahead))
            pairings += [Pairing(turn + 1, table, pair) for table, pair in enumerate(pairs, 1)]
        return pairings

    def standings(self, field: Field) -> list[Standing]:
        records = records_of(range(1, field.size + 1), field.pairings)
        points = {player: record.points for player, record in records.items()}
        merits = {player: (player not in field.removed, points[player]) for player in records}
        tie_breaks = {}
        for player, record in records.items():
            scored = {r.opponent: r.points for r in record.results if r.opponent is not None}
            tied = [other for other in scored if merits[other] == merits[player]]
            tie_breaks[player] = {
                "head_to_head": sum((scored[other] for other in tied), 0.0),
                "sonneborn_berger": sum((scored[other] * points[other] for other in scored), 0.0),
                "wins": float(record.count(1)),
            }
        return ranked(field, records, merits, tie_breaks)
