import uuid

import pytest

from accounts.rate_limits import network_of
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
