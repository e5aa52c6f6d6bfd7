"""Eve owns the app. Nothing but our own loopback servers is ever dialled."""

import math
from unittest import mock

import pytest
from django.utils import timezone
from standardwebhooks import Webhook

from accounts.models import User
from accounts.services.users import set_suspended
from cuttle_api.celery import app as celery
from cuttle_api.monitoring.backlog import overdue_work
from games.models import Delivery
from games.notifications import app_calls, http_client
from games.notifications.tasks import delete_old_rows, sweep_notices
from tests.support.clients import PASSWORD, ok, refusal
from tests.support.contract import check_shape
from tests.support.devices import Device
from tests.support.receivers import Hook
from tests.support.sweeps import pass_time, sweep

DAY = 24 * 3600


class App:
    def __init__(self, owner, url, **terms):
        self.client_id = ok(owner.post("/apps", name="App"), 201)["client_id"]
        self.webhooks = f"/apps/{self.client_id}/webhooks"
        self.made = ok(owner.post(self.webhooks, url=url, **terms), 201)
        self.webhook = f"{self.webhooks}/{self.made['id']}"

    def sign_in(self, user, scope="read"):
        self.device = Device(user, self.client_id, scope)
        return self.device.sign_in(user)

    def oauth(self, endpoint, **form):
        form["client_id"] = self.client_id
        return self.device.http.post(f"/oauth/{endpoint}", data=form)

    def refresh(self):
        token = self.device.tokens["refresh_token"]
        return self.oauth("token", grant_type="refresh_token", refresh_token=token)


@pytest.fixture
def app(clock, eve, hook, monkeypatch):
    monkeypatch.setattr(app_calls, "TURN_SECONDS", math.inf)
    return App(eve, hook.url)


def told(hook):
    """Each call's kind, and the name of the user whom it is for."""
    calls = [(body["type"], User.objects.get(id=body["data"]["user_id"])) for body in hook.bodies]
    return sorted((kind, user.username) for kind, user in calls)


def suspend(username):
    set_suspended(user=User.objects.get(username=username), suspended=True)


def queued_tasks():
    """What one sweep queues, to be run by the test."""
    tasks = []
    with mock.patch.object(celery.Task, "delay", lambda task, *given: tasks.append((task, given))):
        sweep_notices()
    return tasks


def test_one_address_gets_signed_notices_for_each_user_who_granted_the_app(
    app, ada, bob, eve, hook
):
    app.sign_in(ada, "play")
    as_bob = app.sign_in(bob)
    app.sign_in(bob, "play")
    for user, rival in ((ada, bob), (bob, ada), (ada, eve)):
        user.create("me", rival.seat)
    sweep()

    assert told(hook) == [("challenge", "ada"), ("challenge", "bob")]
    bodies = [Webhook(app.made["secret"]).verify(body, headers) for headers, body in hook.calls]
    [for_bob] = [each for each in bodies if each["data"]["user_id"] == bob.user["user_id"]]
    check_shape("WebhookCall", for_bob)
    [item] = as_bob.all_pages("/me/feed")
    assert for_bob == {
        "type": item["kind"],
        "timestamp": item["at"],
        "data": {"user_id": bob.user["user_id"], "match_id": item["match_id"], "version": 0},
    }


def test_a_grant_to_another_app_of_the_same_owner_does_not_count(app, ada, bob, eve, hook):
    with Hook() as other:
        App(eve, other.url).sign_in(bob)
        ada.create("me", bob.seat)
        sweep()
    assert (told(hook), told(other)) == ([], [("challenge", "bob")])


def test_only_a_grant_of_play_tells_of_a_message(ada, bob, eve, hook):
    app, match = App(eve, hook.url, kinds=["message"]), ada.start(bob)
    app.sign_in(ada, "play"), app.sign_in(bob, "read")
    for writer in (ada, bob):
        ok(writer.act(match, "messages", text="Hi"), 201)
    sweep()
    assert told(hook) == [("message", "ada")]
    assert len(eve.all_pages(f"{app.webhook}/deliveries")) == 1


