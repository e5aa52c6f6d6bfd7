"""Names are resolved by a stub, and nothing but our own loopback server is ever dialled."""

import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from ipaddress import ip_network
from itertools import repeat, takewhile

import pytest
import trustme
from standardwebhooks import Webhook, WebhookVerificationError

from games.models import Delivery
from games.notifications import http_client
from games.notifications.tasks import call_webhook
from tests.support.clients import ok, refusal
from tests.support.contract import check_shape
from tests.support.sweeps import pass_time, sweep


@pytest.fixture
def dialled(monkeypatch):
    addresses = []

    def refuse(address, *_, **__):
        addresses.append(address[0])
        raise ConnectionRefusedError

    monkeypatch.setattr("urllib3.util.connection.create_connection", refuse)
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
    monkeypatch.setattr(http_client, "resolve", lambda host: [private])
    with pytest.raises(http_client.Unreachable, match="not a public address"):
        http_client.post("http://hooks.example/", {}, b"")
    assert dialled == []


def test_the_address_that_was_checked_is_the_one_dialled(hook, monkeypatch):
    answers = iter([["127.0.0.1"]])
    monkeypatch.setattr(http_client, "resolve", lambda host: next(answers))
    assert http_client.post(f"http://hooks.example:{hook.port}/", {}, b"{}").status == 204
    assert hook.calls[0][0]["Host"] == f"hooks.example:{hook.port}"


def test_one_address_that_is_not_allowed_spoils_a_name(hook, monkeypatch, dialled):
    monkeypatch.setattr(http_client, "resolve", lambda host: ["127.0.0.1", "127.0.0.2"])
    with pytest.raises(http_client.Unreachable, match="not a public address"):
        http_client.post("http://hooks.example/", {}, b"")
    assert dialled == []


def test_a_second_address_is_tried(hook, monkeypatch, settings, dialled):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.0/30")]
    monkeypatch.setattr(http_client, "resolve", lambda host: ["127.0.0.1", "127.0.0.2"])
    with pytest.raises(http_client.Unreachable, match="No answer: ConnectionRefusedError"):
        http_client.post("http://hooks.example/", {}, b"")
    assert dialled == ["127.0.0.1", "127.0.0.2"]


@contextmanager
def raw_server(pieces, tls=None):
    """Answers one request with these bytes, a piece at a time. Yields its port."""
    done = threading.Event()

    def answer(listener):
        with suppress(OSError), listener.accept()[0] as plain:
            connection = tls.wrap_socket(plain, server_side=True) if tls else plain
            connection.recv(65536)
            for piece in takewhile(lambda _: not done.wait(0.05), pieces):
                connection.sendall(piece)
            done.wait()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=answer, args=[listener], daemon=True).start()
        try:
            yield listener.getsockname()[1]
        finally:
            done.set()


EARLY_HINTS = b"HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n"
OK = b"HTTP/1.1 200 OK\r\nContent-Length: 999999\r\n\r\n"


def test_interim_responses_are_skipped_and_the_body_is_not_awaited(hook):
    with raw_server([b"HTTP/1.1 100 Continue\r\n\r\n", EARLY_HINTS, EARLY_HINTS + OK]) as port:
        assert http_client.post(f"http://hooks.example:{port}/", {}, b"").status == 200


@pytest.mark.parametrize("piece", [b"H", b"x" * 10_000, EARLY_HINTS], ids=["slow", "long", "hints"])
def test_an_answer_that_never_ends_is_cut_off(hook, monkeypatch, piece):
    monkeypatch.setattr(http_client, "SECONDS", 1)
    with (
        raw_server(repeat(piece)) as port,
        pytest.raises(http_client.Unreachable, match="No HTTP answer"),
    ):
        http_client.post(f"http://hooks.example:{port}/", {}, b"")


def test_https_checks_the_certificate_against_the_name_and_not_the_address(hook, monkeypatch):
    authority, server, client = (
        trustme.CA(),
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
        ssl.create_default_context(),
    )
    authority.issue_cert("hooks.example").configure_cert(server)
    authority.configure_trust(client)
    monkeypatch.setattr(http_client, "_tls", lambda: client)
    with raw_server([OK], server) as port:
        assert http_client.post(f"https://hooks.example:{port}/", {}, b"").status == 200
    with (
        raw_server([OK], server) as port,
        pytest.raises(http_client.Unreachable, match="SSLCertVerificationError"),
    ):
        http_client.post(f"https://other.example:{port}/", {}, b"")


def test_a_draw_offer_goes_only_to_a_webhook_that_names_it(ada, bob, hook):
    match = ada.start(bob)
    sweep()
    (
        ok(bob.post("/webhooks", url=hook.url), 201),
        ok(bob.post("/webhooks", url=hook.url, kinds=["draw_offer"]), 201),
    )
    ok(ada.act(match, "draw", action="offer"))
    sweep()
    assert [body["type"] for body in hook.bodies] == ["draw_offer"]


@pytest.mark.parametrize(
    ("retry_after", "seconds"),
    [("600", 600), ("Sat, 01 Mar 2031 00:10:00 GMT", 600), ("9" * 30, 24 * 3600), ("soon", 15)],
)
def test_retry_after_is_honoured_by_every_delivery_to_that_webhook(
    clock, ada, bob, hook, retry_after, seconds
):
    ok(bob.post("/webhooks", url=hook.url), 201)
    hook.status, hook.headers, calls = 429, {"Retry-After": retry_after}, []
    ada.create("me", bob.seat)
    sweep()
    hook.status = 200
    ada.create("me", bob.seat)
    for wait in (seconds - 1, 21):
        pass_time(clock, wait)
        sweep()
        calls.append(len(hook.calls))
    assert calls == [2 if retry_after == "soon" else 1, 3]
