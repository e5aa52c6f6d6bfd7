import json
import re
import time
from ipaddress import ip_network

import pytest
from django.utils.http import urlsafe_base64_decode
from py_vapid import Vapid02

from games.models import Delivery, PushSubscription
from games.notifications import http_client
from tests.support.clients import eventually, ok, refusal
from tests.support.receivers import PushService
from tests.support.sweeps import pass_time, sweep

PATH = "/me/push-subscriptions"


@pytest.fixture
def service(settings, clock, bob):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    with PushService() as running:
        ok(bob.post(PATH, **running.subscription), 201)
        yield running


@pytest.fixture
def pushed(service, clock):
    def all_that_is_due(after=2):
        sweep(), pass_time(clock, after), sweep()
        bodies, service.calls = service.bodies, []
        return bodies

    return all_that_is_due


def test_a_push_is_signed_and_sealed_names_its_match_and_has_no_card(
    anyone, ada, bob, service, clock
):
    ok(ada.patch("/me", name="Your bank"))
    match = ada.start(bob)
    ada.play(match, "draw"), ok(ada.act(match, "messages", text="I hold the KH"), 201)
    sweep(), pass_time(clock, 2), sweep()

    [(headers, _)] = service.calls
    assert service.bodies == [
        {
            "kind": "your_turn",
            "match_id": match["id"],
            "version": 1,
            "title": "It is your turn",
            "body": "cuttle with ada.",
            "url": f"/match/{match['id']}?as=bob",
            "count": 1,
        }
    ]
    token, key = re.fullmatch(r"vapid t=(.+),k=(.+)", headers["Authorization"]).groups()
    claims = json.loads(urlsafe_base64_decode(token.split(".")[1]))
    assert (key, Vapid02.verify(headers["Authorization"])) == (
        ok(anyone.get("/push-key"))["key"],
        True,
    )
    assert claims["aud"] == f"http://127.0.0.1:{service.port}"
    assert (0 < claims["exp"] - time.time() < 86400, headers["Content-Encoding"]) == (
        True,
        "aes128gcm",
    )


def test_only_the_chosen_kinds_are_pushed_and_only_while_they_apply(ada, bob, pushed):
    match = ada.start(bob)
    ada.play(match, "draw"), bob.play(match, "draw")
    assert pushed() == []
    choices = ok(bob.put("/me/notifications", push=["message"]))
    assert (choices["push"], "your_turn" in choices["email"]) == (["message"], True)
    ada.play(match, "draw"), ok(ada.act(match, "messages", text="Hi"), 201)
    assert [each["title"] for each in pushed()] == ["You have a message"]


@pytest.mark.parametrize(
    ("status", "kept", "retried"), [(410, 0, 0), (404, 0, 0), (400, 1, 0), (503, 1, 1)]
)
def test_a_dead_subscription_is_dropped_and_a_passing_fault_is_retried(
    ada, bob, service, pushed, status, kept, retried
):
    service.status = status
    ada.create("me", bob.seat)
    assert (len(pushed()), PushSubscription.objects.count()) == (1, kept)
    service.status = 201
    assert len(pushed(after=20)) == retried
    assert not Delivery.objects.filter(due_at__isnull=False).exists()


@pytest.mark.parametrize(
    "end",
    [
        lambda bob, eve, given: bob.request("DELETE", PATH, json=given),
        lambda bob, eve, given: bob.request("DELETE", PATH, params={"endpoint": given["endpoint"]}),
        lambda bob, eve, given: bob.delete("/tokens/current"),
        lambda bob, eve, given: bob.delete("/me"),
        lambda bob, eve, given: eve.post(PATH, **given),
    ],
    ids=["by body", "by query", "signing out", "deletion", "another user in that browser"],
)
def test_nothing_is_pushed_once_it_has_ended(ada, bob, eve, service, pushed, end):
    ada.create("me", bob.seat), sweep()
    assert end(bob, eve, service.subscription).is_success
    assert pushed() == []