ENDINGS = {
    "revoked": lambda app, bob, **_: ok(bob.delete(f"/me/grants/{app.client_id}"), 204),
    "a new password": lambda bob, **_: bob.put(
        "/me/password", current_password=PASSWORD, password=PASSWORD
    ),
    "the user leaves": lambda bob, **_: ok(bob.delete("/me"), 204),
    "the user is suspended": lambda **_: suspend("bob"),
    "the app signs out": lambda as_bob, **_: ok(as_bob.delete("/tokens/current"), 204),
    "the app revokes": lambda app, **_: app.oauth(
        "revoke", token=app.device.tokens["refresh_token"]
    ),
    "a refresh token is reused": lambda app, **_: (app.refresh(), app.refresh()),
    "lapsed": lambda clock, **_: pass_time(clock, 180 * DAY + 3600),
    "the app is deleted": lambda app, eve, **_: ok(eve.delete(f"/apps/{app.client_id}"), 204),
    "the owner leaves": lambda eve, **_: ok(eve.delete("/me"), 204),
    "the owner is suspended": lambda **_: suspend("eve"),
    "the webhook is deleted": lambda app, eve, **_: ok(eve.delete(app.webhook), 204),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_calls_stop_with_the_grant_and_so_do_those_that_wait(
    app, clock, ada, bob, eve, hook, ending
):
    as_bob, hook.status = app.sign_in(bob), 500
    ada.create("me", bob.seat)
    sweep()
    ada.create("me", bob.seat)

    ENDINGS[ending](app=app, clock=clock, bob=bob, eve=eve, as_bob=as_bob)
    pass_time(clock, 60)
    sweep()

    assert len(hook.calls) == 1
    assert not Delivery.objects.filter(webhook__isnull=False, due_at__isnull=False).exists()


def test_one_users_revoking_leaves_the_others_and_is_no_failure(app, ada, bob, eve, hook):
    app.sign_in(ada), app.sign_in(bob)
    ada.create("me", bob.seat), bob.create("me", ada.seat)
    [(task, arguments)] = queued_tasks()
    ok(bob.delete(f"/me/grants/{app.client_id}"), 204)
    task(*arguments)

    assert told(hook) == [("challenge", "ada")]
    results = {each["last_result"] for each in eve.all_pages(f"{app.webhook}/deliveries")}
    assert results == {"HTTP 204", "No longer granted."}
    assert eve.all_pages(app.webhooks)[0]["failing_since"] is None


def test_a_grant_counts_for_as_long_as_it_can_be_refreshed(app, clock, ada, bob, hook):
    as_bob = app.sign_in(bob)
    pass_time(clock, 180 * DAY + 3599)
    ada.create("me", bob.seat)
    sweep()
    assert (as_bob.get("/me").status_code, told(hook)) == (401, [("challenge", "bob")])
    ok(app.refresh())


def test_it_is_retried_paused_and_switched_off_like_a_users(app, clock, ada, bob, eve, hook):
    app.sign_in(bob)
    ada.create("me", bob.seat), ada.create("me", bob.seat)
    hook.headers, calls = {"Retry-After": "600"}, []
    for hook.status, seconds in ((429, 0), (429, 599), (410, 1)):
        pass_time(clock, seconds)
        sweep()
        calls.append(len(hook.calls))
    assert (calls, eve.all_pages(app.webhooks)[0]["active"]) == ([1, 1, 2], False)

    ok(eve.patch(app.webhook, active=True))
    ada.create("me", bob.seat)
    sweep()
    assert len(hook.calls) == 3


def test_a_slow_address_with_a_backlog_takes_one_task_and_holds_up_nobody(
    app, ada, bob, eve, hook, monkeypatch
):
    app.sign_in(bob)
    for _ in range(10):
        ada.create("me", bob.seat)
    [(task, arguments)] = queued_tasks()
    post, meanwhile = http_client.post, []

    def while_the_first_call_waits(*call):
        monkeypatch.setattr(http_client, "post", post)
        ada.create("me", bob.seat)
        task(*arguments)
        sweep()
        meanwhile.extend([len(hook.calls), len(other.calls)])
        return post(*call)

    with Hook() as other:
        App(eve, other.url).sign_in(bob)
        ok(bob.post("/webhooks", url=other.url), 201)
        monkeypatch.setattr(http_client, "post", while_the_first_call_waits)
        task(*arguments)
    assert (meanwhile, len(hook.calls)) == ([0, 2], 11)


def test_a_turn_ends_and_a_dead_workers_lease_runs_out(app, clock, ada, bob, hook, monkeypatch):
    monkeypatch.setattr(app_calls, "TURN_SECONDS", 0)
    app.sign_in(bob)
    ada.create("me", bob.seat), ada.create("me", bob.seat)
    User.objects.get(username="eve").webhooks.update(leased_until=timezone.now() + app_calls.LEASE)
    calls = []
    for seconds in (59, 1, 0):
        pass_time(clock, seconds)
        sweep()
        calls.append(len(hook.calls))
    assert calls == [0, 1, 2]


def test_a_backlog_alarms_no_operator_and_is_dropped_in_the_end(app, clock, ada, bob):
    app.sign_in(bob)
    ada.create("me", bob.seat)
    queued_tasks()
    left = []
    for seconds in (4 * DAY, 1):
        pass_time(clock, seconds)
        assert {each.work: each.items for each in overdue_work()}["deliveries"] == 0
        delete_old_rows()
        left.append(Delivery.objects.count())
    assert left == [1, 0]


def test_it_is_kept_apart_from_its_owners_own_and_exported(app, eve, hook):
    own = ok(eve.post("/webhooks", url=hook.url), 201)
    [listed], exported = eve.all_pages(app.webhooks), ok(eve.get("/me/export"))

    assert {**listed, "secret": app.made["secret"]} == app.made != listed
    assert exported["app_webhooks"] == [{"client_id": app.client_id, **listed}]
    assert exported["webhooks"] == eve.all_pages("/webhooks")
    assert [each["id"] for each in exported["webhooks"]] == [own["id"]]
    for path in (f"/webhooks/{listed['id']}", f"{app.webhooks}/{own['id']}"):
        assert refusal(eve.delete(path)) == (404, "not_found")


def test_an_app_may_have_three_at_sound_addresses(app, eve, hook):
    assert refusal(eve.post(app.webhooks, url="ftp://a.example")) == (400, "invalid")
    assert refusal(eve.post("/apps/cuttle-cli/webhooks", url=hook.url)) == (404, "not_found")
    answers = [eve.post(app.webhooks, url=hook.url) for _ in range(3)]
    assert [each.status_code for each in answers] == [201, 201, 409]


def test_the_address_is_checked_at_each_call(app, ada, bob, eve, hook, settings):
    settings.WEBHOOK_NETWORKS = []
    app.sign_in(bob)
    ada.create("me", bob.seat)
    sweep()
    [delivery] = eve.all_pages(f"{app.webhook}/deliveries")
    assert (hook.calls, delivery["last_result"]) == ([], "That is not a public address.")
