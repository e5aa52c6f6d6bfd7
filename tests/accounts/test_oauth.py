"""With Authlib as the app, against a real server."""

import re
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from authlib.common.security import generate_token
from authlib.integrations.requests_client import OAuth2Session, OAuthError

from tests.support.clients import PASSWORD, Caller, close_code, next_push, ok, refusal

BACK = "https://app.example/back"


class App:
    def __init__(self, site, scope="read play", **terms):
        self.site, self.maker = site, site.anyone.sign_up()
        self.made = ok(
            self.maker.post("/apps", name="<b>Reader</b>", redirect_uris=[BACK], **terms), 201
        )
        self.server = site.anyone.http.get("/.well-known/oauth-authorization-server").json()
        self.client = OAuth2Session(
            self.made["client_id"],
            self.made["client_secret"],
            scope=scope,
            redirect_uri=BACK,
            code_challenge_method="S256",
        )
        self.client.trust_env, self.verifier = False, generate_token(48)

    def ask(self, user, button="allow", edit=lambda url: url):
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
                return answer.headers.get("Location")

            sign_in = browser.get(edit(url)).headers["Location"]
            return submit(
                submit(sign_in, username=user.user["username"], password=PASSWORD), **{button: "on"}
            )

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
    ],
)
def test_no_code_is_given_for_a_refusal_or_an_unsafe_request(site, ada, asking, error):
    back = App(site).ask(ada, **asking)
    told = parse_qs(urlsplit(back or "").query)
    assert ("code" in told, told.get("error", [None])[0]) == (False, error)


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
    ],
)
def test_an_unsafe_redirect_is_not_registered(ada, uri):
    assert refusal(ada.post("/apps", name="App", redirect_uris=[uri])) == (400, "invalid")


@pytest.mark.parametrize(
    "form", [{}, {"grant_type": "password"}, {"grant_type": "refresh_token", "client_id": "\0"}]
)
def test_a_malformed_exchange_gets_an_oauth_error(site, form):
    response = site.anyone.http.post("/oauth/token", data=form)
    assert (response.status_code, "error" in response.json()) == (400, True)
