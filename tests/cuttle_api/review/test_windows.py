import json
import re
from datetime import timedelta

import pytest
from django.test import Client

from cuttle_api.review import actions, windows
from cuttle_api.review.models import AuditEntry
from games.models import Match, Move
from tests.cuttle_api.review.test_looking import ADAS, BOBS, cards_in

SEEN = {"spectator": set(), "0": ADAS, "1": BOBS, "all": ADAS | BOBS}


def fetch(client, match, viewpoint="all", start=0, last=1, **more):
    query = {"as": viewpoint, "start": start, "last": last, **more}
    return client.get(f"/admin/games/match/{match['id']}/positions/", query)


def data_in(page):
    return json.loads(re.search(r'id="replay"[^>]*>(.*?)</script>', page.text)[1])


def looks():
    return list(AuditEntry.objects.order_by("id").values_list("details", flat=True))


@pytest.mark.parametrize(
    ("role", "username", "sees_live", "sees_ended"),
    [
        ("Reviewers", None, False, True),
        ("Moderators", None, False, True),
        ("inspector", None, True, True),
        ("superuser", None, True, True),
        ("superuser", "bob", False, False),
    ],
)
def test_a_window_has_the_pages_rules(staff, ada, match, role, username, sees_live, sees_ended):
    client = staff(role, username)
    for sees_hands in (sees_live, sees_ended):
        for viewpoint, cards in SEEN.items():
            window = fetch(client, match, viewpoint)
            if sees_hands or viewpoint == "spectator":
                assert cards_in(window) == cards
                assert "no-store" in window["Cache-Control"]
            else:
                assert window.status_code == 403
        assert len(looks()) == 3 * sees_live
        ada.act(match, "resign")


def test_others_get_no_window(staff, match):
    assert fetch(Client(SERVER_NAME="localhost"), match, "spectator").status_code == 302
    assert fetch(staff("newcomer"), match, "spectator").status_code == 403


@pytest.mark.parametrize(
    ("query", "status"),
    [({"start": "x"}, 400), ({"start": -1}, 404), ({"last": 2}, 404), ({"viewpoint": "2"}, 404)],
)
def test_a_window_must_be_of_the_match(staff, match, query, status):
    assert fetch(staff("superuser"), match, **query).status_code == status


def test_a_window_is_audited_unless_a_recent_entry_covers_it(staff, bob, match, monkeypatch):
    client = staff("inspector")
    client.get(match["page"], {"as": "1"})
    bob.play(match, "draw")
    assert cards_in(fetch(client, match, "1")) == cards_in(fetch(client, match, "1", 1)) == BOBS
    assert looks() == ["As bob's view, up to version 1"]

    assert cards_in(fetch(client, match, "1", last=2)) == BOBS | {"QS"}
    fetch(staff("superuser"), match, "1")
    fetch(client, match, "0")
    assert len(looks()) == 4
    monkeypatch.setattr(actions, "LOOK_LASTS", timedelta(0))
    fetch(client, match, "1")
    assert len(looks()) == 5


@pytest.mark.parametrize("damage", [{}, {"seed": "0"}])
def test_windows_have_what_the_replay_from_the_deal_has(staff, ada, bob, monkeypatch, damage):
    match, client = ada.start(bob), staff("superuser")
    for player in (ada, bob, ada, bob):
        player.play(match, "draw")
    path = f"/admin/games/match/{match['id']}/change/"
    fetch(client, match, start=3, last=4)
    Match.objects.update(**damage)
    whole = data_in(client.get(path, {"as": "all"}))
    monkeypatch.setattr(windows, "WINDOW", 3)
    monkeypatch.setattr(windows, "EMBEDDED_BYTES", 0)

    first, second = (fetch(client, match, start=each, **whole["query"]).json() for each in (0, 3))

    assert (list(first), first | second) == (["0", "1", "2"], whole["positions"])
    for at, version in {"2": "2", "99": "4", "-1": "0", "x": "0"}.items():
        embedded = data_in(client.get(path, {"as": "all", "at": at}))["positions"]
        assert embedded == {version: whole["positions"][version]}


def test_a_window_that_cannot_be_replayed_names_no_card(staff, match):
    entry = Move.objects.get()
    entry.id, entry.version, entry.seat, entry.notation = None, 2, 1, "points KH"
    Move.objects.bulk_create([entry])
    Match.objects.update(version=2)
    window = fetch(staff("Reviewers"), match, "spectator", last=2)
    assert (window.status_code, window.text) == (409, "This match is damaged.")
