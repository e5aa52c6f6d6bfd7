"""Legal moves in words."""

from games.rules.cuttle.cards import pretty
from games.rules.cuttle.state import State
from games.rules.cuttle.variant import Variant
from games.rules.values import Move

_MOVES = {
    "draw": "Draw a card",
    "pass": "Pass",
    "points": "Play {cards} for points",
    "scuttle": "Scuttle {target} with {cards}",
    "royal": "Play {cards} as a royal",
    "glasses": "Play {cards} as glasses",
    "jack": "Steal {target} with {cards}",
    "counter": "Counter with {cards}",
    "take": "Take {cards} from the scrap",
    "discard": "Discard {cards}",
}
_ONE_OFFS = {
    "A": "scrap all point cards",
    "2": "scrap {target}",
    "3": "take a card from the scrap",
    "4": "make the rival discard two",
    "5": "{five}",
    "6": "scrap all royals, glasses and jacks",
    "7": "play from the top of the deck",
    "9": "send {target} to the rival's hand",
}


def describe(variant: Variant, state: State, move: Move) -> str:
    if move.kind == "resolve" and state.pending:
        cancelled = len(state.pending.counters) % 2 == 1
        return f"Let {pretty(state.pending.card)} {'be cancelled' if cancelled else 'resolve'}"
    if move.kind == "oneoff":
        template = "Play {cards} to " + _ONE_OFFS[move.cards[0][0]]
    else:
        template = _MOVES[move.kind]
    return template.format(
        cards=" and ".join(map(pretty, move.cards)) or "nothing",
        target=move.target and pretty(move.target),
        five="discard one and draw three" if variant.five_discards_first else "draw two",
    )
