from unittest import mock

import pytest
from django.db import transaction

from accounts.models import User
from accounts.services.users import set_suspended
from games.models import FollowUp, Match
from games.services import moderation
from games.services.revisions import lock_match
from tests.support.clients import RATED, ok, refusal
from tests.support.sweeps import pass_time, sweep

FAST = {"per_move": 10}


def next_game(reader, match):
    sweep()
    following = reader.view(match, background=True)["series"]["next_match_id"]
    return following and reader.view({"id": following}, background=True)


def lose(loser, match):
    ok(loser.act(match, "resign"))
    return next_game(loser, match)


def draw(one, other, match):
    ok(one.act(match, "draw", action="offer"))
    ok(other.act(match, "draw", action="accept"))
    return next_game(one, match)


def seated(match):
    return [seat["username"] for seat in match["seats"]]


def told(reader, match):
    series = reader.view(match)["series"]
    return series["status"], series["summary"]


def moderate(act, match):
    with transaction.atomic():
        act(lock_match(match["id"]))
    sweep()


def test_seats_swap_and_every_game_shows_the_score_by_its_own_seats(ada, bob):
    first = ada.start(bob, best_of=3)
    assert (first["series"]["game"], first["series"]["wins"]) == (1, [0, 0])
    assert ok(bob.act(first, "resign"))["series"]["wins"] == [1, 0]
    second = next_game(ada, first)
    assert seated(second) == ["bob", "ada"]
    assert second["series"] == {
        "id": first["series"]["id"],
        "best_of": 3,
        "game": 2,
        "wins": [0, 1],
        "winners": [],
        "status": "active",
        "next_match_id": None,
        "summary": "You lead 1\N{EN DASH}0.",
    }
    assert refusal(ada.act(first, "rematch")) == (409, "match_not_finished")

    assert ok(bob.act(second, "resign"))["series"]["winners"] == [1]
    assert next_game(ada, second) is None
    assert [ada.view(first)["series"][name] for name in ("wins", "winners")] == [[2, 0], [0]]
    assert told(bob, first) == ("finished", "You lost the series 2\N{EN DASH}0.")


@pytest.mark.parametrize(("lot", "starter"), [(0, "bob"), (1, "ada")])
def test_a_deciding_game_starts_by_lot(ada, bob, lot, starter):
    with mock.patch("secrets.randbelow", return_value=lot):
        third = lose(ada, lose(bob, ada.start(bob, best_of=3)))
    assert seated(third)[0] == starter
    assert lose(ada, third) is None
    assert told(bob, third) == ("finished", "You won the series 2\N{EN DASH}1.")


def test_an_even_series_can_end_level(ada, bob):
    second = lose(bob, ada.start(bob, best_of=2))
    assert lose(ada, second) is None
    assert told(ada, second) == ("finished", "The series ended level, 1\N{EN DASH}1.")


def test_draws_add_three_games_at_most(ada, bob):
    game, games = lose(bob, ada.start(bob, best_of=3)), 1
    while game:
        last, game, games = game, draw(ada, bob, game), games + 1
    assert games == 6
    assert told(ada, last) == ("finished", "You won the series 1\N{EN DASH}0.")


def test_partners_share_a_score_and_one_bot_can_be_both_sides(ada):
    bots = ["bot:easy"] * 3
    second = lose(ada, ada.create("me", *bots, ruleset="scuttle", best_of=3))
    assert (second["you"], second["series"]["wins"]) == (3, [1, 0, 1, 0])
    watched = ada.create(*bots[:2], best_of=3)
    moderate(lambda match: moderation.award(match, 0), watched)
    assert next_game(ada, watched)["series"]["wins"] == [0, 1]


@pytest.mark.parametrize("seats", [1, 3, 5])
def test_a_series_needs_two_sides(ada, seats):
    asked = ada.post(
        "/matches", seats=["me", *["open"] * (seats - 1)], ruleset="scuttle", best_of=3
    )
    assert ok(asked, 400)["errors"][0]["attr"] == "best_of"


@pytest.mark.parametrize("is_dealt", [True, False])
def test_conceding_ends_the_series_in_a_game_or_between_two(ada, bob, is_dealt):
    first = ada.start(bob, best_of=5)
    ok(bob.act(first, "resign"))
    last = next_game(ada, first) if is_dealt else first
    for _retry in range(2):
        assert ok(ada.act(first, "concede"))["series"]["winners"] == [1]
    assert next_game(ada, last) is None
    assert ada.view(last)["status"] == "finished"
    assert told(bob, last) == ("finished", "You won the series by forfeit.")
    assert refusal(bob.act(first, "concede")) == (409, "series_over")
    assert refusal(ada.act(ada.start(bob), "concede")) == (409, "no_series")


