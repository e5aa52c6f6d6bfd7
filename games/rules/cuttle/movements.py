"""Where Cuttle's cards lie, and where a move takes them. No card moves twice in one move."""

from games.rules.cuttle.state import State
from games.rules.values import EVERYONE
from games.rules.words import DECK_PLACE, PLAYING, Movement, Place, Transition

SCRAP = Place("scrap")


def places(state: State) -> dict[str, Place]:
    found = {**dict.fromkeys(state.deck, DECK_PLACE), **dict.fromkeys(state.scrap, SCRAP)}
    for zone, piles in (("hand", state.hands), ("points", state.points), ("royals", state.royals)):
        for seat, cards in enumerate(piles):
            found.update(dict.fromkeys(cards, Place(zone, seat)))
    for card, jacks in state.jacks:
        found.update(dict.fromkeys(jacks, Place("jacks", found[card].seat, card)))
    if state.pending:
        found.update(dict.fromkeys((state.pending.card, *state.pending.counters), PLAYING))
    found.update(dict.fromkeys(state.revealed, PLAYING))
    return found


def movements(change: Transition) -> list[Movement]:
    before, after = places(change.before), places(change.after)
    audiences = {event.cards[0]: event.audience for event in change.events if event.kind == "drew"}
    # A drawn card takes its turn from its event, since its rank must not decide the order.
    moving = [event for event in change.events if event.kind not in ("hand_seen", "resolved")]
    played = change.move.cards if change.move else ()
    in_order = [*played, *(card for event in moving for card in event.cards), *after]
    return [
        Movement(card, before[card], after[card], audiences.get(card, EVERYONE))
        for card in dict.fromkeys(in_order)
        if before[card] != after[card]
    ]
