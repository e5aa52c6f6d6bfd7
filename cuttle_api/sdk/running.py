"""Keeps a bot online."""

import logging
import time
from dataclasses import asdict
from queue import Empty, SimpleQueue
from threading import Event, Thread

from cuttle_api.sdk._seeking import Seeker
from cuttle_api.sdk._turns import Turns
from cuttle_api.sdk._watching import LIVE, updates
from cuttle_api.sdk.challenges import Accepts, _move_seconds
from cuttle_api.sdk.client import Client
from cuttle_api.sdk.connection import ApiError, Unreachable
from cuttle_api.sdk.game import Bot
from games.rules.values import Json

_logger = logging.getLogger("cuttle_api.sdk")

_News = SimpleQueue[Json | Exception | None]
"""A changed match, what ended the listening, or None for a socket that is up and quiet."""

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
    turns, done, news = Turns(client, choose, threads), Event(), _News()
    # On a thread of its own, so that no call that is being tried again keeps a turn waiting.
    Thread(target=_listen, args=(client, turns, news, done), daemon=True).start()
    try:
        _Host(client, accepts, max_matches, stop).run(news, seek)
    finally:
        done.set()
        turns.close()


def _listen(client: Client, turns: Turns, news: _News, done: Event) -> None:
    revisions: dict[str, int] = {}
    try:
        for match in updates(client, done):
            if match is None:
                news.put(None)
            elif match["you"] is not None and match["revision"] >= revisions.get(match["id"], 0):
                revisions[match["id"]] = match["revision"]
                if match["status"] not in LIVE:
                    del revisions[match["id"]]
                turns.update(match)
                news.put(match)
    except Exception as error:
        news.put(error)


class _Host:
    """Answers challenges and draw offers, and seeks."""

    def __init__(self, client: Client, accepts: Accepts, max_matches: int, stop: Event) -> None:
        self.client, self.accepts = client, accepts
        self.max_matches, self.stop = max_matches, stop
        self.seeker = Seeker(client, accepts)
        self.live: dict[str, Json] = {}
        self.changed_at: dict[str, float] = {}
        self.unanswered: dict[str, Json] = {}

    def run(self, news: _News, seek: bool) -> None:
        while True:
            is_up_to_date = self.catch_up(news)
            try:
                self.answer()
                has_room = not self.stop.is_set() and len(self.busy_with()) < self.max_matches
                if self.stop.is_set():
                    self.seeker.withdraw()
                if seek and is_up_to_date and (has_room or self.seeker.is_playing):
                    self.seeker.step()
            except ApiError as error:
                if error.status == 401:
                    raise
                _logger.warning("%s", error)
                time.sleep(1)
            if self.stop.is_set() and not (
                self.seeker.is_playing or any(map(_is_fast, self.live.values()))
            ):
                return

    def catch_up(self, news: _News) -> bool:
        """False while the socket is down."""
        try:
            heard = [news.get(timeout=1)]
        except Empty:
            return False
        for each in heard + [news.get() for _ in range(news.qsize())]:
            if isinstance(each, Exception):
                raise each
            if each:
                self.note(each)
        return True

    def note(self, match: Json) -> None:
        match_id, known = match["id"], self.live.get(match["id"])
        if known and known["revision"] > match["revision"]:
            return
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
                self.unanswered[match_id] = self.unanswered.pop(match_id)  # The others go first.
                raise
            except ApiError as error:
                if error.status != 409:
                    _logger.warning("%s: %s", _title(match), error)
            self.unanswered.pop(match_id, None)

    def answer_challenge(self, match: Json) -> None:
        is_busy = self.stop.is_set() or len(self.busy_with()) >= self.max_matches
        if reason := self.accepts.objection_to(match) or ("busy" if is_busy else None):
            self.client.decline(match, reason)
            _logger.info("Declined %s: %s", _title(match), reason)
        else:
            self.note(self.client.join(match))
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
