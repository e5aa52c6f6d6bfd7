"""A set number of rounds, in each of which players meet someone new with a like score."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from random import Random

from games.tournaments.formats.base import Field, Format, Pairing, Standing
from games.tournaments.formats.brackets import depth_for
from games.tournaments.formats.dutch import Dutch
from games.tournaments.formats.lookahead import Unplayed
from games.tournaments.formats.matching import Pair
from games.tournaments.formats.records import Record, bye, ranked, records_of
from games.tournaments.formats.seats import higher_goes_first

MAX_ROUNDS = 15
"""With so few, only a field of under 30 can run out of opponents."""
BYE = 0
"""The opponent who makes an odd field even."""
MAX_CANDIDATES = 40
"""The rounds that are checked for a dead end, before one that is known to have none is taken."""


class Swiss(Format):
    takes_late_entries = True

    def rounds_for(self, size: int, wanted: int | None = None) -> int:
        return min(wanted or depth_for(size), size if size % 2 else size - 1, MAX_ROUNDS)

    def new_pairings(self, field: Field, rng: Random) -> list[Pairing]:
        round = _rounds_paired(field) + 1
        if round > field.rounds or not all(pairing.is_finished for pairing in field.pairings):
            return []
        present = [row.player for row in self.standings(field) if row.player not in field.withdrawn]
        if len(present) < 2:
            return []
        records = records_of(present, field.pairings)
        # One lot, and then by turns, so that the top half has only half of the first seats.
        lot = rng.randrange(2)
        pairings = []
        for table, (a, b) in enumerate(_next_round(records, field.rounds - round + 1), 1):
            if b == BYE:
                pairings.append(bye(round, table, a))
            elif higher_goes_first(records[a].seats, records[b].seats, lot=table % 2 == lot):
                pairings.append(Pairing(round, table, (a, b)))
            else:
                pairings.append(Pairing(round, table, (b, a)))
        return pairings

    def standings(self, field: Field) -> list[Standing]:
        records = records_of(range(1, field.size + 1), field.pairings)
        points = {player: record.points for player, record in records.items()}
        # A round that an opponent missed counts as a draw, so that their leaving costs nobody else.
        rounds = _rounds_paired(field)
        paired = Counter(player for pairing in field.pairings for player in pairing.players)
        strength = {player: points[player] + (rounds - paired[player]) / 2 for player in records}
        tie_breaks = {}
        for player, record in records.items():
            # A bye or a forfeit shows nothing of an opponent, so it counts as against an equal.
            faced = [
                (strength[r.opponent] if r.opponent and r.is_played else points[player], r.points)
                for r in record.results
            ]
            tie_breaks[player] = {
                "buchholz": sum((opponent for opponent, _ in faced), 0.0),
                "sonneborn_berger": sum((opponent * scored for opponent, scored in faced), 0.0),
            }
        return ranked(field, records, {player: (points[player],) for player in records}, tie_breaks)


def _rounds_paired(field: Field) -> int:
    return max((pairing.round for pairing in field.pairings), default=0)


def _next_round(records: Mapping[int, Record], rounds_left: int) -> list[Pair]:
    """The best round that leaves the later ones possible. `records` are in the table's order."""
    unplayed = _unplayed(records)
    is_safe = rounds_left == 1 or unplayed.is_safe_for(rounds_left)
    schedule = [] if is_safe else unplayed.longest_schedule(rounds_left)
    candidates = _candidates(records, schedule, is_last_round=rounds_left == 1)
    if len(schedule) < 2:
        return next(candidates, [])
    for pairs in islice(candidates, MAX_CANDIDATES):
        if unplayed.after(pairs).schedule(len(schedule) - 1):
            return pairs
    places = {player: place for place, player in enumerate([*records, BYE])}
    known = [(a, b) if places[a] < places[b] else (b, a) for a, b in schedule[0]]
    return sorted(known, key=lambda pair: (BYE in pair, places[pair[0]]))


def _unplayed(records: Mapping[int, Record]) -> Unplayed:
    met = {player: record.opponents for player, record in records.items()}
    if len(records) % 2:
        met[BYE] = {player for player, record in records.items() if record.byes}
    players = tuple(sorted(met))
    return Unplayed(
        players, frozenset(p for p in combinations(players, 2) if p[1] not in met[p[0]])
    )


def _candidates(
    records: Mapping[int, Record], schedule: Sequence[list[Pair]], *, is_last_round: bool
) -> Iterator[list[Pair]]:
    """Rounds with no repeat, the best first: by who has the bye, and then by cost."""
    for resting in _bye_order(records):
        playing = {player: record for player, record in records.items() if player != resting}
        dutch = Dutch(playing, is_last_round=is_last_round)
        if not (best := dutch.best()):
            continue
        byes = [(resting, BYE)] if resting else []
        yield best + byes
        others = [pairs for pair in best if (pairs := dutch.best_without(pair))]
        others += [
            dutch.by_table(pair for pair in pairs if BYE not in pair)
            for pairs in schedule
            if not resting or (BYE, resting) in pairs
        ]
        for other in sorted(set(map(tuple, others)) - {tuple(best)}, key=dutch.cost_of):
            yield [*other, *byes]


def _bye_order(records: Mapping[int, Record]) -> Sequence[int | None]:
    """From the foot of the table, but those who have had a point without playing go last."""

    def free_points(player: int) -> tuple[int, bool]:
        record = records[player]
        return record.byes, any(r.points == 1 and not r.is_played for r in record.results)

    if len(records) % 2 == 0:
        return [None]
    lowest_first = reversed(list(records))
    return sorted(lowest_first, key=free_points)
