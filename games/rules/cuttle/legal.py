"""Which moves may be played. Nothing else decides that."""

from functools import cache
from itertools import combinations

from games.rules.cuttle.cards import POINTS, STRENGTH, of_rank
from games.rules.cuttle.state import State
from games.rules.cuttle.variant import HAND_LIMIT, Variant
from games.rules.values import Cards, Move

DRAW = Move("draw")
PASS = Move("pass")
RESOLVE = Move("resolve")


@cache
def _move(kind: str, card: str, target: str | None = None) -> Move:
    """Finding a move again is several times cheaper than building it."""
    return Move(kind, (card,), target)


def legal_moves(variant: Variant, state: State) -> list[Move]:
    hand = state.hands[state.actor]
    match state.phase:
        case "main":
            moves = _plays(variant, state, hand, len(state.deck))
            if not state.deck:
                moves.append(PASS)
            elif len(hand) < HAND_LIMIT or variant.hand_limit != "always":
                moves.append(DRAW)
            return moves
        case "counter":
            if counters_are_blocked(variant, state):
                return [RESOLVE]
            twos = [card for card in hand if card[0] == "2" and card != state.frozen]
            return [*[_move("counter", card) for card in twos], RESOLVE]
        case "three":
            return [_move("take", card) for card in takeable(variant, state)]
        case "seven":
            plays = _plays(variant, state, state.revealed, len(state.deck) - 1)
            return plays or [_move("discard", card) for card in state.revealed]
        case "four" | "five" | "hand_limit":
            return [Move("discard", cards) for cards in combinations(hand, discards_owed(state))]
        case "over":
            return []


def counters_are_blocked(variant: Variant, state: State) -> bool:
    return variant.queen_blocks_counters and bool(of_rank(state.royals[1 - state.actor], "Q"))


def takeable(variant: Variant, state: State) -> Cards:
    if variant.three_takes_threes:
        return state.scrap
    return tuple(card for card in state.scrap if card[0] != "3")


def discards_owed(state: State) -> int:
    held = len(state.hands[state.actor])
    if state.phase == "hand_limit":
        return held - HAND_LIMIT
    return min(held, 2 if state.phase == "four" else 1)


def targets_but_for_queens(variant: Variant, state: State, rank: str) -> list[str]:
    """What a 2 or a 9 of the seat to act could aim at, if the rival had no queen."""
    rival = 1 - state.actor
    points = state.points[rival]
    targets = [*state.royals[rival], *[jacks[-1] for card, jacks in state.jacks if card in points]]
    if rank == "9" and variant.nine_hits_points:
        targets += points
    return targets


def _plays(variant: Variant, state: State, cards: Cards, deck_left: int) -> list[Move]:
    """Every use of `cards`, which come from the hand or are shown by a 7."""
    rival = 1 - state.actor
    their_points = state.points[rival]
    moves = []
    for card in cards:
        if card == state.frozen:
            continue
        rank = card[0]
        if card in POINTS:
            moves.append(_move("points", card))
            for target in their_points:
                if STRENGTH[target] < STRENGTH[card]:
                    moves.append(_move("scuttle", card, target))
            if rank == "8":
                moves.append(_move("glasses", card))
            elif rank in "29":
                for target in _targets(variant, state, rank):
                    moves.append(_move("oneoff", card, target))
            elif _one_off_has_what_it_needs(variant, state, rank, deck_left):
                moves.append(_move("oneoff", card))
        elif rank != "J":
            moves.append(_move("royal", card))
        elif not of_rank(state.royals[rival], "Q"):
            for target in their_points:
                moves.append(_move("jack", card, target))
    return moves


def _targets(variant: Variant, state: State, rank: str) -> list[str]:
    queens = of_rank(state.royals[1 - state.actor], "Q")
    if not queens:
        return targets_but_for_queens(variant, state, rank)
    return queens if len(queens) == 1 else []


def _one_off_has_what_it_needs(variant: Variant, state: State, rank: str, deck_left: int) -> bool:
    if rank == "3":
        return bool(takeable(variant, state))
    if rank == "4":
        return bool(state.hands[1 - state.actor])
    if rank in "57":
        return deck_left > 0
    return rank in "A6"
