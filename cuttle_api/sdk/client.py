"""The calls that most programs need. Answers are the API's own JSON."""

import json
import time
import uuid
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from random import Random
from threading import Event
from typing import Any

import requests

from cuttle_api.sdk._watching import LIVE, updates
from cuttle_api.sdk.connection import Connection, Unreachable, _pauses, _refusal
from cuttle_api.sdk.game import Turn, _Table
from games.rules.values import Json

_POLL_SECONDS = 25
_KEPT_TABLES = 1000


class Client(Connection):
    """Where a method takes a `match`, that is the match as the server last gave it."""

    def become_guest(self, name: str | None = None) -> Json:
        return self._use(self.post("/guests", **{"name": name} if name else {}))

    def sign_up(self, username: str, password: str, **more: Any) -> Json:
        return self._use(self.post("/accounts", username=username, password=password, **more))

    def sign_in(self, username: str, password: str, **more: Any) -> Json:
        """Makes a new token, and leaves it in `token`. Keep that, as a user may have only 1,000."""
        self.token = ""
        self.token = self.post("/tokens", username=username, password=password, **more)["token"]
        return self.me()

    def me(self) -> Json:
        user: Json = self.get("/me")
        return user

    def create_match(self, *seats: str, **terms: Any) -> Json:
        """For example `create_match("me", "bot:easy", ruleset="scuttle")`."""
        once = {"Idempotency-Key": str(uuid.uuid4())}
        body = {"seats": seats, **terms}
        match: Json = self.request("POST", "/matches", body, headers=once, repeatable=True)
        return match

    def match(self, match_id: str) -> Json:
        match: Json = self.get(f"/matches/{match_id}")
        return match

    def matches(self, **filters: Any) -> Iterator[Json]:
        return self.pages("/matches", **filters)

    def join(self, match: Json, invite_code: str | None = None) -> Json:
        return self._act(match, "join", **{"invite_code": invite_code} if invite_code else {})

    def decline(self, match: Json, reason: str | None = None) -> Json:
        return self._act(match, "decline", reason=reason)

    def play(self, match: Json, move: str) -> Json:
        """The move is sent with the match's version, so a retry never plays it twice."""
        return self._act(match, "moves", move=move, version=match["version"])

    def resign(self, match: Json) -> Json:
        return self._act(match, "resign")

    def wait(self, match: Json) -> Json:
        """Returns the match once you have a move to make in it, or it has ended."""
        while not match["legal_moves"] and match["status"] in LIVE:
            # The deal adds nothing to the log, so it does not end a poll for a later version.
            seconds = _POLL_SECONDS if match["status"] == "active" else 1
            match = self.get(f"/matches/{match['id']}", wait=seconds, after=match["version"])
        return match

    def turn(self, match: Json, seconds: float | None = None) -> Turn:
        """What a bot's `choose` takes, for a match in which you must act."""
        if not match["legal_moves"]:
            raise ValueError("You have no move to make in this match.")
        moves = [each["move"] for each in match["legal_moves"]]
        return Turn(match["you"], match["state"], moves, seconds, self._table_of(match), Random())

    def watch(self) -> Iterator[Json]:
        """Each of your live matches and challenges, and then each again whenever it changes.

        It reconnects for ever, and then gives what was missed. So a match may come twice.
        """
        return (match for match in updates(self, Event()) if match)

    def records(
        self,
        since: datetime | str | None = None,
        *,
        until: datetime | str | None = None,
        ruleset: str | None = None,
        rated: bool | None = None,
    ) -> Iterator[Json]:
        """The public records, oldest first. A download that breaks goes on where it stopped."""
        filters = {"until": until, "ruleset": ruleset, "rated": rated}
        given_at_that_time: set[str] = set()
        give_up_at, pauses = None, _pauses()
        while True:
            response = self._call("GET", "/records", {"since": since, **filters}, stream=True)
            try:
                if not response.ok:
                    raise _refusal(response)
                for line in response.iter_lines(2**16):
                    record = json.loads(line)
                    if record["ended_at"] != since:
                        since, given_at_that_time = record["ended_at"], set()
                    if record["id"] not in given_at_that_time:
                        given_at_that_time.add(record["id"])
                        give_up_at = None
                        yield record
            except requests.RequestException as error:
                give_up_at = give_up_at or time.monotonic() + self.patience
                if time.monotonic() >= give_up_at:
                    raise Unreachable(f"The download from {self.server} broke off.") from error
                time.sleep(next(pauses))
            except ValueError:
                raise Unreachable(f"{response.url} does not answer as a Cuttle server.") from None
            else:
                return
            finally:
                response.close()

    def _use(self, answer: Json) -> Json:
        self.token = answer["token"]
        user: Json = answer["user"]
        return user

    def _act(self, match: Json, action: str, **body: Any) -> Json:
        path = f"/matches/{match['id']}/{action}"
        changed: Json = self.request("POST", path, body, repeatable=True)
        return changed

    @cached_property
    def _tables(self) -> dict[str, _Table]:
        return {}

    def _table_of(self, match: Json) -> _Table:
        if table := self._tables.get(match["id"]):
            return table
        cards = self.get(f"/matches/{match['id']}/cards") if match["game"] == "scuttle" else None
        if len(self._tables) >= _KEPT_TABLES:
            self._tables.clear()
        self._tables[match["id"]] = table = _Table.of_match(match, cards)
        return table
