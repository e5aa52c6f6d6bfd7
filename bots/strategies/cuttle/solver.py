"""An exact search for forced wins, from one seat's view.

A win is forced if it holds against every reply, and for every hand and draw that the view allows.
The search never deals the unseen cards. It lets the rival decide what each one is as late as it
can: when it is played, or shown. That is exact, since no move is legal for lack of a card.
"""

import math
import time
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from games.rules.cuttle.cards import POINTS, of_rank, pile
from games.rules.cuttle.legal import discards_owed
from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.state import State
from games.rules.cuttle.turns import goal, score
from games.rules.values import Cards, Json, Move

_DISCARDING = ("four", "five", "hand_limit")
_CHECK_CLOCK_EVERY = 256


class OutOfBudget(Exception):
    """The search proved nothing either way."""


class Position(NamedTuple):
    """All that the seat knows. In `state`, the `unseen` cards stand in for one another."""

    state: State
    unseen: Cards
    turns: int
    """The seat's own turns that are left, with any that is under way."""


class Solver:
    """For one seat. It remembers its proofs, and `budget` counts the moves that it tries."""

    def __init__(
        self, rules: CuttleRules, seat: int, budget: float = math.inf, deadline: float = math.inf
    ) -> None:
        self.rules, self.seat, self.budget, self.deadline = rules, seat, budget, deadline
        self.tried = 0
        self._proved: dict[Position, bool] = {}
        # The move that last decided a search at each depth is tried first: the killer heuristic.
        self._killers: dict[tuple[int, int, str], Move] = {}

    def position(self, view: Json, turns: int) -> Position:
        guess = self.rules.sample(view, self.seat, Random(0))
        rival = view["players"][1 - self.seat]
        known = rival["hand"] or rival["known"]
        held = [card for card in guess.hands[1 - self.seat] if card not in known]
        return self._tidied(guess, pile((*held, *guess.deck[guess.face_up :])), turns)

    def winning_moves(self, at: Position) -> Iterator[Move]:
        """Of the seat, which must be the one to act."""
        return (move for move in self._own_moves(at) if self.wins_after(at, move))

    def wins_after(self, at: Position, move: Move) -> bool:
        return all(map(self.wins, self.results(at, move)))

    def wins(self, at: Position) -> bool:
        state = at.state
        if state.outcome:
            return self.seat in state.outcome.winners
        if not at.turns:
            return False
        if (proved := self._proved.get(at)) is None:
            proved = self._proved[at] = self._search(at)
        return proved

    def blanks(self, at: Position) -> list[str]:
        """The stand-ins for the cards of the rival's hand that the seat can't know."""
        return [card for card in at.state.hands[1 - self.seat] if card in at.unseen]

    def moves(self, at: Position) -> list[Move]:
        """Of the seat to act. The rival's are those that any hand which it may hold allows."""
        state, rival, blanks = at.state, 1 - self.seat, self.blanks(at)
        legal = self.rules.legal_moves(state)
        if state.actor == self.seat or not blanks or state.phase in ("three", "seven"):
            return legal
        may_hold = pile({*state.hands[rival], *at.unseen})
        if state.phase in _DISCARDING:
            return [
                Move("discard", cards)
                for cards in combinations(may_hold, discards_owed(state))
                if sum(card in at.unseen for card in cards) <= len(blanks)
            ]
        with_any = self.rules.legal_moves(self._holding(state, may_hold))
        return [move for move in legal if not move.cards] + [m for m in with_any if m.cards]

    def results(self, at: Position, move: Move) -> Iterator[Position]:
        """One for each thing that the seat may see as the move is played."""
        state, unseen = self._with_cards_of(at, move)
        self._spend()
        after = self.rules.play(state, move)[0]
        turns = at.turns - (state.turn == self.seat != after.turn)
        shown = [] if after.outcome or not turns else self._newly_shown(after, unseen)
        if not shown:
            yield self._tidied(after, unseen, turns)
            return
        for cards in combinations(unseen, len(shown)):
            self._spend()
            rest = tuple(card for card in unseen if card not in cards)
            yield self._tidied(_exchanged(after, shown, cards, unseen), rest, turns)

    def dealt_for(self, at: Position, move: Move, result: Position) -> State:
        """The state with its unseen cards so placed that the move gives this of its results."""
        state, unseen = self._with_cards_of(at, move)
        if result.state.outcome or not result.turns:
            return state
        stand_ins = self._newly_shown(self.rules.play(state, move)[0], unseen)
        return _exchanged(state, stand_ins, self._newly_shown(result.state, unseen), unseen)

    def _with_cards_of(self, at: Position, move: Move) -> tuple[State, Cards]:
        """The rival is given any unseen cards that the move plays. Also, those still unseen."""
        state, unseen = at.state, at.unseen
        if played := [card for card in move.cards if card in unseen]:
            state = _exchanged(state, self.blanks(at)[: len(played)], played, unseen)
            unseen = tuple(card for card in unseen if card not in played)
        return state, unseen

    def _search(self, at: Position) -> bool:
        state = at.state
        is_own = state.actor == self.seat
        moves = self._own_moves(at) if is_own else self.moves(at)
        depth = (at.turns, state.actor, state.phase)
        if (killer := self._killers.get(depth)) in moves:
            moves = [killer, *(move for move in moves if move != killer)]
        for move in moves:
            if self.wins_after(at, move) == is_own:
                self._killers[depth] = move
                return is_own
        return not is_own

    def _own_moves(self, at: Position) -> list[Move]:
        state, moves = at.state, self.rules.legal_moves(at.state)
        if at.turns > 1 or state.phase not in ("main", "seven"):
            return moves
        need = goal(self.rules.variant, state.royals[self.seat], self.seat)
        need -= score(state.points[self.seat])
        return [move for move in moves if _may_win_this_turn(state, move, need)]

    def _newly_shown(self, state: State, unseen: Cards) -> list[str]:
        in_sight = [*state.hands[self.seat], *state.deck[: state.face_up]]
        if of_rank(state.royals[self.seat], "8"):
            in_sight += state.hands[1 - self.seat]
        return [card for card in in_sight if card in unseen]

    def _tidied(self, state: State, unseen: Cards, turns: int) -> Position:
        """In one form, so that a position which is reached again is known."""
        if unseen:
            known = [card for card in state.hands[1 - self.seat] if card not in unseen]
            blanks = len(state.hands[1 - self.seat]) - len(known)
            deck = state.deck[: state.face_up] + unseen[blanks:]
            state = self._holding(state, pile((*known, *unseen[:blanks])))._replace(deck=deck)
            # Where they can only be in one place, there is nothing to guess.
            if blanks == len(unseen) or len(unseen) == 1:
                unseen = ()
        return Position(state._replace(shown=(), glimpsed=()), unseen, turns)

    def _holding(self, state: State, hand: Cards) -> State:
        mine = state.hands[self.seat]
        return state._replace(hands=(hand, mine) if self.seat else (mine, hand))

    def _spend(self) -> None:
        self.tried += 1
        is_late = self.tried % _CHECK_CLOCK_EVERY == 0 and time.monotonic() > self.deadline
        if is_late or self.tried > self.budget:
            raise OutOfBudget


def _may_win_this_turn(state: State, move: Move, need: int) -> bool:
    match move.kind:
        case "points":
            return POINTS[move.cards[0]] >= need
        case "jack":
            return POINTS[move.target or ""] >= need
        case "royal":
            return move.cards[0][0] == "K"
        case "oneoff":
            # A 7 plays another card. The others can hand back a stolen one.
            return move.cards[0][0] == "7" or (move.cards[0][0] in "269" and bool(state.jacks))
    return move.kind not in ("draw", "pass", "scuttle", "glasses", "discard")


def _exchanged(
    state: State, stand_ins: list[str], cards: Cards | list[str], unseen: Cards
) -> State:
    """With `cards` where their stand-ins lay, and the other unseen cards in the other places."""
    places = (*stand_ins, *(card for card in unseen if card not in stand_ins))
    filling = (*cards, *(card for card in unseen if card not in cards))
    new = dict(zip(places, filling, strict=True))
    first, second = (pile(new.get(card, card) for card in hand) for hand in state.hands)
    return state._replace(hands=(first, second), deck=tuple(new.get(c, c) for c in state.deck))
