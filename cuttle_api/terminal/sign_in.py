"""The ways in which a command signs in to a server, and what it keeps to stay signed in."""

import hashlib
import json
import os
import sys
import tempfile
import time
import uuid
from argparse import ArgumentParser, Namespace, _MutuallyExclusiveGroup
from getpass import getpass
from pathlib import Path

import platformdirs
from filelock import FileLock

from cuttle_api.sdk import ApiError, Client, Unreachable
from cuttle_api.sdk.connection import DEFAULT_SERVER
from cuttle_api.terminal.drawing import bold, plain
from games.rules.values import Json

CLIENT_ID = "cuttle-cli"
DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
SLOW_DOWN_SECONDS = 5
_LOGIN_ENDINGS = {
    "access_denied": "The sign-in was cancelled.",
    "expired_token": "The code has expired. Run it again for a new one.",
}


def add_arguments(parser: ArgumentParser) -> _MutuallyExclusiveGroup:
    parser.add_argument(
        "--server",
        default=os.environ.get("CUTTLE_SERVER") or DEFAULT_SERVER,
        help="default: CUTTLE_SERVER, or this machine",
    )
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument("--user", help="sign in with a password, and stay signed in")
    ways.add_argument("--login", action="store_true", help="do so in a browser, on any device")
    return ways


class Session:
    """A bot's is kept apart from its author's, who may play it from the same machine."""

    def __init__(self, server: str, command: str, *, is_a_bot: bool = False) -> None:
        self.client, self._command = Client(server, patience=30), command
        folder = Path(platformdirs.user_config_dir("cuttle", appauthor=False))
        name = hashlib.sha256(self.client.server.encode()).hexdigest()[:16] + "-bot" * is_a_bot
        self._token_file, self._login_file = folder / f"{name}.token", folder / f"{name}.login"
        self.is_new, self._is_kept, self._login = False, False, self._kept_login()
        if token := os.environ.get("CUTTLE_TOKEN", "").strip():
            self.client.token = token
        elif self._login:
            self._use_login(self._login)
            self._is_kept = True
        elif self._token_file.is_file():
            self.client.token, self._is_kept = self._token_file.read_text().strip(), True

    def sign_in_as_asked(self, options: Namespace) -> None:
        """The earlier sign-in stays stored until `keep`."""
        if options.user or options.login:
            self.start_afresh()
        if options.user:
            self.client.sign_in(options.user, getpass(), name=self._command, scopes=["play"])
        elif options.login:
            self._use_login({"id": str(uuid.uuid4()), **self._ask_in_a_browser()})
            print(f"Signed in as {plain(self.client.me()['username'])}.", flush=True)

    def start_afresh(self) -> None:
        self.client.token, self.client.renew = "", None
        self._is_kept, self.is_new = False, True

    def keep(self) -> None:
        if not self.is_new:
            return
        if self.client.renew:
            _write(self._login_file, json.dumps(self._login))
            self._token_file.unlink(missing_ok=True)
        else:
            _write(self._token_file, self.client.token)
            self._login_file.unlink(missing_ok=True)
        self._is_kept, self.is_new = True, False

    def forget_if_refused(self, error: ApiError) -> None:
        # A suspended account's token works again once it is reinstated.
        if error.status != 401 or error.is_suspended or not self._is_kept:
            return
        if self.client.renew is None:
            self._token_file.unlink(missing_ok=True)
        elif self._kept_login().get("id") == self._login["id"]:
            self._login_file.unlink(missing_ok=True)

    def _ask_in_a_browser(self) -> Json:
        """The device flow, RFC 8628."""
        try:
            codes = self.client.oauth("device_authorization", client_id=CLIENT_ID, scope="play")
        except ApiError as error:
            if error.status in (403, 404):
                raise ApiError("This server has no --login. Use --user NAME.") from None
            raise
        print(f"Open this on any device: {plain(codes['verification_uri_complete'])}")
        print(f"Check that it shows the code {bold(plain(codes['user_code']))}.", flush=True)
        asking = {"grant_type": DEVICE_GRANT, "device_code": codes["device_code"]}
        interval = codes["interval"]
        while True:
            time.sleep(interval)
            try:
                return self._tokens_for(asking)
            except ApiError as error:
                if error.code == "slow_down":
                    interval += SLOW_DOWN_SECONDS
                elif error.code != "authorization_pending":
                    raise ApiError(_LOGIN_ENDINGS.get(error.code, str(error))) from None

    def _use_login(self, login: Json) -> None:
        self._login = login
        self.client.token, self.client.renew = login["access_token"], self._renew

    def _kept_login(self) -> Json:
        try:
            login: Json = json.loads(self._login_file.read_bytes())
        except (FileNotFoundError, ValueError):
            return {}
        return login

    def _tokens_for(self, grant: dict[str, str]) -> Json:
        tokens = self.client.oauth("token", client_id=CLIENT_ID, **grant)
        return {**tokens, "renew_at": time.time() + tokens["expires_in"] / 2}

    def _renew(self) -> str:
        # A refresh token works only once, and another command may share this one.
        with FileLock(self._login_file.with_suffix(".lock")):
            kept = self._kept_login()
            is_still_kept = kept.get("id") == self._login["id"]
            if is_still_kept:
                self._login = kept
            is_refused = self._login["access_token"] == self.client.token
            if is_refused or time.time() > self._login["renew_at"]:
                self._login |= self._refreshed()
                if is_still_kept:
                    _write(self._login_file, json.dumps(self._login))
        return str(self._login["access_token"])

    def _refreshed(self) -> Json:
        asking = {"grant_type": "refresh_token", "refresh_token": self._login["refresh_token"]}
        try:
            return self._tokens_for(asking)
        except ApiError as error:
            if error.code != "invalid_grant":
                raise Unreachable(str(error)) from None
            raise ApiError("You have been signed out.", "authentication_failed", 401) from None


def exit_with(command: str, error: ApiError, advice: dict[str, str]) -> None:
    """`advice` is by the error's code."""
    more = "" if error.is_suspended else advice.get(error.code, "")
    if isinstance(error, Unreachable) and not error.status:
        more = "Name another with --server."
    sys.exit(f"{command}: {plain(error)} {more}".rstrip())


def _write(path: Path, secret: str) -> None:
    """Whole or not at all, and for its owner alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(secret)
    Path(file.name).replace(path)
