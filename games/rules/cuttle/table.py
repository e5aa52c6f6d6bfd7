"""A mutable copy of a state, which one move changes and then freezes."""

from games.rules.cuttle.cards import of_rank, pile
from games.rules.cuttle.state import State
from games.rules.values import EVERYONE, Cards, Event, without


class Table:
    """Keeps the events, and who has seen which card, in step with every card that moves."""

    def __init__(self, state: State) -> None:
        self.deck = state.deck
        self.hands = list(state.hands)
        self.points = list(state.points)
        self.royals = list(state.royals)
        self.jacks = dict(state.jacks)
        self.scrap = state.scrap
        self.phase = state.phase
        self.turn = state.turn
        self.actor = state.actor
        self.pending = state.pending
        self.frozen = state.frozen
        self.face_up = state.face_up
        self.shown = state.shown
        self.glimpsed = state.glimpsed
        self.passes = state.passes
        self.move_count = state.move_count
        self.outcome = state.outcome
        self.events: list[Event] = []

    def freeze(self) -> State:
        return State(
            self.deck,
            (self.hands[0], self.hands[1]),
            (self.points[0], self.points[1]),
            (self.royals[0], self.royals[1]),
            tuple(sorted(self.jacks.items())),
            self.scrap,
            self.phase,
            self.turn,
            self.actor,
            self.pending,
            self.frozen,
            self.face_up,
            self.shown,
            self.glimpsed,
            self.passes,
            self.move_count,
            self.outcome,
        )

    def announce(self, kind: str, seat: int | None, cards: Cards) -> None:
        self.events.append(Event(kind, seat, cards, EVERYONE))

    def draw(self, seat: int) -> None:
        card, self.deck = self.deck[0], self.deck[1:]
        if self.face_up:
            self.face_up -= 1
            self.give_openly("drew", seat, card)
            return
        self.hands[seat] = pile((*self.hands[seat], card))
        watched = bool(of_rank(self.royals[1 - seat], "8"))
        if watched:
            self.glimpsed = pile((*self.glimpsed, card))
        self.events.append(Event("drew", seat, (card,), (0, 1) if watched else (seat,)))

    def give_openly(self, event_kind: str, seat: int, card: str) -> None:
        self.hands[seat] = pile((*self.hands[seat], card))
        self.shown = pile((*self.shown, card))
        self.announce(event_kind, seat, (card,))

    def look_at_hand(self, holder: int) -> None:
        hand = self.hands[holder]
        self.glimpsed = pile({*self.glimpsed, *hand}.difference(self.shown))
        self.events.append(Event("hand_seen", holder, hand, (0, 1)))

    def take_from_hand(self, seat: int, card: str) -> None:
        self.hands[seat] = without(self.hands[seat], card)
        if card in self.shown:
            self.shown = without(self.shown, card)
        elif card in self.glimpsed:
            self.glimpsed = without(self.glimpsed, card)
        if card == self.frozen:
            self.frozen = None

    def take_from_deck(self, card: str) -> None:
        self.deck = without(self.deck, card)
        self.face_up -= 1

    def take_from_play(self, seat: int, card: str) -> None:
        """Lift a seat's royal, top jack or point card, and settle what it leaves behind."""
        if card in self.royals[seat]:
            self.royals[seat] = without(self.royals[seat], card)
        elif card in self.points[seat]:
            self.points[seat] = without(self.points[seat], card)
            self.to_scrap(*self.jacks.pop(card, ()))
        else:
            point_card = next(under for under, jacks in self.jacks.items() if card in jacks)
            if jacks_left := self.jacks.pop(point_card)[:-1]:
                self.jacks[point_card] = jacks_left
            self.change_sides(point_card)

    def change_sides(self, point_card: str) -> None:
        loser = 0 if point_card in self.points[0] else 1
        self.points[loser] = without(self.points[loser], point_card)
        self.points[1 - loser] = pile((*self.points[1 - loser], point_card))
        self.announce("gained", 1 - loser, (point_card,))

    def to_scrap(self, *cards: str) -> None:
        if cards:
            self.scrap = pile(self.scrap + cards)
            self.announce("scrapped", None, cards)
