import hashlib

import pytest

from games.models import Match
from tests.support.clients import ok, refusal


def test_the_list_holds_your_matches_newest_first_in_pages(ada, bob, eve):
    made = [ada.start(bob)["id"] for _ in range(5)]
    assert [each["id"] for each in bob.all_pages("/matches", limit=2)] == made[::-1]
    assert eve.all_pages("/matches") == []


def test_whoever_was_away_finds_their_turns_and_their_endings(ada, bob):
    waiting_for_bob, ended, _ = (ada.start(bob) for _ in range(3))
    ada.play(waiting_for_bob, "draw")
    ok(ada.act(ended, "resign"))

    def found(**query):
        return [each["id"] for each in bob.all_pages("/matches", **query)]

    assert found(my_turn="true") == [waiting_for_bob["id"]]
    assert found(status="finished") == [ended["id"]]


def test_an_etag_follows_the_revision_and_the_reader(ada, bob, match):
    path = f"/matches/{match['id']}"
    held = {"If-None-Match": ada.get(path).headers["ETag"]}
    assert ada.get(path, held).status_code == 304
    assert bob.get(path, held).status_code == 200
    ok(bob.act(match, "draw", action="offer"))
    assert ada.get(path, held).status_code == 200


def test_the_log_is_read_from_a_version(ada, bob, match):
    for player in (ada, bob, ada):
        player.play(match, "draw")
    assert [entry["version"] for entry in ada.log(match, after=1, limit=1)] == [2, 3]


def test_a_past_state_is_what_its_reader_saw_then_and_writes_nothing(ada, bob, match):
    seen = [ada.view(match)]
    for player, move in [(ada, "points TC"), (bob, "jack JD TC"), (ada, "oneoff AC")]:
        player.play(match, move)
        seen.append(ada.view(match))
    ok(ada.act(match, "resign"))
    stored = list(Match.objects.values())

    for version, then in enumerate(seen):
        past = ok(ada.get(f"/matches/{match['id']}/states/{version}"))
        assert {**past, "revision": then["revision"]} == then
    assert refusal(ada.get(f"/matches/{match['id']}/states/5")) == (404, "not_found")
    assert list(Match.objects.values()) == stored


def test_the_record_opens_the_seed_and_the_hands_only_at_the_end(ada, bob):
    match = ada.start(bob)
    path = f"/matches/{match['id']}/record"
    ada.play(match, "draw")
    assert refusal(ada.get(path)) == (409, "match_not_finished")
    ok(ada.act(match, "resign"))

    record = ok(bob.get(path))

    assert hashlib.sha256(record["seed"].encode()).hexdigest() == match["seed_hash"]
    assert set(record["deck"][:6]) == set(match["state"]["players"][0]["hand"])
    assert record["moves"][0]["events"][0]["cards"] == [record["deck"][11]]
    assert bob.log(match)[0]["events"][0]["cards"] is None


@pytest.mark.parametrize("route", ["", "/moves", "/states/0", "/record"])
def test_a_private_match_does_not_exist_for_others(anyone, ada, eve, match, route):
    ok(ada.act(match, "resign"))
    for outsider in (anyone, eve):
        assert refusal(outsider.get(f"/matches/{match['id']}{route}")) == (404, "not_found")


@pytest.mark.parametrize("form", ['W/"{}"', '"{}-gzip"', 'W/"{}-br"', '"{};gzip"', '"{}--zstd"'])
def test_an_etag_counts_as_a_compressing_proxy_rewrites_it(ada, match, form):
    path = f"/matches/{match['id']}"
    held = {"If-None-Match": form.format(ada.get(path).headers["ETag"].strip('"'))}
    assert ada.get(path, held).status_code == 304
    ada.play(match, "draw")
    assert ada.get(path, held).status_code == 200
