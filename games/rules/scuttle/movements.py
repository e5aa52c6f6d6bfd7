"""Where Scuttle!'s cards lie, and where each event takes them. One move can move a card often."""

from collections.abc import Iterator

from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import State, cards_being_played
from games.rules.values import Event
from games.rules.words import DECK_PLACE, PLAYING, Movement, Place, Transition

DISCARD_PILE = Place("discard_pile")
ROW = Place("row")

_TO_A_SHARED_PLACE = {
    **dict.fromkeys(("discarded", "destroyed", "spent", "cancelled", "left"), DISCARD_PILE),
    **dict.fromkeys(("played", "used", "turned_over"), PLAYING),
    "row_filled": ROW,
    "shuffled": DECK_PLACE,
}
_TO_A_SEATS_ZONE = {
    "drew": "hand",
    "recovered": "hand",
    "treasure": "treasures",
    "permanent": "permanents",
}


def seat_at(setup: Setup, place: int) -> int | None:
    return None if place == setup.robot else place


def places(setup: Setup, state: State) -> dict[str, Place]:
    found = {
        **dict.fromkeys(state.deck, DECK_PLACE),
        **dict.fromkeys(state.discards, DISCARD_PILE),
        **dict.fromkeys(state.row, ROW),
        **dict.fromkeys(cards_being_played(state.agenda), PLAYING),
    }
    zones = {"hand": state.hands, "treasures": state.treasures, "permanents": state.permanents}
    for zone, piles in zones.items():
        for place, cards in enumerate(piles):
            found.update(dict.fromkeys(cards, Place(zone, seat_at(setup, place))))
    return found


def by_event(setup: Setup, change: Transition) -> Iterator[tuple[Event, Movement]]:
    """A card that was turned over and is then used stays where it is."""
    now = places(setup, change.before)
    for event in change.events:
        if event.kind == "hand_seen":
            continue
        for card in event.cards:
            source = now[card]
            zone = _TO_A_SEATS_ZONE.get(event.kind, source.zone)
            now[card] = _TO_A_SHARED_PLACE.get(event.kind) or Place(zone, event.seat)
            yield event, Movement(card, source, now[card], event.audience)


def movements(setup: Setup, change: Transition) -> list[Movement]:
    return [each for _, each in by_event(setup, change) if each.source != each.destination]
