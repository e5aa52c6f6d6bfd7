"""Scuttle! for the network bots. The engine plays its simulated games."""

from collections.abc import Iterator, Sequence

import numpy as np

from bots.strategies.engine_tables import EngineTables
from bots.strategies.insight import KEPT_ON_TOP, Flags, Insight, Prospects, Rows
from bots.strategies.network import Floats
from bots.strategies.scuttle.features import BLANK_ROW, MOST_DOUBLOONS, features, row_of, traits_in
from bots.strategies.scuttle.rules_of_thumb import FOLLOW_UPS, after_best_choice
from bots.strategies.scuttle.settling import hidden_from, unopposed, with_actions_spent
from bots.strategies.turn import Turn
from games.rules.scuttle.notation import KINDS
from games.rules.scuttle.rules import ScuttleRules
from games.rules.scuttle.state import State
from games.rules.values import Json, Move

MOST_CHOICES = 12


class ScuttleTables(EngineTables):
    """A move's number is its index in the legal moves."""

    def _move_numbered(self, state: State, number: int) -> Move:
        moves: list[Move] = self.rules.legal_moves(state)
        return moves[number]

    def begin_turns(self) -> Flags:
        return np.array([not (state.agenda or state.actions_taken) for state in self.states])

    def prospects(self) -> Prospects:
        found = [
            (table, number, kind, row, self._worth(after, state.actor))
            for table, state in enumerate(self.states)
            for number, kind, row, after in _afterstates(self.rules, state)
        ]
        tables, moves, kinds, rows, endings = zip(*found, strict=True)
        return Prospects(
            np.array(tables),
            np.array(moves),
            np.array(kinds),
            np.frombuffer(b"".join(rows), "<i2").reshape(len(rows), -1),
            np.array(endings, np.float32),
            np.zeros(len(found), bool),
        )


class ScuttleInsight(Insight):
    layer_sizes = (128, 32, 1)
    correction = (1.1, 0.18)

    def tables(self, rules: ScuttleRules, states: Sequence[State]) -> ScuttleTables:
        return ScuttleTables(rules, states)

    def numbers(self, legal_moves: list[Move]) -> list[int]:
        return list(range(len(legal_moves)))

    def features(self, rows: Rows) -> Floats:
        return features(rows)

    def timing_leaks_hand(self, view: Json) -> bool:
        return bool(view["phase"] == "cancel")

    def redeals(self, turn: Turn, state: State, beliefs: Floats, games: int) -> list[State]:
        hidden = sorted(hidden_from(state, turn.seat).difference(state.deck[:KEPT_ON_TOP]))
        if set(hidden) <= set(state.deck):
            return []
        shuffles = (turn.rng.sample(hidden, len(hidden)) for _ in range(games))
        return [_with_swapped(state, dict(zip(hidden, each, strict=True))) for each in shuffles]


def _with_swapped(state: State, swaps: dict[str, str]) -> State:
    return state._replace(
        hands=tuple(tuple(sorted(swaps.get(card, card) for card in hand)) for hand in state.hands),
        deck=tuple(swaps.get(card, card) for card in state.deck),
    )


def _afterstates(rules: ScuttleRules, state: State) -> Iterator[tuple[int, int, bytes, State]]:
    setup, seat, moves = rules.setup, state.actor, rules.legal_moves(state)
    hidden = hidden_from(state, seat)
    unseen = sum(map(traits_in(setup).__getitem__, hidden))
    # Whether a card that is turned over can be played must not hint at the real top card.
    state = state._replace(deck=state.deck[::-1], seed="")
    for number, move in enumerate(moves):
        for reached in _within_turn(rules, state, move):
            after = with_actions_spent(setup, reached, hidden)
            row = BLANK_ROW if after.outcome else row_of(setup, after, seat, hidden, unseen)
            yield number, KINDS.index(move.kind), row, after


def _within_turn(rules: ScuttleRules, state: State, move: Move) -> list[State]:
    """The state after the move or, if it needs a target, after each distinct one."""
    if state.turn == rules.setup.robot:
        state = state._replace(agenda=state.agenda[-1:])
    after = unopposed(rules.setup, state, move)
    for _ in range(FOLLOW_UPS):
        # The player of a card that has been allowed chooses its targets, for their own good.
        if _needs_a_target(after) and after.actor != state.actor:
            after = after_best_choice(rules, after)
    if not _needs_a_target(after) or after.actor != state.actor:
        return [after]
    choices = rules.legal_moves(after)
    if after.agenda[-1].do == "recover":
        choices = list({traits_in(rules.setup)[each.cards[0]]: each for each in choices}.values())
    if len(choices) > MOST_CHOICES:
        choices.sort(key=lambda each: -(rules.setup.doubloons[each.cards[0]] or MOST_DOUBLOONS - 2))
    return [unopposed(rules.setup, after, each) for each in choices[:MOST_CHOICES]]


def _needs_a_target(state: State) -> bool:
    return not (state.outcome or not state.agenda or state.agenda[-1].do in ("discard", "play"))
