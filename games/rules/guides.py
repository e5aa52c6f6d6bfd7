"""What each card can do now, and why not. It is worked out from a view, so it can't leak."""

from collections.abc import Iterable
from random import Random

from games.rules.interface import AnyRules
from games.rules.values import Json
from games.rules.words import Place

NOT_DEALT = "The cards have not been dealt."
OVER = "The match is over."
WATCHING = "You are only watching."
NOT_IN_YOUR_HAND = "It isn't in your hand."
NOT_YOUR_TURN = "It isn't your turn."


def card_texts(rules: AnyRules) -> list[Json]:
    words = rules.words
    return [
        {
            "card": card,
            "name": words.card_name(card),
            "uses": [{"kind": kind, "text": text} for kind, text in words.uses(card).items()],
        }
        for card in rules.cards
    ]


def guide(
    rules: AnyRules, view: Json | None, reader: int | None, cards: Iterable[str] | None = None
) -> Json:
    """For `cards`, or else those that the reader sees or can choose. No view: not yet dealt."""
    words = rules.words
    state = view and rules.sample(view, reader, Random(0))
    is_acting = view is not None and reader is not None and reader == rules.to_act(state)
    moves = rules.legal_moves(state) if is_acting else []
    legal = {(card, move.kind): move for move in moves for card in move.cards}
    places = words.places(state) if view else {}

    def why_not(card: str | None, kind: str) -> str:
        if view is None:
            return NOT_DEALT
        if rules.outcome(state):
            return OVER
        if reader is None:
            return WATCHING
        if card and places[card] != Place("hand", reader) and card not in view["revealed"]:
            return NOT_IN_YOUR_HAND
        if kind in words.out_of_turn:
            return words.out_of_turn[kind]
        if not is_acting:
            return NOT_YOUR_TURN
        return words.why_not(state, card, kind) if card else words.why_no_draw(state)

    def verdict(is_legal: bool, card: str | None, kind: str) -> Json:
        return {"legal": is_legal, "reason": None if is_legal else why_not(card, kind)}

    def explained(card: str) -> Json:
        uses = words.uses(card)
        for (played, kind), move in legal.items():
            if played == card and kind not in uses:
                uses[kind] = words.passing_use(state, move)
        return {
            "card": card,
            "name": words.card_name(card),
            "uses": [
                {"kind": kind, "text": text, **verdict((card, kind) in legal, card, kind)}
                for kind, text in uses.items()
            ],
        }

    if cards is None:
        seen = words.cards_in_view(view) if view else []
        cards = dict.fromkeys([*seen, *(card for card, _ in legal)])
    return {
        "cards": [explained(card) for card in cards],
        "draw": verdict(any(move.kind == "draw" for move in moves), None, "draw"),
    }
