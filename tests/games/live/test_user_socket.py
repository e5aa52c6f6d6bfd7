import asyncio

from uvicorn.protocols.utils import ClientDisconnected

from games.live.consumers import UserSocket
from tests.support.clients import next_push, ok


def test_it_opens_with_each_live_match_and_no_finished_one(ada, bob, match):
    ok(ada.act(ada.start(bob), "resign"))
    challenge = ada.create("me", bob.seat)

    with bob.socket("/me") as socket:
        opening = [next_push(socket)["match"] for _ in range(2)]
        ada.play(match, "draw")
        after_the_move = next_push(socket)

    assert opening[0]["id"] == match["id"]
    assert opening[1] == bob.view(challenge)
    assert after_the_move["moves"] == bob.log(match)


def test_it_follows_a_match_from_the_challenge_to_the_end(ada, bob, match):
    with bob.socket("/me") as socket:
        next_push(socket)
        challenge = ada.create("me", bob.seat)
        assert next_push(socket)["match"]["status"] == "waiting"
        ok(bob.act(challenge, "join"))
        assert next_push(socket)["match"]["status"] == "active"
        ok(ada.act(challenge, "resign"))
        last = next_push(socket)

    assert last["match"]["result"]["winners"] == [1]
    assert [entry["kind"] for entry in last["moves"]] == ["resign"]


def test_it_carries_nobody_elses_match(site, ada, bob, match):
    with bob.socket("/me") as socket:
        next_push(socket)
        ada.start(site.anyone.guest(), visibility="public")
        ada.play(match, "draw")
        assert next_push(socket)["match"]["id"] == match["id"]


def test_closing_a_socket_whose_client_has_just_left_is_no_fault():
    async def send_to_nobody(message):
        raise ClientDisconnected

    socket = UserSocket()
    socket.base_send = send_to_nobody
    asyncio.run(socket.close_with(4401, "You are not signed in."))
    assert socket.closed
