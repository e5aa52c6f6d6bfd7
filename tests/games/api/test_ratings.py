import pytest
from django.core.management import call_command
from openskill.models import PlackettLuce

from games.models import Rating, RatingChange
from games.rules.cuttle.cards import DECK
from tests.support.clients import RATED, ok, refusal
from tests.support.sweeps import sweep


def beat(winner, loser):
    match = winner.start(loser, **RATED)
    ok(loser.act(match, "resign"))
    return match


def rating_of(player):
    [rating] = ok(player.get(f"/users/{player.user['username']}"))["ratings"]
    return rating


@pytest.mark.parametrize(
    "terms",
    [
        {"seating": "listed"},
        {"deck": DECK},
        {"options": {"queen_blocks_counters": False}},
        {"ruleset": "scuttle", "seats": ["me"]},
    ],
)
def test_a_rated_match_needs_standard_terms(ada, terms):
    response = ada.post("/matches", **{"seats": ["me", "invite"], "rated": True, **terms})
    assert (response.status_code, response.json()["errors"][0]["attr"]) == (400, "rated")


def test_a_guest_plays_no_rated_match_by_any_door(anyone, ada):
    guest = anyone.guest()
    for response in (
        guest.post("/matches", seats=["me", "bot:easy"], rated=True),
        guest.post("/lobby/pair", rated=True),
        guest.act(ada.create("me", "open", **RATED), "join"),
        ada.post("/matches", seats=["me", guest.seat], rated=True),
    ):
        assert refusal(response) == (403, "guest_not_rated")


def test_a_result_is_applied_once_as_openskill_rates_it(ada, bob):
    match = beat(ada, bob)
    ok(ada.act(ada.start(bob), "resign"))
    sweep(), sweep()

    model = PlackettLuce()
    [[winner], _] = model.rate([[model.rating()], [model.rating()]])
    assert Rating.objects.get(user__username="ada").mu == pytest.approx(winner.mu)
    assert (rating_of(ada)["games"], rating_of(ada)["provisional"]) == (1, True)
    [change] = bob.all_pages("/users/bob/rating-changes", ruleset="cuttle")
    assert (change["match_id"], change["change"]) == (match["id"], rating_of(bob)["rating"] - 1500)
    assert change["change"] < 0


def test_partners_rise_and_fall_together(anyone):
    players = [anyone.sign_up() for _ in range(4)]
    match = players[0].start(*players[1:], ruleset="scuttle", **RATED)
    ok(players[0].act(match, "resign"))
    sweep()
    teams = {seat["user_id"]: seat["team"] for seat in match["seats"]}
    lost = [teams[each.user["user_id"]] == teams[players[0].user["user_id"]] for each in players]
    assert [rating_of(each)["rating"] < 1500 for each in players] == lost


def test_leaderboards_put_provisional_ratings_last_and_bots_apart(anyone, ada, bob, eve):
    for _ in range(5):
        beat(ada, bob), beat(bob, ada)
    beat(eve, bob)
    ok(ada.act(ada.create("me", "bot:easy", "bot:easy", ruleset="scuttle", **RATED), "resign"))
    ok(ada.act(ada.create("me", "bot:easy", **RATED), "resign"))
    sweep()

    people = anyone.all_pages("/leaderboards/cuttle", limit=1)
    assert [(each["provisional"]) for each in people] == [False, False, True]
    assert people[0]["rating"] >= people[1]["rating"]
    assert [each["name"] for each in anyone.all_pages("/leaderboards/cuttle", bots="true")] == [
        "easy"
    ]
    assert {seat["rating"] for seat in ada.start(bob, **RATED)["seats"]} == {
        each["rating"] for each in people[:2]
    }


def test_recomputing_gives_the_same_ratings_and_history(ada, bob, eve):
    def stored():
        changes = RatingChange.objects.values_list("match", "user", "mu", "sigma")
        return set(Rating.objects.values_list("user", "mu", "sigma", "games")), set(changes)

    for winner, loser in [(ada, bob), (bob, eve), (eve, ada), (ada, bob)]:
        beat(winner, loser)
        sweep()
    before = stored()
    Rating.objects.update(mu=0)

    call_command("rerate")

    assert stored() == before


def test_a_bot_account_is_one_for_good_takes_challenges_and_is_ranked_with_the_bots(
    anyone, ada, bob
):
    assert refusal(anyone.guest().post("/me/bot")) == (403, "guest_not_allowed")
    assert (
        ok(bob.post("/me/bot"))["kind"]
        == ok(bob.patch("/me", kind="user"))["kind"]
        == "bot_account"
    )

    match = beat(ada, bob)
    sweep()

    assert {seat["kind"] for seat in match["seats"]} == {"user", "bot_account"}
    boards = [anyone.all_pages("/leaderboards/cuttle", bots=bots) for bots in ("false", "true")]
    assert [[each["username"] for each in board] for board in boards] == [["ada"], ["bob"]]
