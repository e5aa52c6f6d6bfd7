"""Hints and analysis: calibrated chances, from what the player could see."""

import math
import time
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from bots.strategies.appraisal import INSIGHTS
from bots.strategies.insight import Ply
from bots.strategies.learned import appraise_as_expert
from bots.strategies.lookahead import NO_SEARCH, Appraisal, look_ahead
from bots.strategies.proofs import prover_for
from bots.strategies.reasons import without_repeats
from bots.strategies.turn import Turn
from games.rules.interface import AnyRules
from games.rules.values import Move

TOO_SMALL_TO_TELL = 0.005
HINT_SECONDS = 0.5


class MissedWin(NamedTuple):
    turns: int
    line: list[Ply]


class Review(NamedTuple):
    seat: int
    win_chance: float
    best: Move
    loss: float
    reason: str | None = None
    best_reason: str | None = None
    missed_win: MissedWin | None = None


class Hint(NamedTuple):
    move: Move
    win_chance: float
    wins_within: int | None
    """The seat's own turns, if it wins by force."""
    reason: str | None


def hints(turn: Turn) -> list[Hint]:
    """Best first. It plays no rollouts, so it is quick enough for a request's own thread."""
    ranked, wins = _ranked(turn)
    reasons = prover_for(turn).reasons(turn, wins)
    said = without_repeats(reasons[move] for move, _ in ranked)
    return [
        Hint(move, chance, wins.get(move), reason)
        for (move, chance), reason in zip(ranked, said, strict=True)
    ]


def ranked_moves(turn: Turn) -> list[tuple[Move, float]]:
    """The moves and chances of `hints`, without the work of finding reasons."""
    return _ranked(turn)[0]


def _ranked(turn: Turn) -> tuple[list[tuple[Move, float]], dict[Move, int]]:
    hurried = replace(turn, deadline=time.monotonic() + HINT_SECONDS)
    wins = prover_for(turn).forced_wins(hurried, True)
    chances = _calibrated_chances(turn, look_ahead(turn, NO_SEARCH).with_wins(wins))
    return sorted(zip(turn.legal_moves, chances, strict=True), key=lambda each: -each[1]), wins


def review_move(rules: AnyRules, state: Any, move: Move, rng: Random) -> Review:
    turn = Turn.at(rules, state, rng)
    prover = prover_for(turn)
    wins = prover.forced_wins(turn, True)
    appraisal, reasons = appraise_as_expert(turn, wins), prover.reasons(turn, wins)
    chances = _calibrated_chances(turn, appraisal)
    chance, best = chances[appraisal.moves.index(move)], appraisal.moves[appraisal.best]
    loss, missed = max(chances) - chance, None
    if wins and move not in wins:
        missed = MissedWin(wins[best], prover.line(turn, best, wins[best]))
    elif loss < TOO_SMALL_TO_TELL:
        best, loss = move, 0.0
    own, better = reasons[move], reasons[best]
    if best != move:
        own, better = own.unlike(better), better.unlike(own)
    return Review(turn.seat, chance, best, loss, own.text, better.text, missed)


def _calibrated_chances(turn: Turn, appraisal: Appraisal) -> list[float]:
    factor, shift = INSIGHTS[turn.rules.game].correction
    bounded = (min(1.0, max(0.0, chance)) for chance in appraisal.chances)
    return [p**factor / (p**factor + (1 - p) ** factor * math.exp(-shift)) for p in bounded]
