import json
import uuid

import pytest

from tests.support.clients import PATIENCE, Caller, close_code, next_push, ok, play_out


def socket_of(caller, match, query=""):
    return caller.socket(f"/matches/{match['id']}{query}")


def test_each_reader_is_pushed_their_own_view(site, ada, bob, public_match):
    readers = [ada, bob, site.anyone]
    with (
        socket_of(ada, public_match) as hers,
        socket_of(bob, public_match) as his,
        socket_of(site.anyone, public_match) as anyones,
    ):
        sockets = [hers, his, anyones]
        assert [next_push(each)["match"]["you"] for each in sockets] == [0, 1, None]
        ada.play(public_match, "draw")
        pushes = [next_push(each) for each in sockets]

    for reader, push in zip(readers, pushes, strict=True):
        view, log = reader.view(public_match), reader.log(public_match)
        assert push == {"type": "match", "match": view, "moves": log}
    assert ["KS" in json.dumps(push["moves"]) for push in pushes] == [True, False, False]


def test_a_burst_arrives_numbered_in_order_and_whole(ada, bob, match):
    with socket_of(bob, match) as socket:
        next_push(socket)
        last = play_out(match, [ada, bob])
        entries = []
        while len(entries) < last["version"]:
            entries += next_push(socket)["moves"]

    assert entries == bob.log(match)


def test_a_reader_who_comes_back_gets_what_they_missed(ada, bob, match):
    for player in (ada, bob, ada):
        player.play(match, "draw")

    with socket_of(bob, match, "?after=1") as socket:
        assert [entry["version"] for entry in next_push(socket)["moves"]] == [2, 3]
    with socket_of(bob, match) as socket:
        assert next_push(socket)["moves"] == []


def test_the_deal_is_pushed_though_the_log_is_empty(ada, bob):
    match = ada.create("me", "invite")
    with socket_of(ada, match) as socket:
        assert next_push(socket)["match"] == match
        ok(bob.act(match, "join", invite_code=match["invite_code"]))
        assert next_push(socket)["match"]["status"] == "active"


def test_a_new_name_is_pushed(ada, bob, match):
    with socket_of(ada, match) as socket:
        next_push(socket)
        ok(bob.patch("/me", name="Robert"))
        assert next_push(socket)["match"]["seats"][1]["name"] == "Robert"


def test_looking_back_pushes_nothing(ada, bob, match):
    ada.play(match, "draw")
    with socket_of(bob, match) as socket:
        revision = next_push(socket)["match"]["revision"]
        ok(ada.get(f"/matches/{match['id']}/states/0"))
        bob.play(match, "draw")
        assert next_push(socket)["match"]["revision"] == revision + 1


def test_a_browser_signs_in_with_its_first_message(site, ada, match):
    with socket_of(site.anyone, match) as socket:
        socket.send(json.dumps({"type": "auth", "token": ada.token}))
        assert next_push(socket)["match"] == ada.view(match)


def test_a_spectator_who_signs_in_starts_again_as_a_player(site, ada, public_match):
    ada.play(public_match, "draw")
    with socket_of(site.anyone, public_match, "?after=0") as socket:
        assert next_push(socket)["moves"][0]["events"][0]["cards"] is None
        socket.send(json.dumps({"type": "auth", "token": ada.token}))
        assert next_push(socket)["moves"][0]["events"][0]["cards"] == ["KS"]


def test_a_token_that_only_reads_gets_no_hand(ada, match):
    with socket_of(ada.with_scopes("read"), match) as socket:
        players = next_push(socket)["match"]["state"]["players"]
    assert [player["hand"] for player in players] == [None, None]


def test_only_a_public_match_is_served_for_long_without_a_sign_in(site, ada, match, public_match):
    with (
        socket_of(site.anyone, public_match) as public,
        socket_of(site.anyone, match) as private,
        socket_of(site.anyone, match, f"?token={ada.token}") as token_in_url,
        socket_of(site.anyone, {"id": uuid.uuid4()}) as missing,
        site.anyone.socket("/me") as mine,
    ):
        assert [close_code(each) for each in (private, token_in_url, missing, mine)] == [4401] * 4
        next_push(public)
        ada.play(public_match, "draw")
        assert next_push(public)["match"]["version"] == 1


def test_a_stranger_cannot_tell_a_private_match_from_none(site, match):
    stranger = site.anyone.guest()
    for path in (f"/matches/{match['id']}", f"/matches/{uuid.uuid4()}", "/matches/1", "/other"):
        with stranger.socket(path) as socket:
            assert close_code(socket) == 4404


def test_a_token_that_is_no_good_is_refused(site, ada, match):
    for caller in (Caller(site.anyone.http, "wrong"), ada.with_scopes("account")):
        with socket_of(caller, match) as socket:
            assert close_code(socket) == 4401


@pytest.mark.parametrize(
    "message",
    [
        "not json",
        "[" * 30_000,
        b"\x00\xff",
        '{"type": "auth", "token": 5}',
        '{"type": "auth", "token": "\\ud800\\u0000"}',
        "9" * 10_000,
    ],
    ids=["text", "nesting", "bytes", "type", "surrogate", "number"],
)
def test_a_bad_first_message_closes_the_socket(site, match, message):
    with socket_of(site.anyone, match) as socket:
        socket.send(message)
        assert close_code(socket) == 4401


def test_a_message_over_64_kb_is_refused(ada, match):
    with socket_of(ada, match) as socket:
        next_push(socket)
        socket.send("x" * (64 * 1024 + 1))
        assert close_code(socket) == 1009


@pytest.mark.parametrize("after", ["x", "-1", "9" * 30, "%00", "%D9%A3"])
def test_a_bad_after_is_refused(ada, match, after):
    with socket_of(ada, match, f"?after={after}") as socket:
        assert close_code(socket) == 4400


def test_a_revoked_token_closes_its_own_sockets_alone(ada, bob, match):
    phone = ada.with_scopes("play")
    with socket_of(phone, match) as revoked, socket_of(ada, match) as kept:
        next_push(revoked), next_push(kept)
        ok(phone.delete("/tokens/current"), 204)
        assert close_code(revoked) == 4401
        ada.play(match, "draw")
        assert next_push(kept)["match"]["version"] == 1


def test_an_expired_token_closes_its_socket(ada, match):
    token = ok(ada.post("/tokens", expires_in=3), 201)["token"]
    with socket_of(Caller(ada.http, token), match) as socket:
        next_push(socket)
        assert close_code(socket) == 4401


def test_only_a_socket_that_asks_gets_heartbeats(ada, match):
    with socket_of(ada, match) as plain, socket_of(ada, match, "?with=later,heartbeat") as asking:
        next_push(plain), next_push(asking)
        assert json.loads(asking.recv(PATIENCE)) == {"type": "heartbeat"}
        ada.play(match, "draw")
        assert next_push(plain)["moves"][0]["summary"] == "You drew K♠."
