import time
from datetime import UTC, datetime

import pytest

from cuttle_api.sdk import ApiError, Client, Unreachable, builtin_bot
from tests.support.clients import PASSWORD, ok
from tests.support.processes import free_port
from tests.support.relay import CUT_THE_ANSWER, LOSE_THE_ANSWER, Relay


@pytest.fixture
def relay(site):
    with Relay(site.url) as running:
        yield running


@pytest.fixture
def client(relay):
    client = Client(relay.url)
    client.become_guest()
    relay.calls.clear()
    return client


@pytest.mark.parametrize("ruleset", ["cuttle", "scuttle"])
def test_a_bot_plays_a_match_through_it(site, ruleset):
    client, choose = Client(site.url), builtin_bot("easy")
    client.become_guest()
    match = client.create_match("me", "bot:random", ruleset=ruleset)
    while not (match := client.wait(match))["result"]:
        turn = client.turn(match)
        assert turn.sample().view(turn.seat) == match["state"]
        match = client.play(match, choose(turn))
    assert match["result"]["reason"] != "timeout"


def test_a_lost_answer_makes_one_match_and_one_move(client, relay):
    relay.faults = [LOSE_THE_ANSWER, None, (502, "0"), LOSE_THE_ANSWER]
    match = client.create_match("me", ruleset="scuttle")
    assert client.play(match, "draw")["version"] == 1
    assert len(relay.calls) == 5
    assert [each["version"] for each in client.matches()] == [1]


@pytest.mark.parametrize("fault", [LOSE_THE_ANSWER, (503, "0")])
def test_a_post_that_may_have_landed_is_not_sent_again(client, relay, fault):
    relay.faults = [fault]
    with pytest.raises(Unreachable):
        client.post("/matches", seats=["me", "invite"])
    assert len(relay.calls) == 1


def test_a_post_that_a_busy_server_refused_is_sent_again(client, relay):
    relay.faults = [(503, "0", b'{"errors": [{"code": "server_busy", "detail": "Busy."}]}')]
    assert client.post("/matches", seats=["me", "invite"])["status"] == "waiting"
    assert len(relay.calls) == 2


def test_it_waits_as_long_as_it_is_asked_to_within_its_patience(client, relay):
    relay.faults, started = [(429, "1")], time.monotonic()
    client.post("/matches", seats=["me", "invite"])
    assert time.monotonic() - started >= 1
    relay.faults = [(429, "3600")]
    with pytest.raises(ApiError) as refused:
        client.me()
    assert (refused.value.status, refused.value.retry_after) == (429, 3600)


def test_pages_are_followed_on_the_server_that_was_named(client, relay):
    made = {client.create_match("me", "invite")["id"] for _ in range(3)}
    relay.calls.clear()
    assert {each["id"] for each in client.matches(limit=1, my_turn=False)} == made
    assert len(relay.calls) == 3


def test_a_refusal_has_its_code_and_field(client):
    with pytest.raises(ApiError, match=r"^seats: ") as refused:
        client.post("/matches", rated=True)
    error = refused.value
    assert (error.code, error.status, error.field) == ("required", 400, "seats")


def test_a_broken_download_goes_on_with_no_record_twice(client, relay):
    since, made = datetime.now(UTC), []
    for _ in range(3):
        match = client.create_match("me", "bot:random", visibility="public")
        made.append(client.resign(match)["id"])
    relay.faults = [CUT_THE_ANSWER]
    assert [each["id"] for each in client.records(since) if each["id"] in made] == made
    assert sum("/records" in call for call in relay.calls) == 2


def test_signing_in_and_renewing(site):
    ada = site.anyone.sign_up()
    client = Client(f" {site.url}/api/v1/ ", renew=lambda: ada.token)
    assert client.sign_in(ada.user["username"], PASSWORD)["user_id"] == ada.user["user_id"]
    news, match = client.watch(), ada.create("me", "invite")
    assert next(news)["id"] == match["id"]
    client.delete("/tokens/current")
    ok(ada.act(match, "leave"))
    assert next(each for each in news if each["status"] != "waiting")["id"] == match["id"]
    assert client.token == ada.token
    client.renew = None
    client.delete("/tokens/current")
    with pytest.raises(ApiError) as refused:
        list(news)
    assert refused.value.status == 401


def test_the_environments_token_goes_only_to_its_server(monkeypatch):
    monkeypatch.setenv("CUTTLE_SERVER", "club.example")
    monkeypatch.setenv("CUTTLE_TOKEN", "secret\n")
    assert (Client().server, Client().token) == ("https://club.example", "secret")
    assert Client("other.example").token == ""


def test_a_server_that_never_answered_is_not_waited_for():
    with pytest.raises(Unreachable, match="Is it running"):
        Client(f"http://127.0.0.1:{free_port()}", patience=10**6).me()
