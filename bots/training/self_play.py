"""The network plays itself, and each position that it chose gets a better estimate of its worth."""

from collections import defaultdict
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from bots.strategies.appraisal import Appraisal, Appraiser
from bots.strategies.insight import Row, worth_of
from games.rules.interface import AnyRules

EXPLORATION = 0.18
LAMBDA = 0.6
"""How far a target trusts what happened later, against the network's next estimate."""
LONGEST_GAME = 160


class Decision(NamedTuple):
    row: Row | None
    best_chance: float
    was_best: bool


@dataclass
class Game:
    rules: AnyRules
    state: Any
    decisions: dict[int, list[Decision]] = field(default_factory=lambda: defaultdict(list))


def play_games(
    appraiser: Appraiser, tables: list[AnyRules], rng: Random
) -> list[tuple[Row, float]]:
    games = [Game(rules, rules.start(f"training {rng.random()}")) for rules in tables]
    live = games
    for _ in range(LONGEST_GAME):
        appraisals = appraiser.appraise([(game.rules, game.state) for game in live])
        for game, appraisal in zip(live, appraisals, strict=True):
            _decide(game, appraisal, rng)
        if not (live := [game for game in live if game.rules.outcome(game.state) is None]):
            break
    return [example for game in games for example in _examples(game)]


def _decide(game: Game, appraisal: Appraisal, rng: Random) -> None:
    chosen = best = appraisal.best
    if rng.random() < EXPLORATION:
        # Mostly a near miss, and now and then anything at all.
        spread = 1 if rng.random() < 0.15 else 0.03
        noisy = [chance + rng.gauss(0, spread) for chance in appraisal.chances]
        chosen = noisy.index(max(noisy))
    was_best = appraisal.chances[best] - appraisal.chances[chosen] < 0.005
    seat = game.rules.to_act(game.state) or 0
    game.decisions[seat].append(Decision(appraisal.rows[chosen], appraisal.chances[best], was_best))
    game.state, _ = game.rules.play(game.state, appraisal.moves[chosen])


def _examples(game: Game) -> list[tuple[Row, float]]:
    """Watkins's Q(lambda), along each seat's own decisions."""
    outcome, examples = game.rules.outcome(game.state), []
    for seat, decisions in game.decisions.items():
        target = worth_of(outcome, seat, game.rules) if outcome else decisions[-1].best_chance
        for row, best_chance, was_best in reversed(decisions):
            if row is not None:
                examples.append((row, target))
            target = best_chance + LAMBDA * was_best * (target - best_chance)
    return examples
