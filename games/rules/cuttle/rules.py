"""Cuttle behind the rules interface."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.rules.cuttle import legal, notation, refusals, views, wording
from games.rules.cuttle import orders as standing_orders
from games.rules.cuttle.cards import DECK, pile
from games.rules.cuttle.play import play
from games.rules.cuttle.state import State, dump, load
from games.rules.cuttle.variant import Variant
from games.rules.cuttle.words import CuttleWords
from games.rules.handicaps import checked_handicap
from games.rules.interface import Rules
from games.rules.shuffling import shuffled
from games.rules.values import Cards, Event, Json, Move, Outcome


class CuttleRules(Rules[State]):
    game = "cuttle"
    cards = DECK
    teams = (0, 1)

    def __init__(self, variant: Variant) -> None:
        self.variant, self.handicap = variant, variant.handicap
        self.words = CuttleWords(variant)

    def with_handicap(self, by_seat: Sequence[int]) -> "CuttleRules":
        return type(self)(replace(self.variant, handicap=checked_handicap(by_seat, self.teams)))

    def start(self, seed: str, order: Cards | None = None) -> State:
        deck = order or shuffled(DECK, seed)
        first, dealt = self.variant.dealt[0], sum(self.variant.dealt)
        return State(deck=deck[dealt:], hands=(pile(deck[:first]), pile(deck[first:dealt])))

    def to_act(self, state: State) -> int | None:
        return None if state.outcome else state.actor

    def legal_moves(self, state: State) -> list[Move]:
        return legal.legal_moves(self.variant, state)

    def play(self, state: State, move: Move) -> tuple[State, list[Event]]:
        return play(self.variant, state, move)

    def why_illegal(self, state: State, move: Move) -> str:
        return refusals.why_illegal(self.variant, state, move)

    def forfeit(self, state: State, seat: int, reason: str) -> tuple[State, list[Event]]:
        return self.end(state, Outcome((1 - seat,), False, reason)), []

    def end(self, state: State, outcome: Outcome) -> State:
        return state._replace(phase="over", outcome=outcome)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def view(self, state: State, reader: int | None) -> Json:
        return views.view(self.variant, state, reader)

    def sample(self, view: Json, reader: int | None, rng: Random) -> State:
        return views.sample(view, reader, rng)

    def has_no_choice(self, public_view: Json) -> bool:
        return standing_orders.has_no_choice(self.variant, public_view)

    def ordered_move(self, view: Json, orders: Json) -> Move | None:
        return standing_orders.ordered_move(view, orders)

    def parse_card(self, text: str) -> str:
        return notation.parse_card(text)

    def parse_move(self, text: str) -> Move:
        return notation.parse_move(text)

    def describe(self, state: State, move: Move) -> str:
        return wording.describe(self.variant, state, move)

    def dump(self, state: State) -> Json:
        return dump(state)

    def load(self, snapshot: Json) -> State:
        return load(snapshot)
