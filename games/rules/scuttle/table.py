"""A mutable copy of a state, which one move changes and then freezes."""

from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import State
from games.rules.shuffling import shuffled
from games.rules.values import EVERYONE, Cards, Event, without


class Table:
    """Keeps the events, and who has seen which card, in step with every card that moves."""

    def __init__(self, setup: Setup, state: State) -> None:
        self.setup = setup
        self.seed, self.deck, self.shuffles = state.seed, state.deck, state.shuffles
        self.hands, self.treasures = list(state.hands), list(state.treasures)
        self.permanents, self.glimpsed = state.permanents, list(state.glimpsed)
        self.shown, self.discards, self.row = state.shown, state.discards, state.row
        self.turn, self.agenda, self.out = state.turn, list(state.agenda), state.out
        self.passes, self.move_count, self.outcome = state.passes, state.move_count, state.outcome
        self.actions_gained, self.actions_taken = state.actions_gained, state.actions_taken
        self.lasting = setup.lasting(state.permanents)
        self.events: list[Event] = []
        self.cards_turned = 0

    def freeze(self) -> State:
        return State(
            self.seed,
            self.deck,
            tuple(self.hands),
            tuple(self.treasures),
            self.permanents,
            tuple(self.glimpsed),
            self.shown,
            self.discards,
            self.row,
            self.turn,
            tuple(self.agenda),
            self.out,
            self.shuffles,
            self.passes,
            self.move_count,
            self.outcome,
            self.actions_gained,
            self.actions_taken,
        )

    def announce(self, kind: str, place: int | None, *cards: str) -> None:
        self.events.append(
            Event(kind, None if place == self.setup.robot else place, cards, EVERYONE)
        )

    def take_top_card(self) -> str | None:
        if not self.deck:
            self._reshuffle()
        if not self.deck:
            return None
        card, self.deck = self.deck[0], self.deck[1:]
        if not self.deck:
            self._reshuffle()
        return card

    def draw(self, place: int, count: int = 1) -> None:
        for _ in range(count):
            card = self.take_top_card()
            if card is None:
                return
            if place == self.setup.robot:
                self.discard(place, card)
                continue
            self.hands[place] = tuple(sorted((*self.hands[place], card)))
            sees_hands = self.lasting.sees_hands
            watchers = [seat for seat in self._rival_seats(place) if sees_hands[seat]]
            for seat in watchers:
                self.glimpsed[seat] = tuple(sorted((*self.glimpsed[seat], card)))
            self.events.append(Event("drew", place, (card,), (place, *watchers)))

    def recover(self, seat: int, card: str) -> None:
        self.discards = without(self.discards, card)
        self.hands[seat] = tuple(sorted((*self.hands[seat], card)))
        self.shown = tuple(sorted((*self.shown, card)))
        self.announce("recovered", seat, card)

    def take_from_hand(self, seat: int, card: str) -> None:
        """Forgets who had seen it, so that it can't be traced through a reshuffle."""
        self.hands[seat] = without(self.hands[seat], card)
        if card in self.shown:
            self.shown = without(self.shown, card)
        for watcher, seen in enumerate(self.glimpsed):
            if card in seen:
                self.glimpsed[watcher] = without(seen, card)

    def discard(self, place: int, *cards: str, event: str = "discarded") -> None:
        self.discards = tuple(sorted(self.discards + cards))
        self.announce(event, place, *cards)

    def add_treasure(self, place: int, card: str, event: str = "treasure") -> None:
        self.treasures[place] += (card,)
        self.announce(event, place, card)

    def add_permanent(self, place: int, card: str, event: str = "permanent") -> None:
        could_see = self.lasting.sees_hands[place]
        self.set_permanents(place, (*self.permanents[place], card))
        self.announce(event, place, card)
        if self.lasting.sees_hands[place] and not could_see and place != self.setup.robot:
            for seat in self._rival_seats(place):
                self.glimpsed[place] = tuple(sorted({*self.glimpsed[place], *self.hands[seat]}))
                self.events.append(Event("hand_seen", seat, self.hands[seat], (place, seat)))

    def set_permanents(self, place: int, cards: Cards) -> None:
        self.permanents = (*self.permanents[:place], cards, *self.permanents[place + 1 :])
        self.lasting = self.setup.lasting(self.permanents)

    def remove_from_play(self, card: str, thief: int | None) -> None:
        """To the thief, as what it was, or else to the discard pile."""
        for place, treasures in enumerate(self.treasures):
            if card in treasures:
                self.treasures[place], add = without(treasures, card), self.add_treasure
                break
            if card in self.permanents[place]:
                self.set_permanents(place, without(self.permanents[place], card))
                add = self.add_permanent
                break
        if thief is None:
            self.discard(place, card, event="destroyed")
        else:
            add(thief, card, "stole")

    def _rival_seats(self, seat: int) -> tuple[int, ...]:
        return () if self.setup.robot else self.setup.places("opponents", seat)

    def _reshuffle(self) -> None:
        if self.discards:
            self.shuffles += 1
            self.announce("shuffled", None, *self.discards)
            self.deck, self.discards = shuffled(self.discards, self.seed, self.shuffles), ()
