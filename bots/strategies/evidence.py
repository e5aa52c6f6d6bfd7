"""What a player's choices say about outside help. All of it is sums, so that matches add up."""

import math
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from random import Random
from typing import Any, NamedTuple

from bots.strategies.learned import appraise_quickly
from bots.strategies.peeking import hand_fits
from bots.strategies.turn import Turn
from games.rules.interface import AnyRules
from games.rules.values import Move

MATCHES = 20
"""The limits are for the evidence of this many matches."""
OPEN_GAME = (0.15, 0.85)
"""Outside these chances the game is as good as decided, and even a poor move loses little."""
CLEAR_LEAD = 0.02
"""A choice matters when the best move leads the next by this much. Otherwise it is close."""
FEWEST_CHOICES = 100
"""With fewer in open games, a low loss may be luck."""
SHORTEST_THOUGHT, LONGEST_THOUGHT = 0.05, 300
"""In seconds. Someone who took longer had left the table."""


class Limits(NamedTuple):
    loss: float
    """A lower loss is an outlier."""
    fits: dict[str, float]
    """By yardstick, in standard deviations. A higher fit is an outlier."""


# Set with the stand-ins of `make bench ARGS=fair_play`. People's games were not used.
LIMITS = {
    "cuttle": Limits(0.009, {"shown": 5.0, "reply": 4.5, "cards": 3.4}),
    "scuttle": Limits(0.013, {"reply": 4.3}),
}


@dataclass(frozen=True)
class Evidence:
    choices: int = 0
    """Moves for which there was more than one to choose from."""
    open_choices: int = 0
    chances_lost: float = 0
    clear_choices: int = 0
    agreed: int = 0
    clear_timed: int = 0
    clear_log_seconds: float = 0
    close_timed: int = 0
    close_log_seconds: float = 0
    shown_excess: float = 0
    shown_variance: float = 0
    reply_excess: float = 0
    reply_variance: float = 0
    cards_excess: float = 0
    cards_variance: float = 0

    @classmethod
    def total(cls, parts: Iterable["Evidence"]) -> "Evidence":
        return cls(*map(sum, zip(*map(astuple, parts), strict=True)))

    @property
    def agreement(self) -> float | None:
        return self.agreed / self.clear_choices if self.clear_choices else None

    @property
    def loss(self) -> float | None:
        """Of the chance to win, for each move in an open game."""
        return self.chances_lost / self.open_choices if self.open_choices else None

    @property
    def seconds_when_clear(self) -> float | None:
        """A geometric mean, which one long pause hardly moves."""
        return math.exp(self.clear_log_seconds / self.clear_timed) if self.clear_timed else None

    @property
    def seconds_when_close(self) -> float | None:
        return math.exp(self.close_log_seconds / self.close_timed) if self.close_timed else None

    def fit(self, yardstick: str) -> float | None:
        """To the hidden hands, in standard deviations above a fair player's."""
        excess, variance = (getattr(self, f"{yardstick}_{part}") for part in ("excess", "variance"))
        return excess / math.sqrt(variance) if variance else None

    def suggests_an_engine(self, game: str) -> bool:
        is_enough = self.open_choices >= FEWEST_CHOICES
        return is_enough and self.chances_lost < LIMITS[game].loss * self.open_choices

    def suggests_peeking(self, game: str) -> bool:
        return any((self.fit(name) or 0) > limit for name, limit in LIMITS[game].fits.items())


def weigh_choice(rules: AnyRules, state: Any, move: Move, seconds: float, rng: Random) -> Evidence:
    turn = Turn.at(rules, state, rng)
    if len(turn.legal_moves) == 1:
        return Evidence()
    appraisal, chosen = appraise_quickly(turn), turn.legal_moves.index(move)
    # Moves that the network can't tell apart count as one.
    best, *others = sorted(set(appraisal.chances), reverse=True)
    found: dict[str, Any] = {"choices": 1}
    if others and OPEN_GAME[0] <= best <= OPEN_GAME[1]:
        loss, is_clear = best - appraisal.chances[chosen], best - others[0] >= CLEAR_LEAD
        found |= {"open_choices": 1, "chances_lost": loss}
        if is_clear:
            found |= {"clear_choices": 1, "agreed": int(loss == 0)}
        if seconds <= LONGEST_THOUGHT:
            kind, thought = "clear" if is_clear else "close", max(seconds, SHORTEST_THOUGHT)
            found |= {f"{kind}_timed": 1, f"{kind}_log_seconds": math.log(thought)}
    if best < 1:
        for name, fit in hand_fits(turn, state, appraisal, chosen).items():
            found |= {f"{name}_excess": fit.excess, f"{name}_variance": fit.variance}
    return Evidence(**found)
