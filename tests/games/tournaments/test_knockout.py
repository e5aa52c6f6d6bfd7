from collections import Counter

import pytest

from tests.games.tournaments.playing import Tournament, played_seats

BOTH = ["knockout", "double_knockout"]


def bracket_of(tournament):
    return tournament.format.bracket(tournament.field)


def titles(tournament):
    return list(dict.fromkeys(slot.title for slot in bracket_of(tournament)))


def test_the_top_seeds_have_the_byes_and_meet_last():
    tournament = Tournament("knockout", 6)
    assert [slot.players for slot in bracket_of(tournament)] == [
        *[(1, None), (4, 5), (2, None), (3, 6)],
        *[(1, None), (2, None)],
        (None, None),
    ]
    assert titles(tournament) == ["Quarter-finals", "Semi-finals", "Final"]
    tournament.beat((4, 5), (1, 4))
    assert tournament.ranks == {1: 1, 2: 1, 3: 1, 6: 1, 4: 5, 5: 6}
    assert tournament.winners == []
    assert tournament.play(choose=min).ranks == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 5}


def test_a_double_knockout_of_eight():
    tournament = Tournament("double_knockout", 8).play(choose=min)
    assert tournament.ranks == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 5, 7: 7, 8: 7}
    assert titles(tournament) == [
        *["Winners' quarter-finals", "Winners' semi-finals", "Losers' round 1", "Winners' final"],
        *["Losers' round 2", "Losers' round 3", "Losers' final", "Final"],
    ]


@pytest.mark.parametrize("is_forfeit", [False, True])
def test_a_second_final_is_listed_once_the_losers_champion_wins_the_first(is_forfeit):
    tournament = Tournament("double_knockout", 3)
    tournament.beat((2, 3), (1, 2))
    assert tournament.ranks == {1: 1, 2: 2, 3: 2}
    tournament.beat((3, 2))
    assert titles(tournament)[-1] == "Final"
    tournament.settle(1, 3, winner=3, is_forfeit=is_forfeit)
    assert titles(tournament)[-1] == "Second final"
    assert (tournament.ranks, tournament.winners) == ({1: 1, 3: 1, 2: 3}, [])
    tournament.beat((3, 1))
    assert (tournament.ranks, tournament.winners) == ({3: 1, 1: 2, 2: 3}, [3])
    assert not tournament.unfinished


@pytest.mark.parametrize("name", BOTH)
def test_two_who_both_lose_are_out_and_leave_a_bye(name):
    tournament = Tournament(name, 4)
    tournament.settle(1, 4, is_forfeit=True)
    tournament.beat((2, 3))
    later = tournament.play(choose=min).field.pairings[2:]
    assert later[0].players == (2,)
    assert not any({1, 4} & set(pairing.players) for pairing in later)
    assert tournament.winners == [2]


def test_a_final_that_both_lose_has_no_winner():
    tournament = Tournament("knockout", 4)
    tournament.beat((1, 4), (2, 3))
    tournament.settle(1, 2, is_forfeit=True)
    assert (tournament.ranks, tournament.winners) == ({1: 1, 2: 1, 3: 3, 4: 3}, [])


def test_the_losers_champion_needs_no_second_final_against_nobody():
    tournament = Tournament("double_knockout", 4)
    tournament.beat((1, 4), (2, 3), (3, 4))
    tournament.settle(1, 2, is_forfeit=True)
    assert titles(tournament)[-1] == "Final"
    assert (tournament.ranks, tournament.winners) == ({3: 1, 1: 2, 2: 2, 4: 4}, [3])


@pytest.mark.parametrize(("name", "lives"), [("knockout", 1), ("double_knockout", 2)])
def test_all_but_the_winner_lose_their_lives(name, lives):
    for size in range(2, 21):
        tournament = Tournament(name, size, seed=size).play()
        winner, *others = tournament.format.standings(tournament.field)
        assert tournament.winners == [winner.player]
        assert winner.lost < lives
        assert {row.lost for row in others} == {lives}
        for field, new in tournament.history:
            for pairing in new:
                firsts = [played_seats(field.pairings, p).count("1") for p in pairing.players]
                assert firsts == sorted(firsts)


@pytest.mark.parametrize("name", BOTH)
def test_the_bracket_agrees_with_the_pairings(name):
    for size in range(2, 21):
        tournament = Tournament(name, size, seed=size).play(mishaps=0.2)
        pairings = {(p.round, p.table): p for p in tournament.field.pairings}
        for slot in bracket_of(tournament):
            pairing = pairings.get((slot.round, slot.table))
            assert set(slot.players) - {None} == set(pairing.players if pairing else ())
            for player, source in zip(slot.players, slot.sources, strict=True):
                if player and source:
                    feeder = pairings[source.round, source.table]
                    assert player in feeder.players
                    assert (feeder.winner == player) == (source.takes == "winner")


@pytest.mark.parametrize(("size", "first_round"), [(8, 4), (16, 5), (32, 6), (64, 7)])
def test_crossed_drops_delay_rematches(size, first_round):
    for seed in range(4):
        pairings = Tournament("double_knockout", size, seed=seed).play().field.pairings
        met = Counter(frozenset(p.players) for p in pairings if p.round < first_round)
        assert set(met.values()) == {1}


def test_equal_first_seats_are_settled_by_lot():
    firsts = {Tournament("knockout", 2, seed=seed).unfinished[0].players[0] for seed in range(9)}
    assert firsts == {1, 2}
