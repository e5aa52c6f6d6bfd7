"""With Authlib as the app, against a real server."""

import re
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from authlib.common.security import generate_token
from authlib.integrations.requests_client import OAuth2Session, OAuthError

from tests.support.clients import PASSWORD, Caller, at_once, close_code, next_push, ok, refusal

BACK = "https://app.example/back"


class App:
    def __init__(self, site, scope="read play", back=BACK, **terms):
        self.site, self.maker = site, site.anyone.sign_up()
        self.made = ok(
            self.maker.post("/apps", name="<b>Reader</b>", redirect_uris=[back], **terms), 201
        )
        self.server = site.anyone.http.get("/.well-known/oauth-authorization-server").json()
        self.client = OAuth2Session(
            self.made["client_id"],
            self.made["client_secret"],
            scope=scope,
            redirect_uri=back,
            code_challenge_method="S256",
        )
        self.client.trust_env, self.verifier = False, generate_token(48)

    def ask(self, user, button="allow", edit=lambda url: url, **tampered):
        """The user's browser. Returns where it is sent, which it never follows off this server."""
        url, _ = self.client.create_authorization_url(
            self.server["authorization_endpoint"], code_verifier=self.verifier
        )
        with httpx.Client(base_url=self.site.url, trust_env=False) as browser:

            def submit(url, **more):
                self.page = browser.get(url)
                hidden = dict(
                    re.findall(
                        r'type="hidden" name="(\w+)" value="([^"]*)"',
                        self.page.text.replace("&amp;", "&"),
                    )
                )
                answer = (
                    browser.post(url, data={**hidden, **more})
                    if self.page.status_code == 200
                    else self.page
                )
                self.answer = answer
                return answer.headers.get("Location")

            sign_in = browser.get(edit(url)).headers["Location"]
            consent = submit(sign_in, username=user.user["username"], password=PASSWORD)
            return submit(consent, **{button: "on"}, **tampered)

    def exchange(self, back, verifier=None):
        token = self.client.fetch_token(
            self.server["token_endpoint"],
            authorization_response=back,
            code_verifier=verifier or self.verifier,
        )
        return Caller(self.site.anyone.http, token["access_token"])

    def refresh(self, refresh_token):
        token = self.client.refresh_token(self.server["token_endpoint"], refresh_token)
        return Caller(self.site.anyone.http, token["access_token"])

    def post(self, **form):
        form["client_id"] = self.made["client_id"]
        return self.site.anyone.http.post("/oauth/token", data=form)


def query_of(url):
    return parse_qs(urlsplit(url).query)


@pytest.fixture
def ada(site):
    return site.anyone.sign_up()


@pytest.mark.parametrize("confidential", [False, True])
def test_an_app_is_allowed_plays_refreshes_and_is_revoked(site, ada, confidential):
    app = App(site, confidential=confidential)
    first = app.exchange(app.ask(ada))
    assert all(told in app.page.text for told in ("&lt;b&gt;Reader", "read: ", "play: "))
    match = first.create("me", "bot:easy")
    assert refusal(first.post("/tokens")) == (403, "insufficient_scope")

    second = app.refresh(app.client.token["refresh_token"])
    assert (first.get("/me").status_code, second.view(match)["you"]) == (401, 0)
    [grant] = ada.all_pages("/me/grants")
    assert grant["scopes"] == ["play", "read"]
    with second.socket(f"/matches/{match['id']}") as socket:
        next_push(socket)
        ok(ada.delete(f"/me/grants/{grant['client_id']}"), 204)
        assert close_code(socket) == 4401
    with pytest.raises(OAuthError, match="invalid_grant"):
        app.refresh(app.client.token["refresh_token"])


def test_tokens_and_secrets_are_stored_hashed(site, ada):
    app = App(site, scope="read", confidential=True)
    reader = app.exchange(app.ask(ada))
    assert refusal(reader.post("/matches", seats=["me", "open"])) == (403, "insufficient_scope")

    stored = site.cuttle("dumpdata", "oauth2_provider").stdout

    assert app.made["client_id"] in stored
    for secret in (reader.token, app.client.token["refresh_token"], app.made["client_secret"]):
        assert secret not in stored + site.logs()


def test_a_code_needs_its_verifier_and_a_stolen_refresh_token_kills_its_family(site, ada):
    app = App(site)
    back = app.ask(ada)
    with pytest.raises(OAuthError, match="invalid_grant"):
        app.exchange(back, verifier=generate_token(48))
    app.exchange(back)
    stolen = app.client.token["refresh_token"]
    rightful = app.refresh(stolen)
    with pytest.raises(OAuthError, match="invalid_grant"):
        app.refresh(stolen)
    assert rightful.get("/me").status_code == 401


@pytest.mark.parametrize(
    ("asking", "error"),
    [
        ({"button": "cancel"}, "access_denied"),
        ({"edit": lambda url: re.sub("&code_challenge[^&]*", "", url)}, "invalid_request"),
        ({"edit": lambda url: url.replace("=S256", "=plain")}, "invalid_request"),
        ({"edit": lambda url: url.replace("read+play", "account")}, "invalid_scope"),
        ({"edit": lambda url: url.replace("app.example", "other.example")}, None),
        ({"edit": lambda url: url.replace("app.example", "app.example%3A99999")}, None),
    ],
)
def test_no_code_is_given_for_a_refusal_or_an_unsafe_request(site, ada, asking, error):
    app = App(site)
    told = query_of(app.ask(ada, **asking) or "")
    assert ("code" in told, told.get("error", [None])[0]) == (False, error)
    assert told.get("iss") == (error and [app.server["issuer"]])


