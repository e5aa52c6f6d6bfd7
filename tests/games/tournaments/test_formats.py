"""What holds of every format, whatever the results."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import pytest

from games.tournaments.formats import FORMATS
from tests.games.tournaments.playing import Tournament

LARGE = {
    "round_robin": [32],
    "swiss": [33, 67, 256],
    "knockout": [33, 100, 256],
    "double_knockout": [33, 100, 256],
}


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("mishaps", [0, 0.25])
def test_small_tournaments(name, mishaps):
    for size in range(2, 21):
        seed = f"{size} {mishaps}"
        rounds = Random(seed).choice([None, 5, 9])
        check(name, Tournament(name, size, rounds=rounds, seed=seed).play(mishaps=mishaps))


@pytest.mark.parametrize(("name", "size"), [(name, n) for name in LARGE for n in LARGE[name]])
def test_large_tournaments(name, size):
    rounds = 2 if size > 64 else None
    check(name, Tournament(name, size, rounds=rounds, seed=size).play(mishaps=0.05))


@pytest.mark.parametrize("name", FORMATS)
def test_the_order_of_stored_pairings_does_not_matter(name):
    tournament = Tournament(name, 11).play(mishaps=0.1)
    format = tournament.format
    for field, _ in tournament.history:
        shuffled = replace(field, pairings=Random(0).sample(field.pairings, len(field.pairings)))
        assert format.new_pairings(shuffled, Random(1)) == format.new_pairings(field, Random(1))
        assert format.standings(shuffled) == format.standings(field)


@pytest.mark.parametrize("name", FORMATS)
def test_a_removed_winner_ranks_last(name):
    tournament = Tournament(name, 4).play(choose=min)
    assert tournament.winners == [1]
    tournament.change(withdrawn=frozenset({1}), removed=frozenset({1}))
    assert tournament.ranks[1] == 4
    assert 1 not in tournament.winners


@pytest.mark.parametrize("name", FORMATS)
def test_nobody_wins_where_nobody_came(name):
    tournament = Tournament(name, 2)
    tournament.settle(1, 2, is_forfeit=True)
    assert not tournament.unfinished
    assert (tournament.ranks, tournament.winners) == ({1: 1, 2: 1}, [])


def check(name, tournament):
    field = tournament.field
    assert len({(p.round, p.table) for p in field.pairings}) == len(field.pairings)
    last_round = Counter()
    for pairing in field.pairings:
        for player in pairing.players:
            assert 1 <= player <= field.size
            assert last_round[player] < pairing.round <= field.rounds
            last_round[player] = pairing.round
        if len(pairing.players) == 1:
            assert (pairing.winner, pairing.is_finished) == (pairing.players[0], True)

    midway, new = tournament.history[len(tournament.history) // 2]
    for stage in (replace(midway, pairings=(*midway.pairings, *new)), field):
        check_standings(name, stage)


def check_standings(name, field):
    scores = defaultdict(list)
    for pairing in field.pairings:
        if pairing.is_finished and (name == "swiss" or len(pairing.players) == 2):
            for player in pairing.players:
                score = 0.5 if pairing.is_draw else int(pairing.winner == player)
                scores[player].append((score, pairing))
    points = {player: sum(s for s, _ in scores[player]) for player in range(1, field.size + 1)}

    standings = FORMATS[name].standings(field)
    assert sorted(row.player for row in standings) == list(points)
    assert [row.rank for row in standings] == sorted(row.rank for row in standings)
    merit_of = {"round_robin": round_robin_merit, "swiss": swiss_merit}.get(name, knockout_merit)
    merits = {
        p: (p not in field.removed, *merit_of(name, field, p, scores, points)) for p in points
    }
    for row in standings:
        counts = Counter(score for score, _ in scores[row.player])
        assert (row.won, row.drawn, row.lost) == (counts[1], counts[0.5], counts[0])
        assert row.points == points[row.player]
        assert row.rank == 1 + sum(merit > merits[row.player] for merit in merits.values())
        if "knockout" not in name:
            assert tuple(row.tie_breaks.values()) == merits[row.player][2:]


def round_robin_merit(name, field, player, scores, points):
    against = {sum(pairing.players) - player: score for score, pairing in scores[player]}
    tied = [
        other
        for other in against
        if points[other] == points[player] and (other in field.removed) == (player in field.removed)
    ]
    return (
        points[player],
        sum(against[other] for other in tied),
        sum(score * points[other] for other, score in against.items()),
        list(against.values()).count(1),
    )


def swiss_merit(name, field, player, scores, points):
    buchholz = sonneborn_berger = 0
    for score, pairing in scores[player]:
        worth = points[player]
        if len(pairing.players) == 2 and not pairing.is_forfeit:
            other = sum(pairing.players) - player
            paired = sum(other in each.players for each in field.pairings)
            worth = points[other] + (field.pairings[-1].round - paired) / 2
        buchholz += worth
        sonneborn_berger += worth * score
    return points[player], buchholz, sonneborn_berger


def knockout_merit(name, field, player, scores, points):
    """The round in which they went out, or 99 and their losses if they are still in."""
    losses = [pairing for score, pairing in scores[player] if not score]
    depth = (field.size - 1).bit_length()
    if not losses:
        return 99, 0
    last = losses[-1]
    if name == "knockout" or len(losses) == 2:
        return last.round, 0
    if last.winner:
        return 99, -1
    return (last.round if last.round > depth else max(2, 2 * last.round - 1)), 0
