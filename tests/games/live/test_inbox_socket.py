import json

import pytest

from tests.games.live.test_lost_pushes import SILENT_MOVE
from tests.support.clients import PATIENCE, close_code, ok
from tests.support.contract import check_shape
from tests.support.tournaments import Event


def next_inbox(socket):
    message = json.loads(socket.recv(PATIENCE))
    assert message["type"] == "inbox"
    check_shape("Inbox", message["inbox"])
    return message


def wait_for(socket, **lists):
    """The hub may first tell of a change from just before the socket opened."""
    while not lists.items() <= (message := next_inbox(socket))["inbox"].items():
        pass
    return message


def test_it_follows_a_challenge_and_each_turn(ada, bob):
    with bob.socket("/me/inbox") as socket:
        empty = {"type": "inbox", "inbox": ok(bob.get("/me/inbox")), "changed": {}}
        assert next_inbox(socket) == empty
        match = ada.create("me", bob.seat)
        assert next_inbox(socket)["inbox"]["challenges"] == [match["id"]]
        ok(bob.act(match, "join"))
        assert next_inbox(socket)["inbox"]["challenges"] == []
        for player, turns in ((ada, [match["id"]]), (bob, [])):
            revision = player.play(match, "draw")["revision"]
            message = next_inbox(socket)
            assert message["inbox"]["turns"] == turns
            assert message["changed"] == {match["id"]: revision}


def test_a_change_that_leaves_the_inbox_alone_is_named_but_not_a_strangers(site, ada, bob):
    with bob.socket("/me/inbox") as socket:
        next_inbox(socket)
        match = bob.create("me", "invite")
        assert list(next_inbox(socket)["changed"]) == [match["id"]]
        ada.start(site.anyone.guest(), visibility="public")
        with pytest.raises(TimeoutError):
            socket.recv(0.2)


def test_whoever_gives_a_seat_back_is_told(ada, bob):
    match = ada.create("me", "open", "open", ruleset="scuttle")
    ok(bob.post(f"/matches/{match['id']}/join"))
    with bob.socket("/me/inbox") as socket:
        next_inbox(socket)
        bob.post(f"/matches/{match['id']}/leave")
        left_at = ada.view(match)["revision"]
        while next_inbox(socket)["changed"].get(match["id"]) != left_at:
            pass


def test_what_makes_no_revision_is_pushed_only_to_a_token_that_may_play(ada, bob, match):
    path, ids = f"/matches/{match['id']}", [match["id"]]
    with bob.socket("/me/inbox") as socket:
        next_inbox(socket)
        ok(ada.post(f"{path}/messages", text="Hello"), 201)
        wait_for(socket, unread_messages=[{"match_id": match["id"], "count": 1}])
        ok(bob.put(f"{path}/note", text="Careful"))
        wait_for(socket, noted=ids)
        ok(bob.put(f"{path}/plan", version=0, lines=[[{"if": "any", "play": "draw"}]]))
        wait_for(socket, planned=ids)
        with bob.with_scopes("read").socket("/me/inbox") as reading:
            assert not any(next_inbox(reading)["inbox"].values())
        ok(bob.patch(f"{path}/conversation", last_read=1))
        wait_for(socket, unread_messages=[])


def test_an_invitation_to_a_tournament_is_pushed(ada, bob):
    event = Event(ada, [ada], start=False)
    with bob.socket("/me/inbox") as socket:
        next_inbox(socket)
        ok(event.act("entrants", entrant=bob.seat), 201)
        message = next_inbox(socket)
    assert message["inbox"]["tournament_invites"] == [*message["changed"]] == [event.created["id"]]


def test_a_turn_whose_message_was_lost_still_comes(site, bob, match):
    with bob.socket("/me/inbox") as socket:
        next_inbox(socket)
        site.shell(SILENT_MOVE.format(**match))
        assert match["id"] in wait_for(socket, turns=[match["id"]])["changed"]


def test_a_wrong_token_gets_nothing(site):
    with site.anyone.socket("/me/inbox") as socket:
        socket.send(json.dumps({"type": "auth", "token": "wrong"}))
        assert close_code(socket) == 4401
