import uuid

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.http import Http404
from django.urls import URLResolver, get_resolver

from cuttle_api.core.rate_limits import network_of
from cuttle_api.core.views import ApiView
from tests.support.clients import PASSWORD, refusal

CALLS = {
    "sign_up": lambda ada: ada.post("/accounts", username=uuid.uuid4().hex[:9], password=PASSWORD),
    "guest": lambda ada: ada.post("/guests"),
    "sign_in": lambda ada: ada.post("/tokens", username=uuid.uuid4().hex[:9], password="x"),
    "sign_in_as": lambda ada: ada.post("/tokens", username="ADA", password="x"),
    "account": lambda ada: ada.patch("/me", name="Ada"),
    "invitation": lambda ada: ada.get("/invites/guess"),
    "new_match": lambda ada: ada.post("/matches", seats=["me", "invite"]),
    "move": lambda ada: ada.send_move({"id": uuid.uuid4()}, "draw"),
}


@pytest.mark.parametrize("limit", CALLS)
def test_past_a_limit_the_answer_is_json_with_a_time_to_wait(ada, rate_limits_on, settings, limit):
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, limit: "2/hour"}

    first, second, third = (CALLS[limit](ada) for _ in range(3))

    assert 429 not in (first.status_code, second.status_code)
    assert refusal(third) == (429, "throttled")
    assert 0 < int(third.headers["Retry-After"]) <= 3600


def test_one_users_limit_is_not_anothers(ada, bob, rate_limits_on, settings):
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "new_match": "1/hour"}
    assert [CALLS["new_match"](each).status_code for each in (ada, bob, ada)] == [201, 201, 429]


def test_an_ipv6_subscriber_counts_as_one():
    assert network_of("2001:db8::1") == network_of("2001:db8::ffff") != network_of("2001:db9::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1")


def test_a_typing_mistake_uses_up_no_sign_up(anyone, rate_limits_on, settings):
    settings.RATE_LIMITS = {"sign_up": "1/hour"}
    tries = [
        anyone.post("/accounts", username="ada", password=each) for each in ("a", "b", PASSWORD)
    ]
    assert [each.status_code for each in tries] == [400, 400, 201]


def views(patterns):
    for each in patterns:
        yield from views(each.url_patterns) if isinstance(each, URLResolver) else [each]


API_VIEWS = {
    view
    for each in views(get_resolver().url_patterns)
    if issubclass(view := getattr(each.callback, "view_class", object), ApiView)
}


def test_every_api_method_declares_a_limit_that_exists(settings):
    assert len(API_VIEWS) > 40
    for view in API_VIEWS:
        methods = set(view().allowed_methods) - {"HEAD", "OPTIONS"}
        assert set(getattr(view, "rate_limits", ())) == set(view.scopes) == methods, view
        assert {limit.name for limit in view.rate_limits.values()} <= set(settings.RATE_LIMITS)


def test_with_no_allowance_every_route_but_the_probes_answers_429(
    ada, rf, rate_limits_on, settings
):
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, "0/hour")
    unlimited = set()
    for route in views(get_resolver().url_patterns):
        view = getattr(route.callback, "view_class", None)
        for method in view.scopes if view in API_VIEWS else ["GET"]:
            request = rf.generic(method, "/", headers={**ada.headers, "Host": "localhost"})
            request.session = SessionStore()
            try:
                is_limited = route.callback(request).status_code == 429
            except Http404:
                is_limited = False
            if not is_limited:
                unlimited.add(str(route.pattern))
    assert unlimited == {"healthz", "readyz", "metrics"}


def test_a_clock_that_is_set_back_stretches_no_window(clock, ada, rate_limits_on, settings):
    settings.RATE_LIMITS = {"read": "1/minute"}
    assert [ada.get("/me").status_code for _ in range(2)] == [200, 429]
    clock.shift(-3600)
    assert ada.get("/me").status_code == 200
