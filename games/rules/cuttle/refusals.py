"""Why a move that `legal` did not list was refused. Only what the player can see is used."""

from games.rules.cuttle import legal
from games.rules.cuttle.cards import POINTS, of_rank
from games.rules.cuttle.state import State
from games.rules.cuttle.variant import HAND_LIMIT, Variant
from games.rules.values import Move
from games.rules.words import counted

_CARD_PLAYS = ("points", "scuttle", "royal", "glasses", "jack", "oneoff")
_OUT_OF_PLACE = {
    "counter": "There is no one-off to counter.",
    "resolve": "There is no one-off to resolve.",
    "take": "You can take from the scrap only with a 3.",
    "discard": "You don't have to discard now.",
}


def why_illegal(variant: Variant, state: State, move: Move) -> str:
    match state.phase:
        case "main":
            return _in_main(variant, state, move)
        case "counter":
            return _in_counter(state, move)
        case "three":
            return _in_three(state, move)
        case "seven":
            return _in_seven(variant, state, move)
        case _:
            return _in_discard(state, move)


def _in_main(variant: Variant, state: State, move: Move) -> str:
    if move.kind == "draw":
        if not state.deck:
            return "The deck is empty: play a card or pass."
        return f"You can't draw with {HAND_LIMIT} cards in your hand."
    if move.kind == "pass":
        return "You can pass only when the deck is empty."
    if move.kind in _OUT_OF_PLACE:
        return _OUT_OF_PLACE[move.kind]
    return _why_unusable(state, move.cards[0]) or _why_unplayable(variant, state, move)


def _in_counter(state: State, move: Move) -> str:
    if move.kind != "counter":
        return "First answer the one-off: resolve it, or counter with a 2."
    if move.cards[0][0] != "2":
        return "Only a 2 can counter."
    return _why_unusable(state, move.cards[0]) or "Their queen protects their cards from counters."


def _in_three(state: State, move: Move) -> str:
    if move.kind != "take":
        return "First take a card from the scrap."
    if move.cards[0] not in state.scrap:
        return f"{move.cards[0]} is not in the scrap."
    return "In this rule set a 3 can't take another 3."


def _in_seven(variant: Variant, state: State, move: Move) -> str:
    shown = " or ".join(state.revealed)
    if legal.legal_moves(variant, state)[0].kind == "discard":
        return f"A jack with nothing to steal can't be played: discard {shown}."
    if move.kind not in _CARD_PLAYS or move.cards[0] not in state.revealed:
        return f"You must play what your 7 turned over: {shown}."
    return _why_unplayable(variant, state, move)


def _in_discard(state: State, move: Move) -> str:
    owed = legal.discards_owed(state)
    if not owed:
        return "Your hand is empty: send a bare discard."
    if move.kind != "discard" or len(move.cards) != owed:
        return f"You must discard {counted(owed, 'card')} now."
    for card in move.cards:
        if card not in state.hands[state.actor]:
            return f"{card} is not in your hand."
    return "You can't discard the same card twice."


def _why_unusable(state: State, card: str) -> str | None:
    if card not in state.hands[state.actor]:
        return f"{card} is not in your hand."
    if card == state.frozen:
        return f"{card} is frozen: a 9 has just returned it."
    return None


def _why_unplayable(variant: Variant, state: State, move: Move) -> str:
    card, target = move.cards[0], move.target
    match move.kind:
        case "points":
            return "Only a number card, ace to ten, can be played for points."
        case "royal":
            return "Only a king or a queen can be played as a royal."
        case "glasses":
            return "Only an 8 can be played as glasses."
        case "oneoff":
            return _why_no_one_off(variant, state, card[0], target)
        case "scuttle" if card not in POINTS:
            return "Only a number card, ace to ten, can scuttle."
        case "jack" if card[0] != "J":
            return "Only a jack can steal a point card."
    if target not in state.points[1 - state.actor]:
        return f"{target} is not one of your rival's point cards."
    if move.kind == "jack":
        return f"Their queen protects {target} from jacks."
    return f"{card} is too low to scuttle {target}: rank counts first, then suit (C, D, H, S)."


def _why_no_one_off(variant: Variant, state: State, rank: str, target: str | None) -> str:
    if rank in "8TJQK":
        return "Only an ace, a 2 to 7 or a 9 can be played as a one-off."
    if rank in "29":
        return _why_no_target(variant, state, rank, target)
    if target is not None:
        return "Only a 2 or a 9 takes a target as a one-off."
    if rank == "3":
        return "The scrap has no card that a 3 can take."
    if rank == "4":
        return "A 4 needs a card in your rival's hand."
    return f"A {rank} needs a card left in the deck."


def _why_no_target(variant: Variant, state: State, rank: str, target: str | None) -> str:
    if target in legal.targets_but_for_queens(variant, state, rank):
        if len(of_rank(state.royals[1 - state.actor], "Q")) > 1:
            return "Their queens protect each other, and all their other cards."
        return f"Their queen protects {target}: only she can be targeted."
    if any(target in jacks[:-1] for _, jacks in state.jacks):
        return f"{target} is covered: only the top jack can be targeted."
    points = "point cards, " if rank == "9" and variant.nine_hits_points else ""
    return f"A {rank} must target one of your rival's {points}royals, glasses or top jacks."
