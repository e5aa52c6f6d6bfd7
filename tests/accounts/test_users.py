import pytest
from django.test import Client

from accounts.models import User
from accounts.services.users import set_suspended
from tests.support.clients import PASSWORD, Caller, ok, refusal


def test_signing_up_gives_a_token_with_every_scope(anyone):
    ada = anyone.sign_up("Ada", email="ada@example.org")
    me = ok(ada.get("/me"))
    assert me == ada.user
    assert (me["username"], me["name"], me["kind"]) == ("Ada", "Ada", "user")
    assert me["scopes"] == ["read", "play", "account"]


@pytest.mark.parametrize("username", ["ada", "ADA", "easy", "Expert", "guest-1", "deleted-1"])
def test_a_username_that_is_taken_or_reserved_is_refused(anyone, ada, username):
    response = anyone.post("/accounts", username=username, password=PASSWORD)
    assert refusal(response) == (400, "username_taken")


@pytest.mark.parametrize("username", ["a", "x" * 31, "a b", "\u0430da", "-ada", "<b>", "a\nb"])
def test_a_malformed_username_is_refused(anyone, username):
    response = anyone.post("/accounts", username=username, password=PASSWORD)
    assert (response.status_code, response.json()["errors"][0]["attr"]) == (400, "username")


@pytest.mark.parametrize("password", ["short", "password", "x" * 257])
def test_a_poor_password_is_refused(anyone, password):
    response = anyone.post("/accounts", username="ada", password=password)
    assert (response.status_code, response.json()["errors"][0]["attr"]) == (400, "password")


def test_extra_fields_never_reach_the_account(anyone):
    ada = anyone.sign_up("ada", kind="builtin_bot", is_staff=True, user_id="1")
    assert ada.user["kind"] == "user"


def test_a_guests_name_is_for_display_alone(anyone, ada):
    guest = anyone.guest(name="ada")
    assert (guest.user["name"], guest.user["kind"]) == ("ada", "guest")
    assert guest.user["username"].startswith("guest-")


@pytest.mark.parametrize("name", ["a\r\nb", "\u202eada", "x" * 61])
def test_a_name_is_one_short_line(anyone, name):
    assert anyone.post("/guests", name=name).status_code == 400


def test_a_guest_who_claims_the_account_keeps_its_id_and_matches(anyone):
    guest = anyone.guest()
    match = guest.create("me", "bot:easy")

    claimed = ok(guest.post("/me/claim", username="grace", password=PASSWORD))

    assert (claimed["user_id"], claimed["kind"]) == (guest.user["user_id"], "user")
    assert guest.view(match)["seats"][0]["username"] == "grace"
    ok(anyone.post("/tokens", username="grace", password=PASSWORD), 201)
    again = guest.post("/me/claim", username="other", password=PASSWORD)
    assert refusal(again) == (409, "not_a_guest")


def test_a_failed_claim_leaves_the_guest_as_it_was(anyone, ada):
    guest = anyone.guest()
    response = guest.post("/me/claim", username="ADA", password=PASSWORD)
    assert refusal(response) == (400, "username_taken")
    assert ok(guest.get("/me")) == guest.user


def test_only_a_token_with_the_account_scope_sees_the_address(anyone):
    ada = anyone.sign_up(email="ada@example.org")
    assert ok(ada.get("/me"))["email"] == "ada@example.org"
    assert ok(ada.with_scopes("play").get("/me"))["email"] is None


@pytest.mark.parametrize(
    "name",
    ["\u200b", "\u3164", "\u2800 \uffa0", "\u115f\u1160", "\u200d\ufe0f", "\xad", "\U000e0041"],
)
def test_a_name_that_shows_nothing_is_none(anyone, ada, name):
    guest = anyone.guest(name=name).user
    assert (guest["name"], ok(ada.patch("/me", name=name))["name"]) == (guest["username"], "ada")
    User.objects.update(name=name)
    assert ok(anyone.get("/users/ada"))["name"] == "ada"


@pytest.mark.parametrize(
    "name",
    ["李", "김", "क्\u200dष", "علی\u200cرضا", "ᠮᠣᠩᠭᠣᠯ", "⠁⠙⠁", "👩\u200d🚀", "\U0001fae9", "7"],  # noqa: RUF001
)
def test_a_real_name_in_any_script_is_kept(ada, name):
    assert ok(ada.patch("/me", name=name))["name"] == name


def test_only_the_right_token_or_password_is_told_of_a_suspension(anyone, ada):
    def told(response):
        return (*refusal(response), response.json()["errors"][0].get("suspended"))

    set_suspended(user=User.objects.get(username="ada"), suspended=True)
    assert told(ada.get("/me")) == (401, "authentication_failed", True)
    assert told(Caller(anyone.http, "cuttle_guess").get("/me")) == (
        401,
        "authentication_failed",
        None,
    )
    for password, suspended in [(PASSWORD, True), ("guess", None)]:
        assert told(anyone.post("/tokens", username="ada", password=password)) == (
            401,
            "invalid_credentials",
            suspended,
        )
        page = Client(SERVER_NAME="localhost").post(
            "/oauth/sign-in", {"username": "ada", "password": password}
        )
        assert ("suspended" in page.text) == bool(suspended)


@pytest.mark.parametrize(
    "way", ["the page's button", "the client", "the client, with a dead token"]
)
def test_signing_out_ends_the_oauth_session(ada, way):
    browser = Client(SERVER_NAME="localhost")
    browser.post("/oauth/sign-in", {"username": "ada", "password": PASSWORD})
    assert "Signed in as" in browser.get("/oauth/sign-in").text
    if way == "the page's button":
        browser.post("/oauth/sign-out")
    else:
        dead = {"Authorization": "Bearer cuttle_dead"}
        browser.delete("/api/v1/tokens/current", headers=dead if "dead" in way else ada.headers)
    assert browser.get("/oauth/authorize").url.startswith("/oauth/sign-in")
