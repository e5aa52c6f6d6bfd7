"""Any server's public API, and the token that is kept for it."""

import hashlib
import os
import time
from pathlib import Path
from typing import Any

import platformdirs
import requests

ATTEMPTS = 8


class ApiError(Exception):
    def __init__(self, detail: str, code: str = "", is_suspended: bool = False) -> None:
        super().__init__(detail)
        self.code, self.is_suspended = code, is_suspended


class Server:
    def __init__(self, address: str) -> None:
        self.address = (address if "://" in address else f"https://{address}").rstrip("/")
        folder = Path(platformdirs.user_config_dir("cuttle", appauthor=False))
        digest = hashlib.sha256(self.address.encode()).hexdigest()[:16]
        self._token_file = folder / f"{digest}.token"
        kept = self._token_file.read_text().strip() if self._token_file.is_file() else ""
        self.token = os.environ.get("CUTTLE_TOKEN") or kept
        self._session, self._has_answered = requests.Session(), False

    def keep_token(self, token: str) -> None:
        self.token = token
        self._token_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._token_file.touch(mode=0o600)
        self._token_file.write_text(token)

    def call(
        self, method: str, path: str, headers: dict[str, str] | None = None, **body: Any
    ) -> Any:
        """Tries again through an outage, so send only what is safe to repeat."""
        headers = {
            **(headers or {}),
            **({"Authorization": f"Bearer {self.token}"} if self.token else {}),
        }
        for attempt in range(ATTEMPTS if self._has_answered else 1):
            time.sleep(attempt)
            try:
                url = f"{self.address}/api/v1{path}"
                response = self._session.request(
                    method, url, json=body or None, headers=headers, timeout=40
                )
            except requests.RequestException:
                continue
            if response.status_code < 500:
                self._has_answered = True
                return self._read(response)
        raise ApiError(f"Can't reach {self.address}. Is it running? Name another with --server.")

    def _read(self, response: requests.Response) -> Any:
        try:
            return _answer_in(response)
        except ApiError as error:
            is_kept = self.token and not os.environ.get("CUTTLE_TOKEN")
            # A suspended account's token works again once it is reinstated.
            if response.status_code == 401 and is_kept and not error.is_suspended:
                self._token_file.unlink(missing_ok=True)
            raise


def _answer_in(response: requests.Response) -> Any:
    try:
        answer: Any = response.json() if response.content else None
        if response.ok:
            return answer
        [error, *_] = answer["errors"]
        raise ApiError(error["detail"], error["code"], bool(error.get("suspended")))
    except (ValueError, LookupError, TypeError):
        raise ApiError(f"{response.url} does not answer as a Cuttle server.") from None
