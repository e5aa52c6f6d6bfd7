from base64 import b64encode
from functools import partial

import pytest
from oauth2_provider.models import DeviceGrant

from accounts.models import User
from accounts.oauth.device import grants
from accounts.tasks import delete_expired
from tests.support.clients import PASSWORD, Caller, at_once, ok, refusal
from tests.support.devices import GRANT_TYPE, Browser, Device

ASK = "/oauth/device_authorization"
CLI = {"client_id": "cuttle-cli"}


def basic(credentials):
    return {"Authorization": b"Basic " + b64encode(credentials)}


def test_the_built_in_app_is_allowed_plays_refreshes_and_is_revoked(anyone, ada):
    device = Device(anyone)
    assert (
        device.link == f"{device.codes['verification_uri']}?user_code={device.codes['user_code']}"
    )
    assert device.codes["device_code"] not in str(DeviceGrant.objects.values().get())
    page = Browser(ada).get(device.link).text
    assert all(
        told in page for told in ("Cuttle command line", "play: ", device.codes["user_code"])
    )
    assert device.error() == "authorization_pending"

    match = device.sign_in(ada).create("me", "bot:easy")

    assert device.error() == "invalid_grant"
    refresh = {"grant_type": "refresh_token", "refresh_token": device.tokens["refresh_token"]}
    refreshed = ok(anyone.http.post("/oauth/token", data={**CLI, **refresh}))
    app = Caller(anyone.http, refreshed["access_token"])
    assert app.view(match)["you"] == 0
    assert ada.all_pages("/me/grants") == [
        {**CLI, "name": "Cuttle command line", "scopes": ["play"]}
    ]
    assert refusal(ada.delete("/apps/cuttle-cli")) == (404, "not_found")
    ok(ada.delete("/me/grants/cuttle-cli"), 204)
    assert app.get("/me").status_code == 401
    assert Device(anyone).error() == "authorization_pending"


def test_a_page_on_any_origin_finds_the_endpoint_and_calls_it(anyone, settings):
    server = ok(anyone.http.get("/.well-known/oauth-authorization-server"))
    assert GRANT_TYPE in server["grant_types_supported"]
    settings.PUBLIC_URL = "http://cuttle.example"
    answer = anyone.http.post(
        server["device_authorization_endpoint"], data=CLI, headers={"Origin": "https://app.example"}
    )
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert ok(answer)["verification_uri"] == "http://cuttle.example/oauth/device"


@pytest.mark.parametrize(
    "terms", [{}, {"redirect_uris": []}, {"redirect_uris": ["https://app.example/back"]}]
)
def test_any_app_may_use_it_and_gets_only_what_was_allowed(anyone, ada, bob, terms):
    app = ok(bob.post("/apps", name="<b>TV</b>", **terms), 201)
    device, browser = Device(anyone, app["client_id"], scope=""), Browser(ada)
    page = browser.get(device.link)
    assert all(told in page.text for told in ("&lt;b&gt;TV", "from bob", "read: "))
    browser.submit(page, allow="on", scope="play")

    assert device.error(**CLI) == "invalid_grant"
    assert ok(device.poll(scope="play", scopes="play"))["scope"] == "read"


@pytest.mark.parametrize("back", ["", "https://app.example/back"])
def test_an_app_with_no_redirect_gets_no_authorization_code(ada, back):
    asked = {**CLI, "response_type": "code", "redirect_uri": back, "code_challenge": "x" * 43}
    assert Browser(ada).get("/oauth/authorize", params=asked).status_code == 400


def test_a_confidential_app_needs_its_secret_at_both_ends(anyone, ada):
    app = ok(ada.post("/apps", name="Chat bot", confidential=True), 201)
    named, secret = {"client_id": app["client_id"]}, (app["client_id"], app["client_secret"])
    assert ok(anyone.http.post(ASK, data=named), 401)["error"] == "invalid_client"
    assert anyone.http.post(ASK, data=named, auth=("cuttle-cli", "")).is_client_error
    codes = ok(anyone.http.post(ASK, data={"scope": "read"}, auth=secret))
    Browser(ada).press("allow", codes["verification_uri_complete"])

    form = {"grant_type": GRANT_TYPE, "device_code": codes["device_code"]}
    poll = partial(anyone.http.post, "/oauth/token")
    assert ok(poll(data={**form, **named}), 401)["error"] == "invalid_client"
    assert poll(data={**form, **named}, auth=("cuttle-cli", "")).is_client_error
    assert ok(poll(data=form, auth=secret))["scope"] == "read"


