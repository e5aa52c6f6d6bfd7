"""Spectators share a reading of the match. Nobody else may get it, and it tells of no hand."""

import asyncio
import json
from contextlib import ExitStack
from functools import partial
from uuid import uuid4

from games.live import crowds
from games.live.hub import hub
from tests.games.live.conftest import DECK
from tests.support.clients import arranged, next_push, ok, refusal

TWIN = arranged("AC 3C 4C 5C 6C 7C", "9H TH JH QH KH", top="8S 7S 6S")


def cards_told(message):
    position = {name: message["match"][name] for name in ("you", "state", "legal_moves", "prompt")}
    return position, [{**entry, "at": None} for entry in message["moves"]]


def test_sockets_of_every_kind_get_their_own_view_and_spectators_cannot_tell_twin_deals_apart(
    site, ada, bob
):
    readers = [site.anyone, site.anyone.guest(), ada, bob, site.anyone.guest(), site.anyone]
    told = []
    for deck in (DECK, TWIN):
        match = ada.start(bob, deck=deck, visibility="public")
        with ExitStack() as stack:
            path = f"/matches/{match['id']}?after=0"
            sockets = [stack.enter_context(reader.socket(path)) for reader in readers]
            for socket in sockets:
                next_push(socket)
            for version, player in enumerate((ada, bob)):
                player.play(match, "draw")
                for reader, socket in zip(readers, sockets, strict=True):
                    push = next_push(socket)
                    assert push["match"] == reader.view(match)
                    assert push["moves"] == reader.log(match)[version:]
                    told += [cards_told(push)] * (reader not in (ada, bob))
    assert told[: len(told) // 2] == told[len(told) // 2 :]


def test_a_player_who_signs_in_late_leaves_the_crowd(site, ada, bob, public_match):
    path = f"/matches/{public_match['id']}"
    with site.anyone.socket(path) as late, site.anyone.socket(path) as spectator:
        next_push(late), next_push(spectator)
        late.send(json.dumps({"type": "auth", "token": bob.token}))
        assert next_push(late)["match"]["you"] == 1
        ada.play(public_match, "draw")
        assert [next_push(each)["match"]["you"] for each in (spectator, late)] == [None, 1]


def test_spectators_polls_are_answered_by_one_run_and_the_players_by_their_own(
    poll, site, ada, bob, public_match
):
    spectators = [site.anyone, site.anyone.guest(), site.anyone.guest()]
    readers = [*spectators, ada, bob]
    for version, player in enumerate((ada, bob)):
        held = [poll(reader, public_match, after=version) for reader in readers]
        player.play(public_match, "draw")
        answers = [each.result() for each in held]
        assert list(map(ok, answers)) == [reader.view(public_match) for reader in readers]
        assert len({answer.headers["X-Request-ID"] for answer in answers}) == 3


def test_a_spectators_poll_keeps_its_own_tag_and_loses_a_revoked_token(
    poll, site, ada, public_match
):
    path, watcher = f"/matches/{public_match['id']}", site.anyone.guest()
    etag = {"If-None-Match": watcher.get(path).headers["ETag"]}
    held = poll(watcher, public_match, etag)
    assert watcher.get(path, etag, wait=0.05).status_code == 304
    assert watcher.get(path, {"If-None-Match": '"0-spectator"'}, wait=0.05).status_code == 200
    ok(watcher.delete("/tokens/current"), 204)
    ada.play(public_match, "draw")
    assert refusal(held.result()) == (401, "authentication_failed")


def test_a_slow_spectator_holds_up_nobody_behind_it():
    sent = []

    async def push():
        reading, unblocked = asyncio.Future(), asyncio.Event()

        async def send(number):
            if number in (1, 2):
                await unblocked.wait()
            sent.append(number)
            if number == 4:
                unblocked.set()

        for number in range(5):
            crowds.once_read(reading, partial(send, number))
        reading.set_result(None)
        await asyncio.wait_for(unblocked.wait(), 10)
        await asyncio.sleep(0)

    asyncio.run(push())
    assert sent == [0, 3, 4, 1, 2]


def test_a_crowd_forgets_only_those_who_have_stopped_polling(monkeypatch):
    monkeypatch.setattr(crowds, "REMEMBERED_SECONDS", 0.05)
    match_id = uuid4()

    async def watch():
        for digest in ("stays", "leaves"):
            crowds.join_crowd(match_id, digest, None)
        while hub.tokens.of("leaves"):
            assert crowds.crowd_with(match_id, "stays")
            await asyncio.sleep(0)
        assert not crowds.crowd_with(match_id, "leaves")
        while hub.matches.of(match_id):
            await asyncio.sleep(0.01)
        assert not hub.tokens.of("stays")

    asyncio.run(asyncio.wait_for(watch(), 10))
