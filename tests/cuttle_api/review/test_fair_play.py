"""From a finished rated match to a report with its evidence."""

from dataclasses import asdict
from random import Random

import pytest
from django.utils import timezone

from accounts.models import User, UserKind
from bots.fair_play import screening
from bots.fair_play.feeding import feeders_of
from bots.fair_play.outliers import report_outliers
from bots.models import Analysis, Finding, Screening, ScreeningPause
from bots.strategies.evidence import MATCHES, Evidence
from cuttle_api.review.actions import act_on_match
from games.models import Match, Report
from tests.support.clients import PASSWORD, RATED, ok
from tests.support.sweeps import sweep

ORDINARY = Evidence(choices=20, open_choices=15, chances_lost=0.4, reply_variance=5)
FLAWLESS = Evidence(choices=20, open_choices=15, chances_lost=0.05, clear_choices=10, agreed=9)
PEEKING = Evidence(choices=20, open_choices=15, chances_lost=0.4, reply_excess=4, reply_variance=5)


def rated_match(winner, loser, moves=0, **terms):
    """After some random moves, the loser resigns."""
    match, rng = winner.start(loser, **{**RATED, **terms}), Random(0)
    for _ in range(moves):
        player = winner if winner.view(match)["legal_moves"] else loser
        choices = [each["move"] for each in player.view(match)["legal_moves"]]
        player.play(match, "draw" if "draw" in choices else rng.choice(choices))
    ok(loser.act(match, "resign"))
    return match


def screen_all():
    sweep()
    while Screening.objects.filter(is_done=False).exists():
        screening.take_turn()


def page_of(client, caller):
    return client.get(f"/admin/accounts/user/{caller.user['user_id']}/change/").text


def judged(player, rival, evidence, count=MATCHES):
    """So many more matches, each with that evidence. Returns the kinds of report about them."""
    user = User.objects.get(id=player.user["user_id"])
    for _ in range(count):
        match = player.create("me", rival.seat)
        ok(player.act(match, "leave"))
        row = {"game": "cuttle", "ended_at": timezone.now(), "sums": asdict(evidence)}
        Screening.objects.create(match_id=match["id"], user=user, is_done=True, **row)
    report_outliers(user, "cuttle")
    return sorted(user.reports_about.values_list("finding__kind", flat=True))


def test_a_rated_match_is_screened_for_each_person_and_shown_beside_the_others(ada, bob, staff):
    rated_match(ada, bob, moves=4)
    rated_match(ada, bob, moves=4, rated=False)
    sweep()
    reviewer = staff("Reviewers")
    assert "1 rated match is still to be checked" in page_of(reviewer, ada)
    screen_all()
    assert [each.evidence.choices for each in Screening.objects.all()] == [2, 2]
    page = page_of(reviewer, ada)
    assert "their latest 1 rated match" in page
    assert "latest 1 result" in page
    assert "Agreement with the bots" in page


def test_turns_that_are_cut_short_come_to_the_same_evidence(ada, bob, monkeypatch):
    rated_match(ada, bob, moves=4)
    screen_all()
    whole = dict(Screening.objects.values_list("id", "sums"))
    Screening.objects.update(is_done=False, version=0, sums={})
    monkeypatch.setattr(screening, "TURN_SECONDS", 0)
    screening.take_turn()
    assert not Screening.objects.filter(is_done=True).exists()
    screen_all()
    assert dict(Screening.objects.values_list("id", "sums")) == whole


def test_it_rests_in_proportion_to_its_work_and_gives_way_to_analyses(
    ada, bob, clock, settings, monkeypatch
):
    match = rated_match(ada, bob, moves=4)
    sweep()
    analysis = Analysis.objects.create(match_id=match["id"], due_at=timezone.now())
    assert not screening.claim_turn()
    analysis.delete()
    assert screening.claim_turn()
    assert not screening.claim_turn()

    settings.FAIR_PLAY_PERCENT = 5
    monkeypatch.setattr(screening, "TURN_SECONDS", 0)
    monkeypatch.setattr(screening.time, "thread_time", iter([10, 12]).__next__)
    screening.take_turn()
    clock.shift(37)
    assert not screening.claim_turn()
    clock.shift(2)
    assert screening.claim_turn()


def test_with_no_budget_nothing_is_queued_and_a_look_finds_it_later(ada, bob, settings, staff):
    settings.FAIR_PLAY_PERCENT = 0
    rated_match(ada, bob)
    sweep()
    reviewer = staff("Reviewers")
    assert "has turned these checks off" in page_of(reviewer, ada)
    assert not Screening.objects.exists()
    assert not ScreeningPause.objects.exists()
    settings.FAIR_PLAY_PERCENT = 10
    page_of(reviewer, ada)
    assert [(each.user.username, each.is_wanted) for each in Screening.objects.all()] == [
        ("ada", True)
    ]


def test_a_damaged_match_holds_up_no_other(ada, bob):
    rated_match(ada, bob, moves=2)
    damaged = rated_match(ada, bob, moves=2)
    sweep()
    Match.objects.filter(id=damaged["id"]).update(ruleset_version=99)
    screen_all()
    assert sorted(each.evidence.choices for each in Screening.objects.all()) == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("evidence", "kinds"), [(ORDINARY, []), (FLAWLESS, ["engine"]), (PEEKING, ["peeking"])]
)
def test_an_outlier_is_reported_after_twenty_matches_and_not_punished(ada, bob, evidence, kinds):
    assert judged(ada, bob, evidence, MATCHES - 1) == []
    assert judged(ada, bob, evidence, 1) == kinds
    assert ok(ada.get("/me/reports"))["results"] == []


