import json

import pytest

from games.exports import streams
from games.rules.records import replay_record
from tests.support.clients import RATED, ok, refusal


def ids_in(response):
    assert response.status_code == 200
    return [json.loads(line)["id"] for line in response.text.splitlines()]


@pytest.fixture
def finish(ada, bob):
    def finished(**terms):
        return ok(bob.act(ada.start(bob, **{"visibility": "public", **terms}), "resign"))

    return finished


def test_only_finished_public_matches_appear_whoever_asks(anyone, ada, bob, finish):
    public = finish(ruleset="scuttle")
    finish(visibility="private")
    ada.start(bob, visibility="public")
    ok(ada.act(ada.create("bot:easy", "bot:easy", visibility="public"), "abort"))
    ok(ada.act(ada.create("me", "open", visibility="public"), "leave"))

    assert ids_in(ada.get("/records")) == [public["id"]]
    record = anyone.get("/records").json()
    assert record == ok(anyone.get(f"/matches/{public['id']}/record"))
    assert len(replay_record(record).rulings) == 1


def test_they_come_in_order_across_batches_and_can_be_picked(clock, anyone, finish, monkeypatch):
    monkeypatch.setattr(streams, "BATCH", 2)
    together = sorted(finish()["id"] for _ in range(3))
    clock.shift(60)
    rated = finish(**RATED)
    clock.shift(60)
    last = finish(ruleset="scuttle")

    assert ids_in(anyone.get("/records")) == [*together, rated["id"], last["id"]]
    assert ids_in(anyone.get("/records", since=rated["ended_at"])) == [rated["id"], last["id"]]
    assert ids_in(anyone.get("/records", until=rated["ended_at"])) == together
    assert ids_in(anyone.get("/records", since="2031-03-01", rated=True)) == [rated["id"]]
    assert ids_in(anyone.get("/records", ruleset="scuttle")) == [last["id"]]
    assert refusal(anyone.get("/records", since="yesterday")) == (400, "invalid")


def test_downloads_are_rate_limited(anyone, rate_limits_on, settings):
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "records": "1/hour"}
    assert [anyone.get("/records").status_code for _ in range(2)] == [200, 429]
