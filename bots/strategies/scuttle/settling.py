"""Plays past cancels and further actions, so that a move can be judged by where it leads."""

from collections.abc import Container

from games.rules.scuttle.legal import ALLOW, DRAW
from games.rules.scuttle.play import play
from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import State
from games.rules.scuttle.turns import actions_left
from games.rules.values import Move


def unopposed(setup: Setup, state: State, move: Move) -> State:
    """After the move, if nobody cancels. The turn is not ended, so the robot adds no noise."""
    state = play(setup, state, move, within_turn=True)[0]
    while not state.outcome and state.agenda and state.agenda[-1].do == "cancel":
        state = play(setup, state, ALLOW, within_turn=True)[0]
    return state


def with_actions_spent(setup: Setup, state: State, hidden: Container[str]) -> State:
    """Each further action banks the best treasure that is not `hidden`, or else draws."""
    while not (state.outcome or state.agenda or state.turn == setup.robot):
        if not actions_left(setup, state):
            break
        known = (card for card in state.hands[state.turn] if card not in hidden)
        best = max(known, key=setup.doubloons.__getitem__, default=None)
        move = (best and setup.cards[best].as_treasure) or DRAW
        state = unopposed(setup, state._replace(actions_taken=state.actions_taken + 1), move)
    return state


def hidden_from(state: State, seat: int) -> set[str]:
    others = (card for place, hand in enumerate(state.hands) if place != seat for card in hand)
    return {*state.deck, *others}.difference(state.shown, state.glimpsed[seat])