def test_cancelling_is_final(anyone, ada):
    device, browser = Device(anyone), Browser(ada)
    page = browser.get(device.link)
    assert "Cancelled" in browser.submit(page, cancel="on").text
    assert "has been used" in browser.submit(page, allow="on").text
    assert device.error() == "access_denied"


def test_only_the_pages_own_form_allows(anyone, ada):
    device, browser = Device(anyone), Browser(ada)
    assert browser.get(f"{device.link}&allow=on").status_code == 200
    assert browser.post(device.link, data={"allow": "on"}).status_code == 403
    assert device.error() == "authorization_pending"


def test_a_code_may_be_typed_loosely_but_not_wrongly(anyone, ada):
    code, browser = Device(anyone).codes["user_code"], Browser(ada)

    def enter(typed):
        return browser.get("/oauth/device", params={"user_code": typed})

    for typed in (code.lower(), code.replace("-", ""), f" {code.replace('-', ' ')} "):
        assert code in enter(typed).text
        assert "Allow Cuttle" in enter(typed).text
    for typed in (code[:-1], f"{code}B", "-", "\0", "é" * 500, '"><script>'):
        page = enter(typed)
        assert (page.status_code, "is wrong" in page.text) == (400, True)
        assert "<script>" not in page.text


def test_a_code_expires_and_is_then_pruned(clock, anyone, ada):
    waiting, allowed, browser = Device(anyone), Device(anyone), Browser(ada)
    browser.press("allow", allowed.link)
    page = browser.get(waiting.link)
    clock.shift(waiting.codes["expires_in"])
    delete_expired()
    assert "has expired" in browser.submit(page, allow="on").text
    assert [waiting.error(), allowed.error()] == ["expired_token"] * 2

    clock.shift(3601)
    fresh = Device(anyone)
    delete_expired()
    assert DeviceGrant.objects.get().user_code == fresh.codes["user_code"]


@pytest.mark.parametrize("ending", ["revoked", "new password", "user leaves", "app is deleted"])
def test_a_code_that_is_allowed_but_not_yet_exchanged_ends_as_a_token_would(
    anyone, ada, bob, ending
):
    client_id = ok(bob.post("/apps", name="TV"), 201)["client_id"]
    Device(anyone, client_id).sign_in(ada)
    device = Device(anyone, client_id)
    Browser(ada).press("allow", device.link)
    endings = {
        "revoked": partial(ada.delete, f"/me/grants/{client_id}"),
        "new password": partial(
            ada.put, "/me/password", current_password=PASSWORD, password=PASSWORD
        ),
        "user leaves": partial(ada.delete, "/me"),
        "app is deleted": partial(bob.delete, f"/apps/{client_id}"),
    }
    assert endings[ending]().is_success
    assert device.poll().is_client_error
    assert not DeviceGrant.objects.exists()


def test_an_answer_that_passed_the_session_check_before_a_new_password_is_refused(anyone, ada):
    device, user = Device(anyone), User.objects.get(username="ada")
    ada.put("/me/password", current_password=PASSWORD, password=PASSWORD)
    with pytest.raises(grants.UnusableCode):
        grants.decide(DeviceGrant.objects.get(), user=user, allow=True)
    assert device.error() == "authorization_pending"


@pytest.mark.parametrize(("limit", "bobs"), [("user_code_as", 200), ("user_code", 429)])
def test_past_a_few_guesses_even_the_right_code_is_refused(
    clock, anyone, ada, bob, rate_limits_on, settings, limit, bobs
):
    settings.RATE_LIMITS = {limit: "2/hour"}
    device, browser = Device(anyone), Browser(ada)
    links = ["/oauth/device?user_code=A", "/oauth/device?user_code=E", device.link]
    assert [browser.get(link).status_code for link in links] == [400, 400, 429]
    assert browser.submit(browser.get("/oauth/device"), user_code="A").status_code == 429
    assert Browser(bob).get(device.link).status_code == bobs


