"""Names are resolved by a stub, and nothing but our own loopback server is ever dialled."""

import socket
import threading
from ipaddress import ip_network

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from games.models import Delivery
from games.notifications import outbound
from games.tasks import call_webhook
from tests.support.clients import ok, refusal
from tests.support.contract import check_shape
from tests.support.receivers import Hook
from tests.support.sweeps import pass_time, sweep


@pytest.fixture
def hook(settings, monkeypatch):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    monkeypatch.setattr(outbound, "resolve", lambda host: ["127.0.0.1"])
    with Hook() as server:
        yield server


@pytest.fixture
def dialled(monkeypatch):
    addresses = []

    def refuse(address, timeout):
        addresses.append(address[0])
        raise ConnectionRefusedError

    monkeypatch.setattr(outbound.socket, "create_connection", refuse)
    return addresses


def test_a_call_verifies_with_the_standard_library_and_says_only_what_happened(ada, bob, hook):
    made = ok(bob.post("/webhooks", url=hook.url, kinds=["your_turn"]), 201)
    match = ada.start(bob)
    ada.play(match, "draw")
    sweep()

    [(headers, body)] = hook.calls
    told = Webhook(made["secret"]).verify(body, headers)
    check_shape("WebhookCall", told)
    assert told["type"] == "your_turn"
    assert told["data"] == {"user_id": bob.user["user_id"], "match_id": match["id"], "version": 1}
    with pytest.raises(WebhookVerificationError):
        Webhook(made["secret"]).verify(body + b" ", headers)
    assert made["secret"] not in bob.get("/webhooks").text
    assert refusal(ada.get(f"/webhooks/{made['id']}/deliveries")) == (404, "not_found")


def test_a_failure_is_retried_with_back_off_under_one_id_and_no_redirect(clock, ada, bob, hook):
    made = ok(bob.post("/webhooks", url=hook.url), 201)
    ada.create("me", bob.seat)
    hook.status, calls = 307, []
    for seconds in (0, 14, 1, 59, 1):
        pass_time(clock, seconds)
        sweep()
        calls.append(len(hook.calls))
    hook.status = 200
    pass_time(clock, 300)
    sweep()
    call_webhook(str(Delivery.objects.get().id), 3)

    assert [*calls, len(hook.calls)] == [1, 1, 2, 2, 3, 4]
    [delivery] = bob.all_pages(f"/webhooks/{made['id']}/deliveries")
    assert {headers["webhook-id"] for headers, _ in hook.calls} == {delivery["id"]}
    assert (delivery["last_result"], delivery["next_attempt_at"]) == ("HTTP 200", None)


def test_days_of_failure_switch_it_off_until_its_owner_switches_it_on(clock, ada, bob, hook):
    made = ok(bob.post("/webhooks", url=hook.url), 201)
    ada.create("me", bob.seat)
    hook.status, states = 500, []
    for _ in range(4):
        sweep()
        states.append(bob.all_pages("/webhooks")[0]["active"])
        pass_time(clock, 24 * 3600)
    assert states == [True, True, True, False]
    assert ok(bob.patch(f"/webhooks/{made['id']}", active=True))["failing_since"] is None


def test_a_user_may_have_ten(ada):
    answers = [ada.post("/webhooks", url="https://hooks.example/") for _ in range(11)]
    assert refusal(answers[-1]) == (409, "too_many_webhooks")
    ok(ada.delete(f"/webhooks/{ok(answers[-2], 201)['id']}"), 204)


@pytest.mark.parametrize(
    "url",
    [
        "ftp://a.example",
        "http://u:p@a.example",
        "http://a.example/\r\nX: y",
        "http://",
        "http://[",
        "http://localhost",
        "http://[::1]",
    ],
)
def test_an_unsound_url_is_refused(ada, url):
    assert refusal(ada.post("/webhooks", url=url)) == (400, "invalid")


@pytest.mark.parametrize(
    "private",
    [
        "127.0.0.1",
        "0.0.0.0",
        "10.1.2.3",
        "169.254.1.1",
        "100.64.0.1",
        "224.0.0.1",
        "::1",
        "fd00::1",
        "::ffff:10.1.2.3",
        "64:ff9b::a01:203",
        "2002:a01:203::",
    ],
)
def test_a_name_with_a_private_address_is_never_dialled(monkeypatch, dialled, private):
    monkeypatch.setattr(outbound, "resolve", lambda host: [private])
    with pytest.raises(outbound.Unreachable, match="not a public address"):
        outbound.post("http://hooks.example/", {}, b"")
    assert dialled == []


def test_the_address_that_was_checked_is_the_one_dialled(hook, monkeypatch):
    answers = iter([["127.0.0.1"]])
    monkeypatch.setattr(outbound, "resolve", lambda host: next(answers))
    assert outbound.post(f"http://hooks.example:{hook.port}/", {}, b"{}") == 204
    assert hook.calls[0][0]["Host"] == f"hooks.example:{hook.port}"


def test_one_address_that_is_not_allowed_spoils_a_name(hook, monkeypatch, dialled):
    monkeypatch.setattr(outbound, "resolve", lambda host: ["127.0.0.1", "127.0.0.2"])
    with pytest.raises(outbound.Unreachable, match="not a public address"):
        outbound.post("http://hooks.example/", {}, b"")
    assert dialled == []


@pytest.mark.parametrize("piece", [b"H", b"x" * 10_000], ids=["slow", "endless"])
def test_an_answer_that_never_ends_is_cut_off(hook, monkeypatch, piece):
    monkeypatch.setattr(outbound, "SECONDS", 0.3)
    done = threading.Event()

    def dribble(listener):
        with listener.accept()[0] as connection:
            while not done.wait(0.2) and connection.send(piece):
                pass

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=dribble, args=[listener], daemon=True).start()
        with pytest.raises(outbound.Unreachable, match="No HTTP answer"):
            outbound.post(f"http://hooks.example:{listener.getsockname()[1]}/", {}, b"")
        done.set()
