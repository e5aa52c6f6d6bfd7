"""Lists of matches. Each must be the same before and after its matches are archived."""

from itertools import product

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games import transitions
from games.models import ArchiveEntry, Match
from games.services import moderation
from games.services.revisions import lock_match
from tests.support.clients import RATED, arranged, ok, play_out, refusal
from tests.support.sweeps import pass_time, sweep


@pytest.fixture
def past(clock, ada, bob, eve):
    """By name. They are made in this order, a minute apart, and `long` ends last."""
    matches = {}

    def keep(name, match, loser=None):
        matches[name] = match["id"]
        if loser:
            ok(loser.act(match, "resign"))
        pass_time(clock, 60)
        return match

    long = keep("long", ada.start(bob))
    keep("rated", ada.start(bob, **RATED), loser=bob)
    keep("public", ada.start(eve, visibility="public"), loser=ada)
    keep("theirs", bob.start(eve), loser=eve)
    keep("three", ada.start(bob, eve, ruleset="scuttle"), loser=ada)
    ok(bob.act(keep("declined", ada.create("me", bob.seat)), "leave"))
    ok(ada.act(keep("bots", ada.create("bot:easy", "bot:easy", visibility="public")), "abort"))
    keep("live", ada.start(eve))
    ok(ada.act(long, "draw", action="offer")), ok(bob.act(long, "draw", action="accept"))
    return matches


@pytest.fixture(params=["just ended", "archived"])
def listed(request, past):
    if request.param == "archived":
        sweep()
        assert Match.objects.filter(is_archived=True).count() == 6
    names = {match_id: name for name, match_id in past.items()}
    return lambda reader, path, **query: " ".join(
        names[each["id"]] for each in reader.all_pages(path, limit=2, **query)
    )


def test_your_own_list_has_each_filter_and_order(ada, bob, listed):
    for query, expected in [
        ({}, "live bots declined three public rated long"),
        ({"order": "ended"}, "long bots declined public rated"),
        ({"order": "ended", "status": "finished"}, "long public rated"),
        ({"status": "aborted"}, "bots declined"),
        ({"opponent": "@BOB"}, "declined three rated long"),
        ({"opponent": bob.user["user_id"], "rated": False}, "declined three long"),
        ({"opponent": "ada"}, ""),
        ({"ruleset": "scuttle"}, "three"),
        ({"rated": True}, "rated"),
        ({"playing": True}, "live"),
        ({"my_turn": True, "opponent": "bob"}, ""),
        ({"since": "2031-03-01T00:05:00Z"}, "live bots declined"),
        ({"since": "2031-03-01T01:07:30+01:00", "order": "ended"}, "long"),
        ({"since": "2031-03-02"}, ""),
    ]:
        assert listed(ada, "/matches", **query) == expected, query
    assert listed(bob, "/matches", playing=True) == "three"


def test_a_profile_lists_what_its_reader_may_see(anyone, ada, bob, eve, listed):
    for reader, query, expected in [
        (anyone, {}, "public"),
        (bob, {}, "declined three public rated long"),
        (eve, {}, "live three public"),
        (bob, {"opponent": "eve"}, "three public"),
        (eve, {"opponent": "bob", "order": "ended"}, ""),
        (ada, {"order": "ended"}, "long bots declined public rated"),
    ]:
        assert listed(reader, "/users/ada/matches", **query) == expected, query
    assert listed(anyone, "/users/easy/matches") == "bots"


def test_records_count_what_the_reader_may_see_and_no_annulled_result(
    anyone, ada, bob, eve, past, listed
):
    def versus(reader, other):
        return tuple(ok(reader.get(f"/users/ada/versus/{other}")).values())

    assert [versus(reader, "bob") for reader in (ada, bob, eve)] == [(1, 1, 0)] * 2 + [(0, 0, 0)]
    assert versus(anyone, "eve") == (0, 0, 1)
    assert ok(anyone.get("/users/ada/results"))["results"] == [
        {"ruleset": "cuttle", "seat_count": 2, "seat": 0, "won": 0, "drawn": 0, "lost": 1}
    ]
    with transaction.atomic():
        moderation.annul(lock_match(Match.objects.get(id=past["rated"]).id))
    assert versus(ada, "bob") == (0, 1, 0)


def test_a_page_leads_back_to_the_one_before(ada, listed):
    first = ok(ada.get("/matches", limit=3))
    second = ok(ada.http.get(first["next"], headers=ada.headers))
    assert ok(ada.http.get(second["previous"], headers=ada.headers))["results"] == first["results"]


@pytest.mark.parametrize("is_archived", [False, True])
def test_a_partner_is_no_opponent_and_is_out_with_their_side(anyone, ada, bob, eve, is_archived):
    dan, fay = anyone.sign_up("dan"), anyone.sign_up("fay")
    match = ada.start(bob, eve, dan, fay, ruleset="scuttle")
    ok(eve.act(match, "resign"))
    playing = [len(each.all_pages("/matches", playing=True)) for each in (ada, bob, eve, dan, fay)]
    assert playing == [0, 1, 0, 1, 1]
    ok(fay.act(match, "resign"))
    if is_archived:
        sweep()
    assert ada.all_pages("/matches", opponent="eve") == []
    assert len(eve.all_pages("/users/ada/matches")) == 1
    assert ok(bob.get("/users/bob/versus/ada")) == {"won": 1, "drawn": 0, "lost": 0}


