"""Where a move of Scuttle! leads if nobody cancels, as far as one seat can be sure of it.

The engine plays on a sample of the hidden cards. Only what is the same in every sample is read from
the result: the cards in play, the sizes of the hands, and the actions that are left.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bots.strategies.scuttle.settling import hidden_from
from games.rules.scuttle.abilities import run_agenda
from games.rules.scuttle.legal import ALLOW, decisions
from games.rules.scuttle.play import play
from games.rules.scuttle.rules import ScuttleRules
from games.rules.scuttle.setup import ROBOT
from games.rules.scuttle.state import State, Step
from games.rules.scuttle.table import Table
from games.rules.scuttle.turns import actions_left
from games.rules.values import Cards, Event, Json, Move

STEPS_A_MOVE, STEPS_IN_ALL = 60, 600
"""On the engine. A move that needs more, as in some people's decks, is not foreseen."""
_AIMING = ("aim", "destroy", "steal")


class Unforeseeable(Exception):
    """It depends on a hidden card, or would take too long to find out."""


class Sight(NamedTuple):
    state: State
    known: tuple[Cards, ...]
    """By seat, the cards that are sure to be in its hand."""
    unseen: frozenset[str]
    """What any other card of a hand may be."""
    targets: tuple[str, ...] = ()
    """The cards and seats that were picked, wherever there was a choice."""

    def may_hold(self, seat: int) -> frozenset[str]:
        has_more = len(self.state.hands[seat]) > len(self.known[seat])
        return frozenset(self.known[seat]) | (self.unseen if has_more else frozenset())


class Foresight:
    def __init__(self, rules: ScuttleRules, view: Json, seat: int) -> None:
        self.setup, self.seat = rules.setup, seat
        state = rules.sample(view, seat, Random(0))
        unseen = frozenset(hidden_from(state, seat))
        known = tuple(tuple(card for card in hand if card not in unseen) for hand in state.hands)
        self.now = Sight(state, known, unseen)
        self._steps = self._most_steps = 0

    def results(self, move: Move) -> list[Sight]:
        """One for each way to aim it, or none if it can't be foreseen. The turn is not ended."""
        self._most_steps = min(self._steps + STEPS_A_MOVE, STEPS_IN_ALL)
        try:
            return list(self._settled(self._after(self.now, move, is_sure=True)))
        except Unforeseeable:
            return []

    def after_robot(self, sight: Sight) -> Sight | None:
        """Once the seat's turn has ended, and the robot has used the rightmost card of its row."""
        self._most_steps = min(self._steps + STEPS_A_MOVE, STEPS_IN_ALL)
        table = Table(self.setup, sight.state._replace(turn=ROBOT, actions_gained=0))
        table.agenda = [Step("robot_ability", ROBOT)]
        try:
            self._spend()
            table.draw(self.seat)
            run_agenda(table)
            after = next(self._settled(self._seen(sight, table.freeze(), table.events)))
        except Unforeseeable:
            return None
        return None if actions_left(self.setup, after.state._replace(actions_taken=0)) else after

    def _spend(self) -> None:
        self._steps += 1
        if self._steps > self._most_steps:
            raise Unforeseeable

    def _settled(self, sight: Sight) -> Iterator[Sight]:
        while sight.state.agenda and not sight.state.outcome:
            step = sight.state.agenda[-1]
            moves = [ALLOW] if step.do == "cancel" else decisions(self.setup, sight.state, step)
            if step.do in _AIMING and len(moves) > 1:
                for move in moves:
                    aimed = sight._replace(targets=(*sight.targets, move.target or move.cards[0]))
                    yield from self._settled(self._after(aimed, move, is_sure=True))
                return
            # Which card is discarded or taken back changes nothing that is read.
            sight = self._after(sight, moves[0], is_sure=step.do not in ("discard", "recover"))
        yield sight

    def _after(self, sight: Sight, move: Move, is_sure: bool) -> Sight:
        self._spend()
        state, seat, known = sight.state, sight.state.actor, list(sight.known)
        is_taken = state.agenda and state.agenda[-1].do == "recover"
        if is_sure:
            kept = tuple(card for card in known[seat] if card not in move.cards)
            known[seat] = kept + (move.cards if is_taken else ())
        elif is_taken:
            sight = sight._replace(unseen=frozenset(self.setup.cards))
        else:
            sight = sight._replace(unseen=sight.unseen.union(known[seat]))
            known[seat] = ()
        after, events = play(self.setup, state, move, within_turn=True)
        return self._seen(sight._replace(known=tuple(known)), after, events)

    def _seen(self, sight: Sight, after: State, events: list[Event]) -> Sight:
        kinds = {event.kind for event in events}
        if "turned_over" in kinds:
            raise Unforeseeable
        unseen = frozenset(self.setup.cards) if "shuffled" in kinds else sight.unseen
        return sight._replace(state=after, unseen=unseen)
