"""Whole tournaments, and each way in which one can go wrong."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.services.users import set_suspended
from games.models import FollowUp, Match, Rating, TournamentWakeUp
from games.services import moderation
from games.services.revisions import lock_match
from games.tournaments.services import start_tournament
from tests.support.clients import ok, refusal
from tests.support.sweeps import pass_time, sweep
from tests.support.tournaments import Event, match_of

FAST = {"per_move": 10}
FORMATS = ["round_robin", "swiss", "knockout", "double_knockout"]


@pytest.fixture
def host(anyone):
    return anyone.sign_up("host")


def settle():
    while True:
        sweep()
        if not (FollowUp.objects.exists() or TournamentWakeUp.objects.exists()):
            return


def resign(loser, pairing):
    ok(loser.act(match_of(pairing), "resign"))
    settle()


def draw(event, pairing):
    for player, action in zip(event.players(pairing), ("offer", "accept"), strict=True):
        ok(player.act(match_of(pairing), "draw", action=action))
    settle()


def moderate(act, match):
    with transaction.atomic():
        act(lock_match(match["id"]))
    settle()


def outcome(pairing):
    return pairing["status"], pairing["reason"], pairing["winner_id"]


@pytest.mark.parametrize(("seed", "format_"), list(enumerate(FORMATS * 2)))
def test_it_ends_whatever_happens_and_its_standings_follow(anyone, host, seed, format_):
    rng, entrants = Random(seed), [anyone.guest() for _ in range(5)]
    terms = {"clock": {"per_move": 600}, "best_of": 1 + seed // 4}
    event = Event(host, entrants, format=format_, **terms)
    settle()
    while playing := event.pairings("active"):
        assert max(Counter(user for each in playing for user in each["user_ids"]).values()) == 1
        pairing, luck = rng.choice(playing), rng.random()
        player = rng.choice(event.players(pairing))
        if luck < 0.1:
            ok(event.leave(player))
        elif luck < 0.2:
            draw(event, pairing)
        elif luck < 0.3:
            moderate(moderation.abort, match_of(pairing))
        elif luck < 0.4:
            ok(event.act(f"pairings/{pairing['id']}/decide", winner_id=player.user["user_id"]))
        else:
            resign(player, pairing)
        settle()

    pairings, standings = event.pairings(), event.listed("standings")
    assert event.view()["status"] == "finished"
    assert {each["status"] for each in pairings} == {"finished"}
    rounds = Counter((each["round"], user) for each in pairings for user in each["user_ids"])
    assert max(rounds.values()) == 1
    dealt = sorted(str(each.id) for each in Match.objects.exclude(ended_at=None))
    assert dealt == sorted(match for each in pairings for match in each["match_ids"])
    scoring = [each for each in pairings if each["reason"] != "bye" or format_ == "swiss"]
    for row in standings:
        own = [each for each in scoring if row["user_id"] in each["user_ids"]]
        assert row["won"] == sum(each["winner_id"] == row["user_id"] for each in own)
        assert row["points"] == row["won"] + sum(each["is_draw"] for each in own) / 2
    assert event.winners() == [row["username"] for row in standings if row["rank"] == 1]
    assert len(event.listed("bracket")) >= len(pairings) * format_.endswith("knockout")


def test_a_league_runs_at_once_and_vacations_apply(host, ada, bob, eve):
    ok(ada.put("/me/vacation"))
    event = Event(host, [ada, bob, eve], format="round_robin")
    settle()
    matches = [host.view(match_of(each)) for each in event.pairings("active")]
    assert len(matches) == 3
    for match in matches:
        assert (match["clock"], match["grace"]) == ({"per_move": 86400}, None)
        assert (match["deadline"] is None) == (match["seats"][0]["username"] == "ada")
    assert host.all_pages("/matches") == []


def test_the_best_rated_is_seeded_first_and_gets_the_bye(host, ada, bob, eve):
    ok(ada.act(ada.start(eve, rated=True, seating="random"), "resign"))
    settle()
    event = Event(host, [ada, bob, eve])
    assert [each["username"] for each in event.listed("entrants")] == ["eve", "bob", "ada"]
    [bye] = event.pairings("finished")
    assert (bye["user_ids"], bye["summary"]) == ([eve.user["user_id"]], "eve has a bye.")


def test_a_level_knockout_gets_three_deciders_and_then_the_higher_seed(host, ada, bob):
    event = Event(host, [ada, bob], best_of=2)
    for loser in (ada, bob):
        resign(loser, event.pairings()[0])
    for _ in range(3):
        [pairing] = event.pairings("active")
        assert host.view(match_of(pairing))["series"] is None
        draw(event, pairing)
    [pairing], top_seed = event.pairings(), event.listed("entrants")[0]
    assert (outcome(pairing), pairing["wins"]) == (
        ("finished", "seed", top_seed["user_id"]),
        [1, 1],
    )


def test_conceding_a_series_loses_the_pairing(host, ada, bob):
    event = Event(host, [ada, bob], best_of=5)
    resign(bob, event.pairings()[0])
    ok(ada.act(match_of(event.pairings()[0]), "concede"))
    settle()
    assert event.winners() == ["bob"]


@pytest.mark.parametrize("terms", [{}, {"rated": True}, {"best_of": 3}], ids=str)
def test_a_no_show_forfeits_and_can_come_back(anyone, host, clock, terms):
    event = Event(host, [anyone.sign_up() for _ in range(3)], format="swiss", clock=FAST, **terms)
    [pairing] = event.pairings("active")
    absent, present = event.players(pairing)
    pass_time(clock, 69)
    settle()
    assert event.pairings("active") == [pairing]
    pass_time(clock, 2)
    settle()
    [lost] = [each for each in event.pairings() if each["id"] == pairing["id"]]
    assert outcome(lost) == ("finished", "no_show", present.user["user_id"])
    assert event.view(absent)["you"]["status"] == "withdrawn"
    assert not Rating.objects.exists()
    assert ok(event.join(absent))["you"]["status"] == "entered"
    assert [each["kind"] for each in event.listed("log")] == ["returned", "no_show"]


@pytest.mark.parametrize("format_", FORMATS)
def test_it_ends_though_nobody_ever_comes(anyone, host, clock, format_):
    event = Event(host, [anyone.guest() for _ in range(4)], format=format_, clock=FAST)
    for _ in range(4):
        settle()
        pass_time(clock, 71)
    settle()
    assert event.view()["status"] == "finished"


def test_only_a_swiss_takes_late_entries_and_not_in_its_last_round(anyone, host, ada, bob, eve):
    assert refusal(Event(host, [ada, bob]).join(eve)) == (409, "tournament_started")
    event = Event(host, [ada, bob, anyone.guest()], format="swiss", rounds=2)
    ok(event.join(eve))
    [pairing] = event.pairings("active")
    resign(event.players(pairing)[0], pairing)
    assert event.view(eve)["you"]["match_id"]
    assert event.points()["eve"] == 0
    assert refusal(event.join(anyone.guest())) == (409, "tournament_started")


@pytest.mark.parametrize("how", ["withdrawn", "deleted", "suspended", "removed"])
def test_someone_who_goes_forfeits_the_rest_and_keeps_their_results(host, ada, bob, eve, how):
    event = Event(host, [ada, bob, eve], format="round_robin")
    settle()
    ids = {ada.user["user_id"], bob.user["user_id"]}
    [won] = [each for each in event.pairings() if set(each["user_ids"]) == ids]
    # Its follow-up has yet to run.
    ok(bob.act(match_of(won), "resign"))
    {
        "withdrawn": lambda: ok(event.leave(ada)),
        "deleted": lambda: ok(ada.delete("/me"), 204),
        "suspended": lambda: set_suspended(user=User.objects.get(username="ada"), suspended=True),
        "removed": lambda: ok(host.delete(f"{event.path}/entrants/ada")),
    }[how]()
    settle()
    [last] = event.pairings("active")
    assert Match.objects.filter(status="active").count() == 1
    resign(bob, last)
    assert sorted(event.points().values()) == [0, 1, 2]
    assert event.winners() == ["eve"]
    assert (event.listed("standings")[-1]["username"] == "ada") == (how == "removed")


def test_entrants_who_block_each_other_still_play(host, ada, bob):
    ok(ada.put("/me/blocks/bob"), 204)
    event = Event(host, [ada, bob], best_of=2)
    resign(ada, event.pairings()[0])
    [pairing] = event.pairings("active")
    assert len(pairing["match_ids"]) == 2
    assert refusal(bob.act(match_of(pairing), "messages", text="Hi")) == (403, "messages_off")


def test_an_aborted_pairing_is_dealt_twice_more_and_then_drawn(host, ada, bob):
    event = Event(host, [ada, bob], format="round_robin")
    for _ in range(3):
        moderate(moderation.abort, match_of(event.pairings("active")[0]))
    assert event.points() == {"ada": 0.5, "bob": 0.5}
    assert sorted(event.winners()) == ["ada", "bob"]


@pytest.mark.parametrize(("format_", "points"), [("round_robin", 0), ("knockout", 1)])
def test_an_annulment_takes_the_title_away(host, ada, bob, format_, points):
    event = Event(host, [ada, bob], format=format_, visibility="public")
    [pairing] = event.pairings()
    resign(bob, pairing)
    assert [each["name"] for each in ok(bob.get("/users/ada"))["tournaments_won"]] == ["Club night"]
    moderate(moderation.annul, match_of(pairing))
    assert (event.winners(), ok(bob.get("/users/ada"))["tournaments_won"]) == ([], [])
    assert (event.pairings()[0]["reason"], event.points()["ada"]) == ("annulled", points)


@pytest.mark.parametrize("action", ["decide", "cancel"])
@pytest.mark.parametrize("rated", [False, True])
def test_the_organiser_stops_an_unrated_match_and_alters_no_rating(host, ada, bob, action, rated):
    event = Event(host, [ada, bob], rated=rated, best_of=3)
    [pairing] = event.pairings()
    path = f"pairings/{pairing['id']}/decide" if action == "decide" else action
    ok(event.act(path, winner_id=ada.user["user_id"]))
    settle()
    match = ada.view(match_of(pairing))
    assert (match["abort_reason"], match["series"]["status"]) == (
        None if rated else "tournament",
        "cancelled",
    )
    if rated:
        resign(ada, pairing)
        assert Rating.objects.order_by("-mu")[0].user.username == "bob"
    assert event.winners() == ["ada"] * (action == "decide")
    assert Match.objects.count() == 1


def test_added_time_shows_in_both_logs(host, ada, bob, clock):
    event = Event(host, [ada, bob], clock={"bank": 100})
    [pairing] = event.pairings()
    ok(event.act(f"pairings/{pairing['id']}/time", seconds=60, user_id=ada.user["user_id"]))
    match = bob.view(match_of(pairing))
    left = {seat["username"]: seat["time_left"] for seat in match["seats"]}
    assert left == {"ada": 160, "bob": 100}
    logs = [bob.log(match), bob.all_pages(f"{event.path}/log")]
    assert [log[0]["summary"] for log in logs] == ["The organiser gave ada another minute."] * 2
    assert refusal(bob.act(match, "time", seconds=60)) == (409, "tournament_match")


def test_it_starts_at_its_time_or_is_cancelled(host, ada, bob, clock):
    soon = (timezone.now() + timedelta(hours=1)).isoformat()
    events = [
        Event(host, [ada, bob], start=False, starts_at=soon),
        Event(host, [ada], start=False, starts_at=soon),
        Event(host, [ada, bob], start=False),
    ]
    for seconds, statuses in [(3599, "waiting waiting waiting"), (2, "active cancelled waiting")]:
        pass_time(clock, seconds)
        settle()
        assert [each.view()["status"] for each in events] == statuses.split()
    pass_time(clock, 30 * 86400)
    settle()
    assert events[2].view()["cancel_summary"] == "It was never started."


def test_only_a_started_tournament_outlives_its_organiser(host, ada, bob):
    started, waiting = Event(host, [ada, bob]), Event(host, [ada, bob], start=False)
    [pairing] = started.pairings()
    ok(host.delete("/me"), 204)
    resign(bob, pairing)
    seen = [each.view(ada) for each in (started, waiting)]
    assert [(each["status"], each["name"]) for each in seen] == [
        ("finished", "Club night"),
        ("cancelled", "A tournament"),
    ]


def test_rated_time_goes_to_both_players_and_never_to_the_organiser(host, ada, bob):
    for rival, body in ((host, {}), (bob, {"user_id": ada.user["user_id"]})):
        event = Event(host, [ada, rival], rated=True)
        path = f"pairings/{event.pairings()[0]['id']}/time"
        assert refusal(event.act(path, seconds=60, **body)) == (403, "rated_pairing")
    ok(event.act(path, seconds=60))


def test_a_swiss_that_empties_before_its_first_round_is_cancelled(host, ada, bob):
    event = Event(host, [ada, bob], start=False, format="swiss")
    start_tournament(tournament_id=event.created["id"], user=User.objects.get(username="host"))
    assert ok(event.leave(ada))["status"] == "cancelled"