def test_a_browsers_last_user_does_not_swallow_the_next_ones_push(ada, bob, service, pushed, clock):
    match = ada.start(bob)
    sweep(), pass_time(clock, 1), ok(ada.post(PATH, **service.subscription), 201)
    ada.play(match, "draw"), bob.play(match, "draw")
    assert [each["url"][-3:] for each in pushed()] == ["ada"]


def test_a_message_does_not_replace_a_turn_that_the_service_still_holds(ada, bob, service, clock):
    match = ada.start(bob)
    for action, body in [("moves", {"move": "draw"}), ("messages", {"text": "Hi"}), ("resign", {})]:
        ada.act(match, action, **body), sweep(), pass_time(clock, 2), sweep()
    turn, message, ending = (headers["Topic"] for headers, _ in service.calls)
    assert turn == ending != message
    assert re.fullmatch(r"[\w-]{1,32}", turn)


def test_only_its_owner_can_end_it_and_it_is_exported(bob, eve, service):
    ok(eve.request("DELETE", PATH, json=service.subscription), 204)
    ok(bob.post(PATH, **service.subscription), 201)
    assert [each["endpoint"] for each in ok(bob.get("/me/export"))["push_subscriptions"]] == [
        service.url
    ]


def test_the_oldest_of_too_many_makes_room(bob, service, clock):
    for number in range(20):
        clock.shift(1)
        ok(bob.post(PATH, **{**service.subscription, "endpoint": f"{service.url}{number}"}), 201)
    endpoints = PushSubscription.objects.values_list("endpoint", flat=True)
    assert (len(endpoints), service.url in endpoints) == (20, False)


def test_its_address_passes_the_webhooks_guard(ada, bob, service, pushed, settings, monkeypatch):
    settings.WEBHOOK_NETWORKS = []
    assert refusal(ada.post(PATH, **service.subscription)) == (400, "invalid")
    monkeypatch.setattr(http_client, "resolve", lambda host: ["127.0.0.1"])
    named = {**service.subscription, "endpoint": f"http://push.example:{service.port}/"}
    ok(ada.post(PATH, **named), 201)
    bob.create("me", ada.seat)
    assert pushed() == []
    assert Delivery.objects.get().last_result == "That is not a public address."


@pytest.mark.parametrize("keys", [{"p256dh": "AAAA"}, {"auth": "short"}, {"auth": "é"}])
def test_keys_that_could_not_seal_a_message_are_refused(bob, service, keys):
    given = {**service.subscription, "keys": {**service.subscription["keys"], **keys}}
    assert refusal(bob.post(PATH, **given)) == (400, "invalid")


def test_a_match_that_is_being_looked_at_is_not_pushed(own_site):
    with own_site(CUTTLE_WEBHOOK_NETWORKS="127.0.0.1") as site, PushService() as service:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        watched, hidden, last = (ada.start(bob) for _ in range(3))
        for match in (watched, hidden, last):
            ada.play(match, "draw"), bob.play(match, "draw")
        ok(bob.post(PATH, **service.subscription), 201)

        def pushed_after_a_move_in(*matches):
            for match in matches:
                ada.play(match, "draw")
            eventually(lambda: matches[-1]["id"] in [each["match_id"] for each in service.bodies])
            return {each["match_id"] for each in service.bodies}

        with (
            bob.socket(f"/matches/{watched['id']}") as looking,
            bob.socket(f"/matches/{hidden['id']}?background=true"),
        ):
            looking.recv()
            eventually(lambda: site.shell("print(Viewer.objects.count())") == "1\n")
            pushed_after_a_move_in(watched, hidden)
            assert pushed_after_a_move_in(last) == {hidden["id"], last["id"]}
        ok(ada.act(watched, "resign"))
        eventually(lambda: service.bodies[-1]["kind"] == "match_ended")
