from importlib import import_module
from itertools import product

import pytest
from django.db import connection

from accounts.models import User
from games import history
from games.history import History
from games.models import ArchiveTotal
from games.services import moderation
from games.services.archive import archive_ended_matches
from games.services.revisions import lock_match
from tests.support.clients import ok


def every_tally():
    users = list(User.objects.filter(username__in=["ada", "bob", "eve"]).order_by("username"))
    return [
        History(player=player, reader=reader, opponent=opponent).tallies()
        for player, reader, opponent in product(users[:2], [None, *users], [None, *users])
    ]


@pytest.fixture
def ended(ada, bob, eve):
    matches = [ada.start(bob), ada.start(bob), ada.start(bob, visibility="public"), ada.start(eve)]
    return [ok(ada.act(each, "resign")) for each in matches]


def test_totals_say_what_the_matches_do_through_archiving_and_annulment(ada, bob, ended):
    unarchived = every_tally()
    archive_ended_matches()
    assert every_tally() == unarchived

    ok(ada.act(ada.start(bob), "resign")), archive_ended_matches()
    assert ok(ada.get("/users/ada/versus/bob"))["lost"] == 4
    for match in ended[1:]:
        moderation.annul(lock_match(match["id"]))
    assert ok(ada.get("/users/ada/versus/bob"))["lost"] == 2
    assert ok(bob.get("/users/ada/results"))["results"][0]["lost"] == 2
    assert History(player=User.objects.get(username="eve"), reader=None).tallies() == {}


def test_a_match_that_is_archived_during_a_count_is_counted_once(ada, ended, monkeypatch):
    def archive_once_read(matches):
        read = list(with_seats(matches))
        archive_ended_matches()
        return read

    with_seats = history.with_seats
    monkeypatch.setattr(history, "with_seats", archive_once_read)
    assert ok(ada.get("/users/ada/versus/bob"))["lost"] == 3
    assert ArchiveTotal.objects.exists()


def test_an_upgrade_totals_the_entries_that_are_stored(ended):
    unarchived = every_tally()
    archive_ended_matches(), ArchiveTotal.objects.all().delete()
    with connection.cursor() as cursor:
        cursor.execute(import_module("games.migrations.0013_archive_totals").TOTAL_STORED_ENTRIES)
    assert every_tally() == unarchived