def test_an_app_that_asks_too_often_is_told_to_slow_down(clock, anyone, rate_limits_on, settings):
    settings.RATE_LIMITS = {"device_code": "1/hour", "oauth": "2/hour"}
    device = Device(anyone)
    assert ok(anyone.http.post(ASK, data=CLI), 429) == {"error": "slow_down"}
    assert device.error() == "authorization_pending"
    assert ok(device.poll(), 429) == {"error": "slow_down"}


POLL = {**CLI, "grant_type": GRANT_TYPE}


@pytest.mark.parametrize(
    ("path", "sent", "error"),
    [
        (ASK, {}, "invalid_request"),
        (ASK, {"json": CLI}, "invalid_request"),
        (ASK, {"data": CLI, "files": {"a": b"b"}}, "invalid_request"),
        (ASK, {"data": {"scope": "read"}, "params": CLI}, "invalid_request"),
        (ASK, {"data": {"client_id": "nobody"}}, "invalid_request"),
        (ASK, {"data": {"client_id": "\0"}}, "invalid_request"),
        (ASK, {"data": {**CLI, "scope": "account"}}, "invalid_scope"),
        (ASK, {"data": {**CLI, "scopes": "account", "client": "x"}}, "invalid_scope"),
        (ASK, {"data": {"scope": "read"}, "headers": basic(b"\0:x")}, "invalid_request"),
        ("/oauth/token", {"data": POLL}, "invalid_request"),
        ("/oauth/token", {"data": {**POLL, "device_code": ""}}, "invalid_request"),
        ("/oauth/token", {"data": {**POLL, "device_code": "é"}}, "invalid_request"),
        ("/oauth/token", {"data": POLL, "params": {"device_code": "x"}}, "invalid_request"),
        ("/oauth/token", {"data": {**POLL, "device_code": "x", "user": "x"}}, "invalid_grant"),
        ("/oauth/token", {"data": {**POLL, "client_id": "nobody"}}, "invalid_client"),
        *(
            (
                "/oauth/token",
                {"data": {"grant_type": GRANT_TYPE}, "headers": each},
                "invalid_client",
            )
            for each in ({}, basic(b"\0:x"), basic(b"\xff"))
        ),
    ],
)
def test_a_malformed_request_gets_an_oauth_error(anyone, path, sent, error):
    response = anyone.http.post(path, **sent)
    assert (response.is_client_error, response.json()["error"]) == (True, error)


def test_credentials_that_are_not_ascii_get_an_oauth_error(site):
    form, headers = {"grant_type": GRANT_TYPE}, {"Authorization": b"Basic \xe9"}
    answer = site.anyone.http.post("/oauth/token", data=form, headers=headers)
    assert ok(answer, 401)["error"] == "invalid_client"


def test_of_answers_at_once_one_counts_and_of_polls_at_once_one_gets_tokens(site):
    users, device = [site.anyone.sign_up() for _ in range(2)], Device(site.anyone)
    forms = [
        partial(browser.submit, browser.get(device.link), allow="on")
        for browser in map(Browser, users)
    ]
    answers = [each.status_code for each in at_once(*forms)]
    assert sorted(answers) == [200, 400]

    [tokens] = [each.json() for each in at_once(*[device.poll] * 4) if each.status_code != 400]
    me = ok(Caller(site.anyone.http, tokens["access_token"]).get("/me"))
    assert me["user_id"] == users[answers.index(200)].user["user_id"]


def test_a_poll_that_races_a_revocation_leaves_no_token(site):
    ada = site.anyone.sign_up()
    browser = Browser(ada)
    for _ in range(5):
        device = Device(site.anyone)
        browser.press("allow", device.link)
        answers = at_once(device.poll, partial(ada.delete, "/me/grants/cuttle-cli"))
        # The revocation comes after the poll, before it, or between its write and its answer.
        assert [each.status_code for each in answers] in ([200, 204], [400, 404], [400, 204])
        assert ada.all_pages("/me/grants") == []
