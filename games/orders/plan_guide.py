"""Words for a plan, and steps that could be added to it.

Both come from playing on in determinizations of the planner's view. Nothing here is given the real
state, so nothing here can tell of a hidden card.
"""

from collections import Counter
from random import Random
from typing import Any

from games.rules.interface import AnyRules
from games.rules.values import Json, Move
from games.rules.words import Names
from games.services.plans import ANY, fits

SAMPLES = 24
SAMPLES_FOR_WORDS = 6
OFFERED_ABOVE = 0.4
"""The share of the sampled positions in which a move must be legal to be offered."""
MAX_SIMULATED_MOVES = 3000
"""For one guide. Past that, the rest of a large plan is given in notation."""


class PlanGuide:
    def __init__(
        self, rules: AnyRules, view: Json, names: Names, first: str | None, has_cases: bool = False
    ) -> None:
        """`has_cases` is whether the plan has a line that comes before one for `any`."""
        self._has_cases = has_cases
        self._rules, self._names, self._first, self._rng = rules, names, first, Random(0)
        self._moves_left = MAX_SIMULATED_MOVES
        self._samples = [rules.sample(view, names.reader, self._rng) for _ in range(SAMPLES)]

    def described(self, line: list[Json]) -> list[str]:
        states, first = self._samples[:SAMPLES_FOR_WORDS], self._first
        sentences: list[str] = []
        for step in line:
            condition = self._condition_text(states, step["if"], first, not sentences)
            states, play = self._follow(states, step, first)
            sentences.append(f"{condition}: {play}")
            first = None
        return sentences

    def next_steps(self, line: list[Json]) -> list[Json]:
        """What could follow this line, the likeliest condition first."""
        states, first = self._samples, self._first
        for step in line:
            states, first = self._follow(states, step, first)[0], None
        return [
            {
                "if": condition,
                "text": self._condition_text(states, condition, first, not line),
                "plays": plays,
            }
            for condition in self._conditions(states, first)
            if (plays := self._plays(self._asked_after(states, condition, first)))
        ]

    def _follow(self, states: list[Any], step: Json, first: str | None) -> tuple[list[Any], str]:
        """The samples after the step, where it could be played, and its move in words."""
        move, asked = (
            self._rules.parse_move(step["play"]),
            self._asked_after(states, step["if"], first),
        )
        legal_in = [state for state in asked if move in self._rules.legal_moves(state)]
        text = self._rules.describe_in_advance(legal_in[0], move) if legal_in else step["play"]
        return [self._rules.play(state, move)[0] for state in legal_in], text

    def _mover(self, states: list[Any]) -> int | None:
        """Who moves next, if that is most likely another seat."""
        movers = Counter(map(self._rules.to_act, states)).most_common(1)
        return movers[0][0] if movers and movers[0][0] != self._names.reader else None

    def _conditions(self, states: list[Any], first: str | None) -> list[str]:
        if first or self._mover(states) is None:
            return [ANY]
        shares: Counter[str] = Counter()
        for state in states:
            if self._rules.to_act(state) != self._names.reader:
                shares.update({move.kind for move in self._rules.legal_moves(state)})
        kinds = sorted(filter(shares.get, self._rules.words.deeds), key=lambda kind: -shares[kind])
        # At a larger table, the first move says little of what the planner will meet.
        return [ANY, *kinds] if len(self._rules.teams) > 2 else [*kinds[:1], ANY, *kinds[1:]]

    def _condition_text(
        self, states: list[Any], condition: str, first: str | None, is_opening: bool
    ) -> str:
        mover = self._mover(states)
        if first and not fits(condition, first):
            return f"Passed over, as the next move was not “{condition}”"
        if condition == ANY and (first or mover is None or len(self._rules.teams) > 2):
            return "On your next move"
        who = "the next player" if first or mover is None else self._names.whom(mover)
        if condition == ANY:
            return "In any other case" if self._has_cases and is_opening else f"Whatever {who} does"
        return f"If {who} {self._rules.words.deeds.get(condition) or f'plays “{condition}”'}"

    def _asked_after(self, states: list[Any], condition: str, first: str | None) -> list[Any]:
        reached = (self._wait_for_turn(state, condition, first) for state in states)
        return [state for state in reached if state is not None]

    def _wait_for_turn(self, state: Any, condition: str, first: str | None) -> Any:
        """The others play at random, beginning with a move that fits. None if they can't."""
        while self._moves_left > 0:
            self._moves_left -= 1
            if self._rules.to_act(state) == self._names.reader:
                return state if fits(condition, first) else None
            moves = self._rules.legal_moves(state)
            moves = [move for move in moves if first or fits(condition, str(move))]
            if not moves:
                return None
            kind = self._rng.choice(sorted({move.kind for move in moves}))
            move = self._rng.choice([move for move in moves if move.kind == kind])
            state, first = self._rules.play(state, move)[0], first or str(move)
        return None

    def _plays(self, states: list[Any]) -> list[Json]:
        """A move that names a guessed card is legal in too few samples to be offered."""
        legal_in: dict[Move, list[Any]] = {}
        for state in states:
            for move in self._rules.legal_moves(state):
                legal_in.setdefault(move, []).append(state)
        enough = max(OFFERED_ABOVE * len(states), SAMPLES / 4)
        return [
            {"move": str(move), "text": self._rules.describe_in_advance(found[0], move)}
            for move, found in sorted(legal_in.items(), key=lambda each: bool(each[0].cards))
            if len(found) > enough
        ]
