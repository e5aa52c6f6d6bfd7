from itertools import combinations

from games.tournaments.formats import FORMATS
from tests.games.tournaments.playing import Tournament, field_of, played_seats


def test_everyone_meets_once_with_balanced_seats():
    for size in range(2, 33):
        field = Tournament("round_robin", size, seed=size).field
        players = range(1, size + 1)
        met = sorted(tuple(sorted(pairing.players)) for pairing in field.pairings)
        assert met == list(combinations(players, 2))
        assert field.pairings[-1].round == field.rounds
        for player in players:
            seats = played_seats(field.pairings, player)
            assert abs(seats.count("1") - seats.count("2")) <= 1
            assert "111" not in seats
            assert "222" not in seats


def test_the_extra_first_seat_goes_by_lot():
    firsts = {Tournament("round_robin", 2, seed=seed).unfinished[0].players[0] for seed in range(9)}
    assert firsts == {1, 2}


def test_head_to_head_comes_before_sonneborn_berger():
    field = field_of(5, "1<2 3>4", "1>3 2>5", "1>4 3>5", "1>5 2<4", "2>3 4>5")
    rows = FORMATS["round_robin"].standings(field)
    assert [(row.rank, row.player) for row in rows] == [(1, 2), (2, 1), (3, 3), (4, 4), (5, 5)]
    assert rows[2].tie_breaks == {"head_to_head": 1, "sonneborn_berger": 2, "wins": 2}
    assert rows[3].tie_breaks == {"head_to_head": 0, "sonneborn_berger": 3, "wins": 2}


def test_three_who_beat_each_other_share_the_title():
    field = field_of(4, "1>2 3>4", "2>3 1>4", "3>1 2>4")
    assert [row.rank for row in FORMATS["round_robin"].standings(field)] == [1, 1, 1, 4]
    assert FORMATS["round_robin"].winners(field) == [1, 2, 3]
