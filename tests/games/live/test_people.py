"""Messages on sockets, the feed's long poll, and who is online."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import PATIENCE, eventually, next_push, ok
from tests.support.contract import check_shape

SEND_UNPUBLISHED = """
from unittest import mock
from uuid import UUID
from games.messages import services
with mock.patch.object(services, "publish_message"):
    services.send_message(match_id=UUID({match!r}), user=User.objects.get(id={user!r}), text="Hi")
"""


@pytest.fixture
def table(site):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    return ada, bob, ada.start(bob, visibility="public")


@pytest.mark.parametrize("path", ["/matches/{id}", "/me"])
def test_a_message_is_pushed_to_a_player_who_asks(table, path):
    ada, bob, match = table
    ok(ada.act(match, "messages", text="Before the socket"), 201)
    with bob.socket(f"{path.format(**match)}?with=messages") as socket:
        next_push(socket)
        sent = ok(ada.act(match, "messages", text="Hi"), 201)
        push = json.loads(socket.recv(PATIENCE))
    check_shape("Message", push["message"])
    assert push == {"type": "message", "match_id": match["id"], "message": sent}


def test_it_goes_to_no_released_client_spectator_or_reading_token(site, table):
    ada, bob, match = table
    path = f"/matches/{match['id']}"
    with (
        bob.socket(path) as released,
        bob.with_scopes("read").socket(f"{path}?with=messages") as reading,
        site.anyone.guest().socket(f"{path}?with=messages") as spectator,
        bob.socket(f"{path}?with=messages") as asking,
    ):
        for socket in (released, reading, spectator, asking):
            next_push(socket)
        ok(ada.act(match, "messages", text="Hi"), 201)
        asking.recv(PATIENCE)
        ada.play(match, "draw")
        assert [next_push(each)["match"]["version"] for each in (released, reading, spectator)] == [
            1
        ] * 3


def test_a_message_whose_push_is_lost_arrives_all_the_same(site, table):
    ada, bob, match = table
    with bob.socket("/me?with=messages") as socket:
        next_push(socket)
        site.shell(SEND_UNPUBLISHED.format(match=match["id"], user=ada.user["user_id"]))
        assert json.loads(socket.recv(PATIENCE))["message"]["text"] == "Hi"


def test_the_feed_is_held_until_it_has_an_item(table):
    ada, bob, match = table
    cursor = ok(bob.get("/me/feed", wait=100))["cursor"]
    timed_out = ok(bob.get("/me/feed", cursor=cursor, wait=0.2))
    assert (timed_out["results"], timed_out["cursor"]) == ([], cursor)
    with ThreadPoolExecutor() as threads:
        held = threads.submit(bob.get, "/me/feed", cursor=cursor, wait=100)
        with pytest.raises(TimeoutError):
            held.result(0.5)
        ada.play(match, "draw")
        assert [each["kind"] for each in ok(held.result())["results"]] == ["your_turn"]


def test_a_request_or_a_socket_shows_a_user_as_online(site):
    caller, listener, idle = (site.anyone.guest() for _ in range(3))

    def online():
        profiles = (f"/users/{each.user['user_id']}" for each in (caller, listener, idle))
        return [ok(site.anyone.get(path))["online"] for path in profiles]

    ok(caller.get("/me"))
    with listener.socket("/me"):
        eventually(lambda: online() == [True, True, False])


def test_the_first_message_about_ones_private_open_match_is_ones_own_view(site):
    ada = site.anyone.guest()
    match = ada.create("me", "open")
    with site.anyone.socket(f"/matches/{match['id']}") as socket:
        socket.send(json.dumps({"type": "auth", "token": ada.token}))
        assert next_push(socket)["match"]["you"] == 0
    ok(ada.act(match, "leave"))
