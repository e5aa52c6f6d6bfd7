"""What the migrations make of rows that the frozen databases lack."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from bots.analysis import claim_overdue_analyses
from bots.models import Analysis
from games.models import Delivery, Match, Player
from tests.support.clients import RATED, ok

DAY = 24 * 3600


def run(migration, function):
    getattr(import_module(migration), function)(apps, SimpleNamespace(connection=connection))


def upgrade():
    run("games.migrations.0005_upgrade_stored_rows", "upgrade")


def test_a_stored_rated_match_with_no_clock_counts_from_the_upgrade(clock, ada, bob, eve):
    ok(eve.put("/me/vacation"))
    waiting_for_a_person, paused = ada.start(bob, **RATED), eve.create("me", "bot:easy", **RATED)
    casual = ada.start(bob)
    Match.objects.update(banks=[], deadline=None, reminder_at=None, clock_started_at=None)
    clock.shift(100 * DAY)

    upgrade()

    view = ada.view(waiting_for_a_person)
    assert [seat["time_left"] for seat in view["seats"]] == [14 * DAY, None]
    assert (eve.view(paused)["deadline"], ada.view(casual)["deadline"]) == (None, None)
    assert (ada, bob)[view["you"]].play(view, "draw")["deadline"]


def test_whoever_had_stopped_their_mail_gets_no_new_kind_and_waiting_mail_keeps_its_address(
    anyone, ada, bob
):
    ok(bob.put("/me/vacation")), ok(ada.put("/me/notifications", email=[]))
    Player.objects.filter(user__username="ada").update(mail_muted=["your_turn"])
    anyone.sign_up(email="new@example.org")
    Delivery.objects.update(address="")

    upgrade()

    assert ["draw_offer" in ok(each.get("/me/notifications"))["email"] for each in (ada, bob)] == [
        False,
        True,
    ]
    assert Delivery.objects.get().address == "new@example.org"


def test_an_analysis_that_was_given_up_is_tried_again(ada, bob):
    Analysis.objects.create(match_id=ada.start(bob)["id"], attempts=3)
    run("bots.migrations.0002_analysis_failures", "retry_abandoned")
    assert len(claim_overdue_analyses()) == 1
