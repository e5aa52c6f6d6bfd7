"""Keeps a bot online."""

import logging
import time
from dataclasses import asdict
from threading import Event

from cuttle_api.sdk._seeking import Seeker
from cuttle_api.sdk._turns import Turns
from cuttle_api.sdk._watching import LIVE, updates
from cuttle_api.sdk.challenges import Accepts, _move_seconds
from cuttle_api.sdk.client import Client
from cuttle_api.sdk.connection import ApiError, Unreachable
from cuttle_api.sdk.game import Bot
from games.rules.values import Json

_logger = logging.getLogger("cuttle_api.sdk")

_IDLE_SECONDS = 300
"""A match in which nothing has happened for so long takes no room, or slow ones would fill it."""


def run_bot(
    choose: Bot,
    client: Client | None = None,
    *,
    description: str | None = None,
    accepts: Accepts | None = None,
    seek: bool = False,
    max_matches: int = 20,
    threads: int = 4,
    stop: Event | None = None,
) -> None:
    """Plays all of a bot account's matches, and answers its challenges.

    Once `stop` is set it takes no new match, and returns when those on a fast clock have ended.
    It logs to `cuttle_api.sdk`, and raises `ApiError` if the server refuses the account.
    """
    client, accepts, stop = client or Client(), accepts or Accepts(), stop or Event()
    if min(max_matches, threads) < 1:
        raise ValueError("A bot needs at least one thread, and room for one match.")
    if seek and (accepts.rated is False or accepts.rivals == "people"):
        raise ValueError("A bot that seeks must accept rated matches against bots.")
    profile = {"description": description} if description is not None else {}
    name = client.patch("/me/bot-profile", accepts=asdict(accepts), **profile)["username"]
    _logger.info("%s is online. Challenge it at %s/player/%s", name, client.server, name)
    turns = Turns(client, choose, threads)
    try:
        _Host(client, turns, accepts, max_matches, stop).run(seek)
    finally:
        turns.close()


class _Host:
    def __init__(
        self, client: Client, turns: Turns, accepts: Accepts, max_matches: int, stop: Event
    ) -> None:
        self.client, self.turns, self.accepts = client, turns, accepts
        self.max_matches, self.stop = max_matches, stop
        self.seeker = Seeker(client, accepts)
        self.live: dict[str, Json] = {}
        self.changed_at: dict[str, float] = {}
        self.unanswered: dict[str, Json] = {}

    def run(self, seek: bool) -> None:
        for match in updates(self.client):
            if match:
                self.note(match)
            try:
                self.answer()
                if self.stop.is_set():
                    self.seeker.withdraw()
                elif seek and len(self.busy_with()) < self.max_matches:
                    self.seeker.step()
            except ApiError as error:
                if error.status == 401:
                    raise
                _logger.warning("%s", error)
            # Only in a quiet moment, when every match that has just begun is known.
            if self.stop.is_set() and not match and not any(map(_is_fast, self.live.values())):
                return

    def note(self, match: Json) -> None:
        match_id, known = match["id"], self.live.get(match["id"])
        if match["you"] is None or (known and known["revision"] > match["revision"]):
            return
        self.turns.update(match)
        self.seeker.update(match)
        if match["status"] not in LIVE:
            for matches in (self.live, self.changed_at, self.unanswered):
                matches.pop(match_id, None)
            if known and match["result"]:
                _logger.info("%s: %s", _title(match), match["result"]["summary"])
            return
        self.live[match_id], self.unanswered[match_id] = match, match
        if known and known["revision"] < match["revision"]:
            self.changed_at[match_id] = time.monotonic()
        if match["status"] == "active" and (not known or known["status"] == "waiting"):
            _logger.info("Playing %s: %s/match/%s", _title(match), self.client.server, match_id)

    def answer(self) -> None:
        """A challenge or a draw offer. One that met an outage is answered at the next call."""
        for match_id, match in list(self.unanswered.items()):
            try:
                if _is_challenge(match):
                    self.answer_challenge(match)
                elif _is_offered_a_draw(match) and not match["legal_moves"]:
                    # In its own turn, its move declines.
                    self.client.post(f"/matches/{match_id}/draw", action="decline")
            except Unreachable:
                raise
            except ApiError as error:
                if error.status != 409:
                    _logger.warning("%s: %s", _title(match), error)
            del self.unanswered[match_id]

    def answer_challenge(self, match: Json) -> None:
        is_busy = self.stop.is_set() or len(self.busy_with()) >= self.max_matches
        if reason := self.accepts.objection_to(match) or ("busy" if is_busy else None):
            self.client.decline(match, reason)
            _logger.info("Declined %s: %s", _title(match), reason)
        else:
            self.client.join(match)
            self.changed_at[match["id"]] = time.monotonic()

    def busy_with(self) -> list[str]:
        since = time.monotonic() - _IDLE_SECONDS
        return [match_id for match_id, at in self.changed_at.items() if at > since]


def _is_challenge(match: Json) -> bool:
    return (match["status"], match["seats"][match["you"]]["status"]) == ("waiting", "challenge")


def _is_offered_a_draw(match: Json) -> bool:
    return match["you"] in (match["draw_offer"] or {}).get("waiting_for", ())


def _is_fast(match: Json) -> bool:
    return match["status"] == "active" and _move_seconds(match["clock"]) <= _IDLE_SECONDS


def _title(match: Json) -> str:
    # Usernames are plain ASCII. Names are not, and could steer a terminal.
    others = [seat for seat in match["seats"] if seat["seat"] != match["you"] and seat["kind"]]
    rivals = ", ".join(seat["username"] for seat in others)
    return f"{'rated ' * match['rated']}{match['ruleset']} with {rivals or 'nobody'}"