def test_a_bot_account_may_use_a_program(ada, bob):
    User.objects.filter(username="ada").update(kind=UserKind.BOT_ACCOUNT)
    assert judged(ada, bob, FLAWLESS) == []


def test_a_closed_report_comes_back_only_on_twenty_new_matches(ada, bob):
    judged(ada, bob, FLAWLESS)
    Report.objects.update(status=Report.Status.CLOSED)
    assert judged(ada, bob, FLAWLESS, MATCHES - 1) == ["engine"]
    assert judged(ada, bob, FLAWLESS, 1) == ["engine", "engine"]
    assert Screening.objects.count() == MATCHES


def test_the_report_has_its_evidence_less_the_readers_own_matches(ada, bob, staff):
    judged(ada, bob, FLAWLESS)
    finding = Finding.objects.get()
    path = f"/admin/games/report/{finding.report_id}/change/"
    links = [f"/admin/games/match/{match.id}/" for match in finding.matches.all()]
    page = staff("Reviewers").get(path).text
    assert len(links) == 5
    assert all(link in page for link in links)
    assert all(figure in page for figure in ("90%", "0.33%", "unusual"))

    rival = staff("superuser", "bob")
    assert not any(link in rival.get(path).text for link in links)
    assert "Agreement with the bots" not in page_of(rival, ada)
    ada.start(bob)
    assert "Possible help" not in rival.get(path, follow=True).text
    suspect = staff("superuser", "ada")
    assert "Possible help" not in suspect.get(path, follow=True).text
    assert "Fair play" not in page_of(suspect, ada)


def test_no_figure_counts_the_readers_own_matches(ada, bob, eve, staff):
    judged(ada, bob, Evidence(choices=20, open_choices=15, clear_choices=10, agreed=1), 5)
    judged(ada, eve, FLAWLESS, MATCHES - 5)
    path = f"/admin/games/report/{Finding.objects.get().report_id}/change/"
    whole, less = (each.get(path).text for each in (staff("Reviewers"), staff("superuser", "bob")))
    assert all(text in whole for text in ("20 rated matches</h3>", "70%", "0.25%"))
    assert all(text in less for text in ("15 rated matches</h3>", "90%", "leave out 5 more"))
    assert not any(figure in less for figure in ("70%", "0.25%"))
    own_page = page_of(staff("superuser", "bob"), ada)
    assert ("leave out 5 more" in own_page, "open no report" in own_page) == (True, False)


def test_nor_does_a_feeder_whom_the_reader_sat_beside(ada, bob, eve, staff):
    for _ in range(2):
        match = ada.start(bob, eve, ruleset="scuttle", **RATED)
        for loser in (eve, bob):
            ok(loser.act(match, "resign"))
    sweep()
    assert page_of(staff("Reviewers"), ada).count("lost all 2") == 2
    assert "lost all" not in page_of(staff("superuser", "bob"), ada)


def test_a_few_accounts_that_feed_one_are_reported_but_not_to_themselves(anyone, ada, staff):
    feeders = [anyone.sign_up(f"feeder{number}") for number in range(3)]
    for feeder in [*feeders, *feeders[:2]]:
        rated_match(ada, feeder)
    screen_all()
    assert not Report.objects.exists()
    rated_match(ada, feeders[2])
    screen_all()
    report = Report.objects.get()
    assert (report.player.username, report.finding.matches.count()) == ("ada", 6)
    assert report.finding.feeders.count() == 3
    assert "lost all 2 of their meetings" in page_of(staff("Reviewers"), ada)
    assert "Possible feeding" not in staff("superuser", "feeder0").get("/admin/").text


def test_rivals_who_also_play_others_are_no_feeders(anyone, ada, eve):
    for rival in [anyone.sign_up() for _ in range(3)]:
        rated_match(ada, rival)
        rated_match(ada, rival)
        rated_match(rival, eve)
    screen_all()
    assert not Finding.objects.exists()


def test_deleting_an_account_deletes_its_screenings(ada, bob):
    rated_match(ada, bob)
    screen_all()
    ok(ada.request("DELETE", "/me", json={"password": PASSWORD}), 204)
    assert [each.user.username for each in Screening.objects.all()] == ["bob"]


def test_a_third_players_resignation_is_not_held_against_a_feeder(ada, bob, eve):
    for _ in range(2):
        match = ada.start(bob, eve, ruleset="scuttle", **RATED)
        ok(eve.act(match, "resign"))
        seat = next(each["seat"] for each in match["seats"] if each["username"] == "ada")
        act_on_match(
            staff=User.objects.get_or_create(username="root", is_superuser=True)[0],
            match_id=match["id"],
            action="award",
            reason="A test.",
            seat=seat,
        )
    sweep()
    feeders = feeders_of(User.objects.get(username="ada"))
    assert {each.user.username: each.given_up for each in feeders} == {"bob": 0, "eve": 2}
