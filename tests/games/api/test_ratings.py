from base64 import b64encode
from urllib.parse import parse_qsl

import pytest
from django.core.management import call_command
from openskill.models import PlackettLuce

from accounts.models import User
from games.models import Match, Rating, RatingChange, RatingRebuild
from games.ratings import rebuilds
from games.rules.cuttle.cards import DECK
from games.services import moderation
from games.services.revisions import lock_match
from games.tasks import sweep_follow_ups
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


def test_a_result_of_the_first_model_is_applied_once_as_openskill_rates_it(ada, bob):
    match = beat(ada, bob)
    Match.objects.update(rating_model=1)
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


def changes_in(view):
    return {seat["username"]: seat["rating_change"] for seat in view["seats"]}


def test_a_finished_match_shows_each_change_in_a_new_revision(ada, bob):
    match = beat(ada, bob)
    before = ada.view(match)
    sweep()
    after = ada.view(match)
    assert changes_in(before) == {"ada": None, "bob": None}
    assert changes_in(after) == {
        "ada": rating_of(ada)["rating"] - 1500,
        "bob": rating_of(bob)["rating"] - 1500,
    }
    assert after["revision"] > before["revision"]
    assert ada.all_pages("/matches") == [after]


def test_a_seat_has_its_users_rating_as_of_the_deal(ada, bob, eve):
    offer = ada.create("me", eve.seat, **RATED)
    beat(ada, bob)
    sweep()
    dealt = ok(eve.act(offer, "join"))
    assert {seat["rating"] for seat in dealt["seats"]} == {rating_of(ada)["rating"], None}


def test_at_five_seats_both_sides_that_leave_are_placed_last_and_lose(anyone):
    players = [anyone.sign_up() for _ in range(5)]
    match = players[0].start(*players[1:], ruleset="scuttle", **RATED)
    by_seat = sorted(players, key=lambda each: each.view(match)["you"])
    for seat in (0, 4):
        ok(by_seat[seat].act(match, "resign"))
    sweep()
    assert Match.objects.get().places == [3, 1, 3, 1, 3]
    assert [change > 0 for change in changes_in(by_seat[0].view(match)).values()] == [
        False,
        True,
        False,
        True,
        False,
    ]


def test_readers_see_the_old_ratings_or_the_new_at_every_step_of_a_rebuild(
    ada, bob, eve, monkeypatch
):
    def seen():
        return (
            ada.all_pages("/leaderboards/cuttle"),
            ada.all_pages("/users/bob/rating-changes"),
            changes_in(bob.view(last)),
        )

    monkeypatch.setattr(rebuilds, "RESULTS_A_STEP", 1)
    monkeypatch.setattr(rebuilds, "ROWS_A_TRANSACTION", 2)
    first, _, last = beat(ada, bob), beat(eve, ada), beat(bob, eve)
    sweep()
    old, revision = seen(), bob.view(last)["revision"]
    moderation.annul(lock_match(first["id"]))
    sweep_follow_ups()
    beat(bob, ada)

    steps = []
    while (rebuild := RatingRebuild.objects.get()).stage != "done":
        sweep_follow_ups()
        take_a_step = (
            rebuilds._compute_some if rebuild.stage == "computing" else rebuilds._clean_some
        )
        take_a_step(rebuild)
        if rebuild.stage == "computing":
            take_a_step(rebuild)  # As a second worker would.
        steps.append(seen())
    sweep()

    new = seen()
    assert new != old
    assert steps == [old] * 3 + [new] * (len(steps) - 3)
    assert [each["games"] for each in new[0]] == [2, 2, 2]
    assert bob.view(last)["revision"] > revision
    assert (Rating.all_generations.count(), RatingChange.all_generations.count()) == (3, 6)


def test_a_leaderboard_pages_to_its_end_and_back_through_any_number_of_ties(anyone):
    users = User.objects.bulk_create(User(username=f"tied{number}") for number in range(1600))
    Rating.objects.bulk_create(
        Rating(user=user, ruleset="cuttle", mu=25.1, sigma=8, standing=25.1) for user in users
    )

    pages = [ok(anyone.get("/leaderboards/cuttle", limit=400))]
    for link in ["next"] * 3 + ["previous"] * 3:
        pages.append(ok(anyone.http.get(pages[-1][link])))

    names = [[each["username"] for each in page["results"]] for page in pages]
    assert [name for page in names[:4] for name in page] == [user.username for user in users]
    assert names[4:] == names[2::-1]
    assert (pages[3]["next"], pages[6]["previous"]) == (None, None)
    released = b64encode(b"o=2&p=26.0").decode()
    assert (
        ok(anyone.get("/leaderboards/cuttle", cursor=released))["results"][0]["username"] == "tied2"
    )


@pytest.mark.parametrize("path", ["/matches", "/matches?my_turn=true", "/lobby", "/tokens"])
def test_rows_made_in_the_same_instant_are_each_listed_once(clock, ada, bob, path):
    for _ in range(3):
        ada.start(bob), ada.create("me", "open"), ada.with_scopes("read")
    path, _, query = path.partition("?")
    whole = ada.all_pages(path, **dict(parse_qsl(query)))
    assert len(whole) >= 3
    assert ada.all_pages(path, limit=1, **dict(parse_qsl(query))) == whole
