"""Creating and entering, who sees what, and what they are told."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.tournaments import entries, lifecycle
from games.tournaments.formats import FORMATS
from tests.support.clients import PATIENCE, at_once, eventually, ok, refusal
from tests.support.sweeps import sweep
from tests.support.tournaments import Event, match_of


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": " \N{ZERO WIDTH SPACE}"},
        {"format": "ladder"},
        {"clock": None},
        {"best_of": 8},
        {"rounds": 3},
        {"starts_at": "2020-01-01T00:00:00Z"},
        {"starts_at": "9999-01-01T00:00:00Z"},
        {"options": {"nonsense": 1}},
    ],
    ids=str,
)
def test_wrong_terms_are_named(ada, wrong):
    asked = ada.post("/tournaments", **{"name": "Cup", "format": "knockout", **wrong})
    assert [ok(asked, 400)["errors"][0]["attr"]] == list(wrong)


def test_a_retry_makes_one_tournament(ada):
    key, terms = {"Idempotency-Key": "once"}, {"name": "Cup", "format": "swiss"}
    assert ok(ada.post("/tournaments", key, **terms), 201) == ok(
        ada.post("/tournaments", key, **terms), 201
    )
    assert refusal(ada.post("/tournaments", key, **terms, best_of=3))[1] == "idempotency_key_reused"


def test_a_private_one_needs_its_code(anyone, ada, bob, eve):
    event = Event(ada, [bob], start=False)
    for what in ("", "/standings", "/pairings", "/entrants", "/log", "/standings.csv"):
        assert refusal(eve.get(event.path + what, invite_code="guéss")) == (404, "not_found")
        assert anyone.get(event.path + what, invite_code=event.created["invite_code"]).is_success
    assert refusal(eve.post(f"{event.path}/join")) == (404, "not_found")
    assert event.view(bob)["invite_code"] is None
    assert event.view(ada.with_scopes("read"))["invite_code"] is None
    public = Event(eve, start=False, visibility="public").created["id"]
    for reader, seen in ((anyone, [public]), (bob, [public, event.created["id"]])):
        assert [each["id"] for each in reader.all_pages("/tournaments")] == seen
    assert len(bob.all_pages("/tournaments", mine=True)) == 1


def test_the_organiser_and_entrants_watch_without_hands(anyone, ada, bob, eve):
    event = Event(ada, [bob, eve, anyone.guest()])
    [pairing], [bye] = event.pairings("active"), event.pairings("finished")
    [resting], match = event.players(bye), match_of(pairing)
    for watcher in (ada, resting):
        view = watcher.view(match)
        assert (view["you"], [each["hand"] for each in view["state"]["players"]]) == (
            None,
            [None, None],
        )
        assert refusal(watcher.get(f"/matches/{match['id']}/record"))[0] == 409
        assert refusal(watcher.act(match, "abort")) == (403, "cannot_abort")
    ok(ada.delete(f"{event.path}/entrants/{resting.user['user_id']}"))
    for stranger in (anyone, anyone.guest(), resting):
        assert refusal(stranger.get(f"/matches/{match['id']}")) == (404, "not_found")
    assert refusal(event.join(resting)) == (403, "entrant_removed")


def test_who_may_not_enter(anyone, ada, bob, eve, monkeypatch):
    monkeypatch.setattr(type(FORMATS["knockout"]), "max_entrants", 2)
    event = Event(ada, start=False, rated=True)
    assert refusal(event.act("start")) == (409, "too_few_entrants")
    assert refusal(event.join(anyone.guest())) == (403, "guest_not_rated")
    ok(eve.put("/me/blocks/ada"), 204)
    assert refusal(event.join(eve)) == (403, "unavailable_player")
    assert refusal(event.act("entrants", entrant=eve.seat)) == (403, "unavailable_player")
    for entrant in ("bot:easy", bob.seat):
        ok(event.act("entrants", entrant=entrant), 201)
        assert refusal(event.act("entrants", entrant=entrant)) == (409, "already_entered")
    assert refusal(event.join(ada)) == (409, "tournament_full")
    assert ok(event.join(bob))["entrant_count"] == 2
    ok(event.act("start"))
    hint = bob.get(f"/matches/{event.view(bob)['you']['match_id']}/hint")
    assert refusal(hint) == (403, "hints_not_allowed")


def test_each_user_has_limits(ada, bob, eve, monkeypatch):
    monkeypatch.setattr(lifecycle, "MAX_ORGANISED", 1)
    monkeypatch.setattr(entries, "MAX_ENTERED", 1)
    first, second = Event(ada, [bob], start=False), Event(eve, start=False)
    too_many = (409, "too_many_tournaments")
    assert refusal(ada.post("/tournaments", name="Cup", format="swiss")) == too_many
    assert refusal(second.join(bob)) == too_many
    ok(first.act("cancel"))
    ok(second.join(bob))
    Event(ada, start=False)


def test_notices_without_a_match_come_only_to_a_feed_that_asks(ada, bob):
    event = Event(ada, [ada], start=False)
    ok(event.act("entrants", entrant=bob.seat), 201)
    assert ok(bob.get("/me/inbox"))["tournament_invites"] == [event.created["id"]]
    ok(bob.post(f"{event.path}/join"))
    ok(event.act("start"))
    ok(bob.act(match_of(event.pairings()[0]), "resign"))
    sweep()

    released = bob.all_pages("/me/feed", limit=1)
    assert all(each["match_id"] for each in released)
    asked = bob.all_pages("/me/feed", limit=1, **{"with": "tournaments"})
    assert asked[1:-1] == released
    own = [each["kind"] for each in asked if each.get("tournament_id") == event.created["id"]]
    assert own == ["tournament_invite", "tournament_round", "tournament_ended"]


def test_mail_tells_of_it_without_its_name(ada, grace, collect):
    event = Event(ada, [ada], start=False, name="Send money")
    ok(event.act("entrants", entrant=grace.seat), 201)
    letters = collect()
    ok(event.join(grace))
    ok(event.act("start"))
    letters += collect()
    ok(event.act("cancel"))
    letters += collect()
    assert [each["Subject"] for each in letters[:2]] == [
        "You are invited to a tournament",
        "Your tournament match is ready",
    ]
    text = "".join(each.get_content() for each in letters)
    assert "A knockout of cuttle, organised by ada. The organiser cancelled it." in text
    assert f"/tournament/{event.created['id']}" in text
    assert "money" not in text


@pytest.mark.parametrize("table", ["standings", "pairings"])
def test_no_cell_of_a_download_is_a_formula(anyone, ada, table):
    names = ["=1+1", "+A1", "-2*3", "@SUM(A1)", 'Zoë "Z", x;=1']
    event = Event(ada, [anyone.guest(name=name) for name in names], name='Cup "/ é', format="swiss")
    answer = ada.get(f"{event.path}/{table}.csv")
    assert answer.headers["Content-Disposition"] == f'attachment; filename="cup-e-{table}.csv"'
    cells = {
        cell for row in csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))) for cell in row
    }
    assert {*(f"'{name}" for name in names[:4]), names[4]} <= cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_an_export_has_your_tournaments(ada, bob, eve):
    event = Event(ada, [bob, eve])
    ok(event.leave(eve))
    exported = [ok(each.get("/me/export"))["tournaments"] for each in (ada, bob)]
    assert [
        (each["name"], each["standing"] and each["standing"]["won"]) for [each] in exported
    ] == [
        ("Club night", None),
        ("Club night", 1),
    ]


def test_only_a_socket_that_asks_hears_of_it_and_a_long_poll_wakes(site):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    event = Event(ada, [ada], start=False)
    etag = {"If-None-Match": ada.get(event.path).headers["ETag"]}
    assert ada.get(event.path, etag).status_code == 304
    ada.create("me", "invite")
    with (
        ada.socket("/me") as plain,
        ada.socket("/me?with=tournaments") as asking,
        ThreadPoolExecutor() as threads,
    ):
        plain.recv(PATIENCE), asking.recv(PATIENCE)
        poll = threads.submit(ada.get, event.path, etag, wait=25)
        revision = ok(event.join(bob))["revision"]
        assert ok(poll.result())["entrant_count"] == 2
        while json.loads(asking.recv(PATIENCE))["tournament"]["revision"] < revision:
            pass
        ok(event.act("start"))
        assert json.loads(plain.recv(PATIENCE))["match"]["tournament_id"] == event.created["id"]


def test_results_that_come_together_deal_each_pairing_once(site):
    host, *entrants = (site.anyone.guest() for _ in range(9))
    event = Event(host, entrants, start=False, format="swiss", rounds=2, clock={"per_move": 600})
    starts = at_once(*[lambda: event.act("start")] * 2)
    assert sorted(each.status_code for each in starts) == [200, 409]
    for number in (1, 2):

        def dealt(number=number):
            found = event.listed("pairings", round=number)
            return all(each["match_ids"] for each in found) and found

        at_once(
            *(
                lambda each=each: ok(event.players(each)[0].act(match_of(each), "resign"))
                for each in eventually(dealt)
            )
        )
    eventually(event.winners)
    assert [len(each.all_pages("/matches")) for each in entrants] == [2] * 8


def test_a_retry_changes_nothing_and_whoever_left_early_watches_nothing(ada, bob, eve):
    event = Event(ada, [ada, bob, eve], start=False)
    revision = ok(event.leave(eve))["revision"]
    assert ok(event.leave(eve))["revision"] == ok(event.join(bob))["revision"] == revision
    ok(event.act("start"))
    assert refusal(eve.get(f"/matches/{match_of(event.pairings()[0])['id']}"))[0] == 404
