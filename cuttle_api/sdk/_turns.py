"""The moves that a bot owes, made most urgent first, and always before the clock runs out."""

import logging
import math
import random
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from cuttle_api.sdk.client import Client
from cuttle_api.sdk.connection import ApiError, Unreachable
from cuttle_api.sdk.game import Bot, _legal_choice
from games.rules.values import Json

logger = logging.getLogger("cuttle_api.sdk")

RESERVE_SECONDS = 2
"""Kept back from a clock, for sending the move."""
LONGEST_THOUGHT = 10
SHARE_OF_A_BANK = 0.05
MOVES_A_SECOND = 16
"""A server takes 20 by default. Past that it makes a bot wait, for longer than a fast clock."""


@dataclass
class Decision:
    match: Json
    due: float
    """On the monotonic clock. If no move is chosen by then, a random one is sent."""
    is_started: bool = False
    is_answered: bool = False


class Turns:
    def __init__(self, client: Client, choose: Bot, threads: int) -> None:
        self._client, self._choose, self._threads = client, choose, threads
        self._owed: dict[str, Decision] = {}
        self._changed = threading.Condition()
        self._is_closed, self._next_move_at = False, 0.0
        for work in [self._keep_time, *[self._think] * threads]:
            _in_background(work)

    def update(self, match: Json) -> None:
        """Give it each match's revisions in order."""
        with self._changed:
            owed = self._owed.get(match["id"])
            if not match["legal_moves"]:
                self._owed.pop(match["id"], None)
            elif owed and owed.match["state"] == match["state"]:
                # Only a draw offer, or a gift of time.
                owed.match, owed.due = match, _due(match)
            else:
                self._owed[match["id"]] = Decision(match, _due(match))
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._owed.clear()
            self._changed.notify_all()

    def _think(self) -> None:
        while taken := self._take_most_urgent():
            decision, seconds = taken
            try:
                move = _legal_choice(self._choose, self._client.turn(decision.match, seconds))
            except BaseException:
                logger.exception("%s: the bot failed, so its move is random.", _where(decision))
                move = _any_move(decision)
            with self._changed:
                now = time.monotonic()
                send_at = max(now, self._next_move_at)
                self._next_move_at = send_at + 1 / MOVES_A_SECOND
                self._answer(decision, move, min(send_at, decision.due) - now)

    def _take_most_urgent(self) -> tuple[Decision, float] | None:
        with self._changed:
            while not self._is_closed:
                unanswered = self._unanswered()
                if waiting := [each for each in unanswered if not each.is_started]:
                    decision = min(waiting, key=lambda each: each.due)
                    decision.is_started = True
                    # The time is shared with those that wait for a thread.
                    rounds = 1 + math.ceil((len(waiting) - 1) / self._threads)
                    left = 0.9 * (decision.due - time.monotonic()) / rounds
                    return decision, max(0, min(left, _allowance(decision.match)))
                self._changed.wait()
        return None

    def _keep_time(self) -> None:
        with self._changed:
            while not self._is_closed:
                for decision in self._unanswered():
                    if decision.due <= time.monotonic():
                        why = "has not answered" if decision.is_started else "has no thread free"
                        logger.warning(
                            "%s: the bot %s, so its move is random.", _where(decision), why
                        )
                        self._answer(decision, _any_move(decision), 0)
                soonest = min((each.due for each in self._unanswered()), default=math.inf)
                self._changed.wait(min(soonest - time.monotonic(), threading.TIMEOUT_MAX))

    def _unanswered(self) -> list[Decision]:
        return [each for each in self._owed.values() if not each.is_answered]

    def _answer(self, decision: Decision, move: str, delay: float) -> None:
        if not decision.is_answered:
            decision.is_answered = True
            _in_background(lambda: self._send(decision, move, delay))

    def _send(self, decision: Decision, move: str, delay: float) -> None:
        time.sleep(max(0, delay))
        match = decision.match
        while self._owed.get(match["id"]) is decision:
            try:
                self._client.play(match, move)
            except ApiError as error:
                if isinstance(error, Unreachable) or error.status == 429:
                    time.sleep(1)
                    continue
                # After a 409 the match has moved on, and the socket tells how.
                if error.status != 409:
                    logger.error("%s: the server refused %r. %s", _where(decision), move, error)
            return


def _in_background(work: Callable[[], None]) -> None:
    # Not a pool's thread, which Python would wait for at exit: a bot may never return.
    threading.Thread(target=work, daemon=True).start()


def _time_left(match: Json) -> float:
    left = match["seats"][match["you"]]["time_left"]
    return float(left) if match["deadline"] else math.inf


def _due(match: Json) -> float:
    left = _time_left(match)
    return time.monotonic() + left - min(RESERVE_SECONDS, left / 2)


def _allowance(match: Json) -> float:
    if "bank" not in (match["clock"] or {}):
        return LONGEST_THOUGHT
    share: float = SHARE_OF_A_BANK * _time_left(match) + match["clock"]["increment"] / 2
    return min(share, LONGEST_THOUGHT)


def _any_move(decision: Decision) -> str:
    move: str = random.SystemRandom().choice(decision.match["legal_moves"])["move"]
    return move


def _where(decision: Decision) -> str:
    return f"Match {decision.match['id']}, version {decision.match['version']}"
