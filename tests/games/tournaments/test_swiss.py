from collections import Counter
from random import Random

import pytest
import rustworkx

from games.tournaments.formats import FORMATS, dutch, swiss
from games.tournaments.formats.base import Field
from games.tournaments.formats.records import records_of
from tests.games.tournaments.playing import Tournament, field_of, played_seats

SWISS = FORMATS["swiss"]


def next_round(field):
    return [pairing.players for pairing in SWISS.new_pairings(field, Random(0))]


def opponents(field):
    return [sorted(players) for players in next_round(field)]


def assert_no_repeats(pairings):
    """Not of a bye either."""
    assert len({frozenset(pairing.players) for pairing in pairings}) == len(pairings)


@pytest.mark.parametrize(
    ("size", "wanted", "rounds"),
    [(2, None, 1), (8, None, 3), (9, None, 4), (6, 9, 5), (5, 9, 5), (256, 2, 2), (256, 99, 15)],
)
def test_rounds(size, wanted, rounds):
    assert SWISS.rounds_for(size, wanted) == rounds


@pytest.mark.parametrize("size", [2, 9, 131])
def test_the_top_half_opens_against_the_bottom_half_in_alternate_seats(size):
    pairs, half = next_round(Field(size=size, rounds=1)), size // 2
    assert [sorted(pair) for pair in pairs[:half]] == [[n, n + half] for n in range(1, half + 1)]
    assert pairs[half:] == [(size,)] * (size % 2)
    seats = "".join(str(pair.index(min(pair))) for pair in pairs[:half])
    assert seats in "01" * size


def test_score_groups_are_paired_top_against_bottom_with_seats_swapped():
    assert next_round(field_of(8, "1>5 6<2 3>7 8<4")) == [(4, 1), (2, 3), (5, 8), (7, 6)]


def test_the_lowest_of_an_odd_group_floats_to_the_highest_of_the_next():
    assert opponents(field_of(6, "1>4 5<2 3>6")) == [[1, 2], [3, 4], [5, 6]]


def test_joint_leaders_float_to_avoid_a_third_first_seat_but_not_in_the_last_round():
    rounds = "1>5 2>6 3>7 4>8", "1>3 2>4 5>7 6>8"
    assert [1, 2] not in opponents(field_of(8, *rounds, total=4))
    assert [1, 2] in opponents(field_of(8, *rounds, total=3))


def test_the_bye_passes_over_a_forfeit_win_where_it_can():
    assert next_round(field_of(5, "1>3 2<4! 5", "1>4 3>5 2"))[-1] == (3,)
    assert next_round(field_of(3, "1>2! 3", "1>3 2"))[-1] == (1,)


def test_a_second_bye_is_better_than_no_round():
    field = field_of(5, "1>4 2>5 3", "3>4 1>5 2", "3>5 2>4 1", withdrawn=frozenset({4, 5}))
    assert sorted(map(len, next_round(field))) == [1, 2]


@pytest.mark.parametrize(
    "field",
    [
        field_of(2, "1>2!"),
        field_of(3, "1>2 3", withdrawn=frozenset({1, 2})),
        field_of(6, "1>4 2>5 3>6", "1>5 2>6 3>4", "1>6 2>4 3>5"),
    ],
    ids=["only a forfeit to repeat", "one player", "two triangles"],
)
def test_it_ends_early(field):
    assert next_round(field) == []


def test_tie_breaks_allow_for_byes_forfeits_and_opponents_who_left():
    field = field_of(5, "1>3 2>4! 5", "1=2 5>4", withdrawn=frozenset({3}))
    tie_breaks = {row.player: row.tie_breaks for row in SWISS.standings(field)}
    assert tie_breaks[1] == {"buchholz": 0.5 + 1.5, "sonneborn_berger": 0.5 + 0.75}
    assert tie_breaks[2] == {"buchholz": 1.5 + 1.5, "sonneborn_berger": 1.5 + 0.75}
    assert tie_breaks[5] == {"buchholz": 2 + 0, "sonneborn_berger": 2 + 0}


@pytest.mark.parametrize("candidates", [swiss.MAX_CANDIDATES, 0])
def test_a_small_field_plays_every_round_that_it_was_promised(candidates, monkeypatch):
    monkeypatch.setattr(swiss, "MAX_CANDIDATES", candidates)
    for seed, size in enumerate([*range(2, 11), 15, 16, *[5, 6, 8, 10] * 2]):
        field = Tournament("swiss", size, rounds=15, seed=seed).play().field
        assert len(field.pairings) == field.rounds * ((size + 1) // 2)
        assert_no_repeats(field.pairings)


def test_each_round_pairs_those_who_are_present_once_the_last_has_finished():
    for size in range(2, 21):
        tournament = Tournament("swiss", size, rounds=6, seed=size).play(mishaps=0.2)
        for field, new in tournament.history:
            assert all(pairing.is_finished for pairing in field.pairings)
            paired = sorted(player for pairing in new for player in pairing.players)
            assert paired == sorted(set(range(1, field.size + 1)) - field.withdrawn)
        assert_no_repeats([p for p in tournament.field.pairings if len(p.players) == 2])


@pytest.mark.parametrize("size", [15, 21, 41])
def test_byes_go_to_the_lowest_and_seats_stay_balanced(size):
    tournament = Tournament("swiss", size, rounds=6, seed=size).play()
    rested = set()
    for field, new in tournament.history:
        lowest = [row.player for row in SWISS.standings(field) if row.player not in rested][-1]
        assert new[-1].players == (lowest,)
        rested.add(lowest)
    before_last_round, _ = tournament.history[-1]
    for player in range(1, size + 1):
        seats = played_seats(before_last_round.pairings, player)
        assert abs(seats.count("1") - seats.count("2")) <= 2
        assert "111" not in seats
        assert "222" not in seats


def test_a_large_field_is_matched_in_small_batches_with_no_more_floats(monkeypatch):
    field, _ = Tournament("swiss", 70, rounds=3).play().history[-1]
    records = records_of(range(1, 71), field.pairings)

    def gaps(pairs):
        return Counter(abs(records[a].points - records[b].points) for a, b in pairs)

    sizes, match = [], rustworkx.max_weight_matching

    def counted(graph, **options):
        sizes.append(len(graph))
        return match(graph, **options)

    monkeypatch.setattr(rustworkx, "max_weight_matching", counted)
    batched = next_round(field)
    assert max(sizes) <= 64
    monkeypatch.setattr(dutch, "BATCH", 128)
    assert gaps(batched) == gaps(next_round(field))