@pytest.mark.parametrize(
    "asking", [{}, {"button": "cancel"}, {"resource": "faulty"}], ids=["allow", "cancel", "error"]
)
def test_a_form_that_was_altered_sends_nobody_to_an_unregistered_address(site, ada, asking):
    app = App(site)
    for uri in ("https://other.example/", "com.other.app:/back", "ftp://app.example", "https://["):
        assert app.ask(ada, **asking, redirect_uri=uri) is None
        assert (app.answer.status_code, "is faulty" in app.answer.text) == (400, True)


@pytest.mark.parametrize("back", ["com.example.app:/back", "com.example.app://back?from=cuttle"])
def test_a_phone_app_is_answered_at_its_own_scheme(site, ada, back):
    app = App(site, back=back)
    refused = app.ask(ada, edit=lambda url: url.replace("read+play", "account"))
    answers = [refused, app.ask(ada, "cancel"), allowed := app.ask(ada)]
    assert all(each.startswith(back) for each in answers)
    assert [query_of(each)["iss"] for each in answers] == [[app.server["issuer"]]] * 3
    assert ok(app.exchange(allowed).get("/me"))["username"] == ada.user["username"]


@pytest.mark.parametrize(
    ("asked", "given"), [("", "read"), ("+", "read"), ("+read++play+", "read play")]
)
def test_a_blank_scope_is_the_default_one_and_spare_spaces_do_not_count(site, ada, asked, given):
    app = App(site)
    app.exchange(app.ask(ada, edit=lambda url: url.replace("read+play", asked)))
    assert app.client.token["scope"] == given
    refreshed = app.post(
        grant_type="refresh_token", refresh_token=app.client.token["refresh_token"], scope=""
    )
    assert ok(refreshed)["scope"] == given


@pytest.mark.parametrize("button", ["allow", "cancel"])
def test_the_state_comes_back_as_it_was_sent(site, ada, button):
    back = App(site).ask(ada, button, lambda url: re.sub("state=[^&]*", "state=+a%2B++b%26+", url))
    assert query_of(back)["state"] == [" a+  b& "]


def test_a_code_that_is_exchanged_again_revokes_its_own_tokens_and_no_others(site, ada):
    app = App(site)
    elsewhere = app.exchange(app.ask(ada))
    app.exchange(back := app.ask(ada))
    refreshed = app.refresh(app.client.token["refresh_token"])

    with pytest.raises(OAuthError, match="invalid_grant"):
        app.exchange(back, verifier=generate_token(48))
    ok(refreshed.get("/me"))

    with pytest.raises(OAuthError, match="invalid_grant"):
        app.exchange(back)
    assert [each.get("/me").status_code for each in (refreshed, elsewhere)] == [401, 200]
    with pytest.raises(OAuthError, match="invalid_grant"):
        app.refresh(app.client.token["refresh_token"])


def test_exchanges_of_one_code_at_once_leave_no_token(site, ada):
    app = App(site)
    form = {
        "grant_type": "authorization_code",
        "code": query_of(app.ask(ada))["code"][0],
        "code_verifier": app.verifier,
        "redirect_uri": BACK,
    }
    answers = at_once(*[lambda: app.post(**form)] * 4)
    assert sorted(each.status_code for each in answers) in ([200, 400, 400, 400], [400] * 4)
    assert ada.all_pages("/me/grants") == []


@pytest.mark.parametrize("ending", ["a new password", "the app is deleted", "its maker leaves"])
def test_a_grant_ends_with_what_it_rested_on(site, ada, ending):
    app = App(site)
    granted = app.exchange(app.ask(ada))
    {
        "a new password": lambda: ada.put(
            "/me/password", current_password=PASSWORD, password=PASSWORD
        ),
        "the app is deleted": lambda: app.maker.delete(f"/apps/{app.made['client_id']}"),
        "its maker leaves": lambda: app.maker.delete("/me"),
    }[ending]()
    assert granted.get("/me").status_code == 401


@pytest.mark.parametrize(
    "uri",
    [
        "http://app.example",
        "javascript:alert(1)",
        "https://a.example/#x",
        "https://a b",
        "https://[",
        "myapp:/back",
        "app.example:8080/back",
        "com.example.app:/back#x",
    ],
)
def test_an_unsafe_redirect_is_not_registered(ada, uri):
    assert refusal(ada.post("/apps", name="App", redirect_uris=[uri])) == (400, "invalid")


def test_an_app_on_a_server_has_no_scheme_of_its_own(ada):
    made = ada.post("/apps", name="App", redirect_uris=["com.example.app:/back"], confidential=True)
    assert refusal(made) == (400, "invalid")


@pytest.mark.parametrize(
    "form", [{}, {"grant_type": "password"}, {"grant_type": "refresh_token", "client_id": "\0"}]
)
def test_a_malformed_exchange_gets_an_oauth_error(site, form):
    response = site.anyone.http.post("/oauth/token", data=form)
    assert (response.status_code, "error" in response.json()) == (400, True)