def test_archiving_twice_adds_nothing(past):
    sweep()
    count = ArchiveEntry.objects.count()
    sweep()
    assert ArchiveEntry.objects.count() == count == 22


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ({"opponent": "nobody"}, "unknown_user"),
        ({"since": "yesterday"}, "invalid"),
        ({"order": "best"}, "invalid_choice"),
        ({"with": "last_entry", "limit": 51}, "invalid"),
    ],
)
def test_a_bad_filter_is_named(ada, query, code):
    assert refusal(ada.get("/matches", **query)) == (400, code)


def test_the_last_entry_is_that_of_the_log_whether_or_not_it_is_cached(ada, bob):
    unmoved, moved = ada.start(bob), ada.start(bob)
    for player in (ada, bob, ada):
        player.play(moved, "draw")
        for is_cached in (False, True):
            is_cached or transitions._positions.clear()
            found = {m["id"]: m for m in bob.all_pages("/matches", **{"with": "last_entry"})}
            assert found[moved["id"]]["last_entry"] == bob.log(moved)[-1]
            assert "last_entry" not in found[unmoved["id"]]


def test_no_list_takes_more_queries_for_more_rows(anyone, ada, bob):
    def counts():
        paths = ["/matches?with=last_entry", "/matches?order=ended", "/me/inbox", "/me/following"]
        paths += [f"/users/ada/{end}" for end in ("matches", "results", "versus/bob")]
        found = []
        for path, reader in product([*paths, "/users?search=u"], (ada, bob)):
            transitions._positions.clear()
            with CaptureQueriesContext(connection) as queries:
                ok(reader.get(path))
            found.append(len(queries))
        return found

    seen = []
    for _ in range(3):
        friend = anyone.sign_up()
        for player in (ada, bob):
            ok(player.put(f"/me/following/{friend.user['username']}"), 204)
        ada.play(live := ada.start(bob), "draw"), ok(bob.act(live, "messages", text="Hi"), 201)
        ok(ada.act(ada.start(bob, **RATED), "resign"))
        seen.append(counts())
    assert seen[0] == seen[2]


def test_an_aborted_match_says_what_became_of_it(clock, ada, bob):
    declined, withdrawn = ada.create("me", bob.seat), ada.create("me", bob.seat)
    unplayed, expired = ada.start(bob, clock={"per_move": 5}), ada.create("me", bob.seat)
    ok(bob.act(declined, "leave")), ok(ada.act(withdrawn, "leave"))
    pass_time(clock, 15 * 86400), sweep()
    assert [bob.view(m)["abort_summary"] for m in (declined, withdrawn, unplayed, expired)] == [
        "You declined the challenge.",
        "ada called it off.",
        "ada ran out of time before a first move, so it does not count.",
        "It expired before every seat was taken.",
    ]
    assert ada.view(declined)["abort_summary"] == "bob declined the challenge."


def test_every_hand_can_be_opened_once_the_match_has_ended(anyone, ada, bob, public_match):
    path = f"/matches/{public_match['id']}/states/0"
    dealt = [
        each.view(public_match)["state"]["players"][n]["hand"] for n, each in enumerate((ada, bob))
    ]
    assert refusal(ada.get(path, hands="all")) == (409, "match_not_finished")
    play_out(public_match, [ada, bob])
    assert [each["hand"] for each in ok(anyone.get(path, hands="all"))["state"]["players"]] == dealt
    assert ok(anyone.get(path))["state"]["players"][0]["hand"] is None


def test_a_rename_changes_an_archived_matchs_tag_without_writing_to_it(ada, bob):
    match = ok(ada.act(ada.start(bob), "resign"))
    sweep()
    path, stored = f"/matches/{match['id']}", list(Match.objects.filter(is_archived=True).values())
    etag = bob.get(path).headers["ETag"]
    ok(ada.patch("/me", name="Lady A"))
    renamed = ok(bob.get(path, {"If-None-Match": etag}))
    assert (renamed["seats"][0]["name"], renamed["revision"]) == ("Lady A", match["revision"] + 1)
    assert list(Match.objects.values()) == stored


def test_a_past_state_is_the_same_from_any_checkpoint(ada, bob, monkeypatch):
    monkeypatch.setattr("games.transitions.KEPT_EVERY", 2)
    match = ada.start(bob, deck=arranged("AC 3C 4C 5C 6C", "AD 2D 3D 4D 5D 6D"))
    states = [match["state"]]
    for player in (ada, bob, ada, bob, ada):
        player.play(match, "draw" if len(states) < 5 else "points AC")
        states.append(ada.view(match)["state"])
    for version in (3, 4, 1, 2, 0, 5, 3):
        assert ok(ada.get(f"/matches/{match['id']}/states/{version}"))["state"] == states[version]
