"""Keeps a bot in one rated match against another bot."""

import random
import time
from contextlib import suppress

from cuttle_api.sdk._watching import LIVE
from cuttle_api.sdk.challenges import Accepts
from cuttle_api.sdk.client import Client
from cuttle_api.sdk.connection import ApiError
from games.rules.values import Json

LOBBY_SECONDS = 10
"""How long it waits for someone else's bot, before it takes on a built-in one."""
PAUSE_SECONDS = 60
MOVE_SECONDS = 30


class Seeker:
    def __init__(self, client: Client, accepts: Accepts) -> None:
        self._client = client
        self._terms = {
            "ruleset": accepts.rulesets[0],
            "rated": True,
            "visibility": "public",
            "clock": {"per_move": max(MOVE_SECONDS, accepts.min_move_seconds)},
        }
        self._match: Json | None = None
        self._next_step_at = 0.0

    def update(self, match: Json) -> None:
        own = self._match
        if own and own["id"] == match["id"] and own["revision"] <= match["revision"]:
            self._match = match if match["status"] in LIVE else None
            if match["status"] == "finished":
                self._next_step_at = 0

    @property
    def is_playing(self) -> bool:
        return self._match is not None and self._match["status"] == "active"

    def step(self) -> None:
        if time.monotonic() < self._next_step_at:
            return
        self._next_step_at = time.monotonic() + PAUSE_SECONDS  # If it is refused.
        if self._match and self.is_playing:
            # A socket never tells of a match that began and ended while it was down.
            self.update(self._client.match(self._match["id"]))
            return
        if self._match is None:
            self._match = self._client.post("/lobby/pair", rivals="bots", **self._terms)
        elif self.withdraw():
            level = random.SystemRandom().choice(list(self._client.pages("/bots")))["username"]
            self._match = self._client.create_match("me", f"bot:{level}", **self._terms)
        self._next_step_at = time.monotonic() + LOBBY_SECONDS

    def withdraw(self) -> bool:
        """False if it had no offer, or a rival took it first."""
        if self._match is None or self._match["status"] != "waiting":
            return False
        match_id = self._match["id"]
        with suppress(ApiError):
            self._client.post(f"/matches/{match_id}/leave")
            self._match = None
            return True
        self.update(self._client.match(match_id))
        return False
