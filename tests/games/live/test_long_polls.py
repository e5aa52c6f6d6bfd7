from concurrent.futures import wait
from contextlib import ExitStack

from tests.games.live.conftest import LONGER_THAN_ANY_TEST_WAITS
from tests.support.clients import close_code, next_push, ok, refusal


def test_it_holds_until_the_log_is_past_the_version(poll, ada, bob, match):
    held = poll(bob, match, after=1)
    ada.play(match, "draw")
    assert not wait([held], timeout=0.3).done
    moved = bob.play(match, "draw")
    assert ok(held.result()) == moved


def test_it_answers_at_once_when_there_is_news_or_can_be_none(ada, bob, match):
    ada.play(match, "draw")
    assert bob.view(match, wait=LONGER_THAN_ANY_TEST_WAITS, after=0)["version"] == 1
    ok(ada.act(match, "resign"))
    assert bob.view(match, wait=LONGER_THAN_ANY_TEST_WAITS, after=2)["status"] == "finished"


def test_with_an_etag_it_holds_until_the_next_revision(poll, ada, bob):
    match = ada.create("me", bob.seat)
    etag = ada.get(f"/matches/{match['id']}").headers["ETag"]
    held = poll(ada, match, {"If-None-Match": etag})
    ok(bob.act(match, "join"))
    assert ok(held.result())["status"] == "active"


def test_when_the_time_is_up_it_answers_as_an_ordinary_request(ada, match):
    path = f"/matches/{match['id']}"
    first = ada.get(f"{path}/", wait=0.1, after=0)
    assert ok(first) == match
    assert ada.get(path, {"If-None-Match": first.headers["ETag"]}, wait=0.1).status_code == 304


def test_more_polls_than_threads_do_not_hold_up_a_move(poll, ada, bob, match):
    held = poll(bob, match, count=25, after=0)
    ada.play(match, "draw")
    assert {ok(each.result())["version"] for each in held} == {1}


def test_a_token_revoked_in_the_meantime_gets_nothing(poll, ada, bob, match):
    phone = bob.with_scopes("play")
    held = poll(phone, match, after=0)
    ok(phone.delete("/tokens/current"), 204)
    ada.play(match, "draw")
    assert refusal(held.result()) == (401, "authentication_failed")


def test_a_stranger_is_refused_without_waiting(site, match):
    response = site.anyone.get(f"/matches/{match['id']}", wait=LONGER_THAN_ANY_TEST_WAITS, after=0)
    assert refusal(response) == (404, "not_found")


def test_a_server_that_is_stopping_answers_its_polls(poll, own_site):
    with own_site() as site:
        ada = site.anyone.guest()
        match = ada.create("me", "invite")
        held = poll(ada, match, after=0)
        site.web.stop()
        assert ok(held.result()) == match


def test_one_user_may_hold_a_hundred_sockets_and_polls(own_site):
    with own_site(CUTTLE_RATE_LIMITS="on") as site, ExitStack() as sockets:
        ada = site.anyone.guest()
        path = f"/matches/{ada.create('me', 'invite')['id']}"
        for _ in range(100):
            next_push(sockets.enter_context(ada.socket(path)))

        assert close_code(sockets.enter_context(ada.socket(path))) == 4429
        too_many = ada.get(path, wait=5, after=0)
        assert refusal(too_many) == (429, "throttled")
        assert int(too_many.headers["Retry-After"]) > 0

        sockets.close()
        with ada.socket(path) as socket:
            assert next_push(socket)["match"]["status"] == "waiting"