def test_a_follow_up_that_runs_twice_deals_one_game(ada, bob):
    first = ada.start(bob, best_of=3)
    ok(bob.act(first, "resign"))
    copy = FollowUp.objects.get(handler="series")
    copy.pk = None
    copy.save()
    sweep()
    assert Match.objects.count() == 2


def test_no_clock_runs_until_both_have_come(ada, bob, clock):
    second = lose(bob, ada.start(bob, best_of=3, clock=FAST))
    assert second["grace"]["waiting_for"] == [0, 1]
    assert ok(ada.get("/me/inbox"))["awaited"] == [second["id"]]
    pass_time(clock, 20)
    sweep()
    bob.with_scopes("read").view(second)
    waiting = ada.view(second)
    assert (waiting["grace"]["waiting_for"], waiting["seats"][0]["time_left"]) == ([0], 10)
    assert ok(ada.get("/me/inbox"))["awaited"] == []

    assert bob.view(second)["grace"] is None
    pass_time(clock, 4)
    assert ada.view(second)["seats"][0]["time_left"] == 6


@pytest.mark.parametrize("terms", [{}, RATED], ids=["unrated", "rated"])
def test_whoever_never_comes_loses_the_series_after_the_grace(ada, bob, clock, terms):
    second = lose(bob, ada.start(bob, best_of=7, clock=FAST, **terms))
    pass_time(clock, 39)
    sweep()
    absent, present = (bob, ada) if seated(second)[0] == "bob" else (ada, bob)
    late = present.view(second)
    assert (late["grace"], late["absent_seats"], late["seats"][0]["time_left"]) == (None, [0], 1)
    assert ok(absent.get("/me/inbox"))["awaited"] == [second["id"]]
    pass_time(clock, 2)
    assert next_game(ada, second) is None
    assert ada.view(second)["series"]["winners"] == [1]


def test_a_series_that_is_declined_or_never_begun_or_aborted_is_cancelled(ada, bob, clock):
    declined = ada.create("me", bob.seat, best_of=3)
    assert declined["series"]["status"] == "waiting"
    ok(bob.act(declined, "decline"))
    unbegun = ada.start(bob, best_of=3, clock=FAST)
    pass_time(clock, 11)
    aborted = lose(bob, ada.start(bob, best_of=3))
    moderate(moderation.abort, aborted)
    assert [told(ada, each)[0] for each in (declined, unbegun, aborted)] == ["cancelled"] * 3
    assert Match.objects.count() == 4


def test_an_annulled_game_counts_for_nobody_and_reopens_nothing(ada, bob):
    first = ada.start(bob, best_of=3)
    second = lose(bob, first)
    moderate(moderation.annul, first)
    third = lose(bob, second)
    assert lose(bob, third) is None
    moderate(moderation.annul, third)
    assert told(ada, third) == ("finished", "You won the series 1\N{EN DASH}0.")
    assert Match.objects.count() == 3


@pytest.mark.parametrize("how", ["deleted", "suspended"])
def test_someone_who_leaves_the_server_forfeits(ada, bob, how):
    first = ada.start(bob, best_of=5)
    ok(ada.act(first, "resign"))
    if how == "deleted":
        ok(bob.delete("/me"), 204)
    else:
        set_suspended(user=User.objects.get(username="bob"), suspended=True)
    assert next_game(ada, first) is None
    assert told(ada, first) == ("finished", "You won the series by forfeit.")


def test_quick_pairing_never_joins_a_series(ada, bob):
    offer = ada.create("me", "open", best_of=3)
    assert [each["best_of"] for each in bob.all_pages("/lobby")] == [3]
    assert ok(bob.post("/lobby/pair"), 201)["id"] != offer["id"]


def rematch(ada, bob, match):
    ok(ada.act(match, "rematch"), 201)
    return ok(bob.act(match, "rematch"))


def test_a_chain_of_rematches_keeps_its_score(ada, bob):
    match = ada.start(bob)
    assert (match["series"], match["rematch_score"]) == (None, None)
    for loser in (bob, bob, ada):
        ok(loser.act(match, "resign"))
        match = rematch(ada, bob, match)
    expected = {"match": 4, "wins": [1, 2], "summary": "ada leads 2\N{EN DASH}1."}
    assert (seated(match), match["rematch_score"]) == (["bob", "ada"], expected)
    assert ok(ada.act(match, "resign"))["rematch_score"]["summary"] == "Level at 2\N{EN DASH}2."


def test_the_rematch_of_a_series_is_another_and_counts_it_once(ada, bob):
    first = ada.start(bob, best_of=3)
    lose(bob, lose(bob, first))
    again = rematch(ada, bob, first)
    assert again["series"]["id"] != first["series"]["id"]
    assert (again["best_of"], again["rematch_score"]["wins"]) == (3, [1, 0])
    assert lose(ada, again)["rematch_score"]["wins"] == [0, 1]
