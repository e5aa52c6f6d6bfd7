"""An app that signs in by the device flow, and the browser in which its user answers."""

import re

import httpx

from tests.support.clients import PASSWORD, PATIENCE, Caller, ok

GRANT_TYPE = "urn:ietf:params:oauth:grant-type:device_code"


class Device:
    def __init__(self, anyone, client_id="cuttle-cli", scope="play"):
        self.http, self.client_id = anyone.http, client_id
        form = {"client_id": client_id, "scope": scope}
        self.codes = ok(self.http.post("/oauth/device_authorization", data=form))
        self.link = self.codes["verification_uri_complete"]

    def poll(self, **more):
        form = {"client_id": self.client_id, "device_code": self.codes["device_code"]}
        return self.http.post("/oauth/token", data={"grant_type": GRANT_TYPE, **form, **more})

    def error(self, **more):
        return ok(self.poll(**more), 400)["error"]

    def sign_in(self, user):
        """The whole flow. Returns the app, acting for that user."""
        assert Browser(user).press("allow", self.link).status_code == 200
        self.tokens = ok(self.poll())
        return Caller(self.http, self.tokens["access_token"], user.user)


class Browser(httpx.Client):
    """Signed in as a user, with cookies of its own, over that user's connection."""

    def __init__(self, user):
        super().__init__(
            base_url=user.http.base_url,
            transport=user.http._transport,
            follow_redirects=True,
            trust_env=False,
            timeout=PATIENCE,
        )
        self.submit(self.get("/oauth/device"), username=user.user["username"], password=PASSWORD)

    def submit(self, page, **fields):
        hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text)
        return self.post(page.url, data={**dict(hidden), **fields})

    def press(self, button, link):
        return self.submit(self.get(link), **{button: "on"})
