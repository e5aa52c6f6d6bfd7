"""The legal moves of many positions. A move is one number: its kind, its card and its target."""

import zlib

import numpy as np

from bots.strategies.cuttle.batch import bits
from bots.strategies.cuttle.batch import positions as phases
from bots.strategies.cuttle.batch.bits import BIT, NO_CARD, Numbers, count, each_card
from bots.strategies.cuttle.batch.positions import Positions
from games.rules.cuttle.cards import STRENGTH
from games.rules.cuttle.variant import HAND_LIMIT
from games.rules.values import Move

KINDS = (
    *("draw", "pass", "resolve", "points", "royal", "glasses"),
    *("oneoff", "counter", "take", "discard", "scuttle", "jack"),
)
DRAW, PASS, RESOLVE, POINTS, ROYAL, GLASSES = range(6)
ONE_OFF, COUNTER, TAKE, DISCARD, SCUTTLE, JACK = range(6, 12)


def packed(kind: Numbers, card: Numbers = NO_CARD, target: Numbers = NO_CARD) -> Numbers:
    return kind << 12 | card << 6 | target


def unpacked(moves: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    return moves >> 12, BIT[moves >> 6 & 63], BIT[moves & 63]


def number_of(move: Move) -> int:
    """Of two discards, the weaker stands as the target."""
    cards = [STRENGTH[card] for card in (*reversed(move.cards), move.target) if card]
    if move.kind not in KINDS or len(cards) > 2:
        # Only the engine's tables meet such a move, and they just need to tell moves apart.
        return 1 << 32 | zlib.crc32(str(move).encode())
    return int(packed(KINDS.index(move.kind), *cards))


def legal_moves(at: Positions) -> tuple[Numbers, Numbers]:
    """Each move's game, in order, and the move."""
    variant, phase, hand = at.variant, at.phase, at.acting_hand
    is_main, is_counter, is_seven = (
        phase == each for each in (phases.MAIN, phases.COUNTER, phases.SEVEN)
    )
    cards = (hand * is_main | at.face_up * is_seven) & ~at.frozen
    has_deck, held = at.deck_size > is_seven, count(hand)
    is_full = (held >= HAND_LIMIT) & (variant.hand_limit == "always")
    has_queen = np.where(at.rival_acts, at.royals[0], at.royals[1]) & bits.QUEENS != 0
    may_counter = is_counter & ~(has_queen & variant.queen_blocks_counters)
    takeable = at.scrap if variant.three_takes_threes else at.scrap & ~bits.THREES
    untargeted = (
        bits.ACES
        | bits.SIXES
        | bits.THREES * (takeable != 0)
        | bits.FOURS * (at.hands[1] != 0)
        | (bits.FIVES | bits.SEVENS) * has_deck
    )
    stealable = at.points[1] * ~has_queen
    is_stuck = is_seven & (cards & ~bits.JACKS == 0) & (stealable == 0)
    is_discarding = (phase == phases.FOUR) | (phase == phases.FIVE)
    owed = np.minimum(held, 1 + (phase == phases.FOUR)) * is_discarding
    owed += (held - HAND_LIMIT) * (phase == phases.OVER_HAND_LIMIT)
    for_a_two, for_a_nine = _targets(at)

    with_no_card = {
        DRAW: is_main & has_deck & ~is_full,
        PASS: is_main & ~has_deck,
        RESOLVE: is_counter,
        DISCARD: is_discarding & (owed == 0),
    }
    with_a_card = {
        POINTS: cards & bits.NUMBER_CARDS,
        ROYAL: cards & (bits.QUEENS | bits.KINGS),
        GLASSES: cards & bits.EIGHTS,
        ONE_OFF: cards & untargeted,
        COUNTER: (hand & bits.TWOS & ~at.frozen) * may_counter,
        TAKE: takeable * (phase == phases.THREE),
        DISCARD: hand * (owed == 1) | cards * is_stuck,
    }
    with_a_target = [
        (SCUTTLE, cards & bits.NUMBER_CARDS, at.points[1]),
        (DISCARD, hand * (owed == 2), hand),
        (JACK, cards & bits.JACKS, stealable),
        (ONE_OFF, cards & bits.TWOS, for_a_two),
        (ONE_OFF, cards & bits.NINES, for_a_nine),
    ]
    found = [_plain(with_no_card), _single(with_a_card), _aimed(with_a_target)]
    games, moves = map(np.concatenate, zip(*found, strict=True))
    in_order = games.argsort(kind="stable")
    return games[in_order], moves[in_order]


def _targets(at: Positions) -> tuple[Numbers, Numbers]:
    points, queens = at.points[1], at.royals[1] & bits.QUEENS
    permanents = at.royals[1] | at.jacks_on(points) & ~np.bitwise_or.reduce(at.beneath)
    lone_queen = queens * (count(queens) == 1)
    return (
        np.where(queens, lone_queen, permanents),
        np.where(queens, lone_queen, permanents | points * at.variant.nine_hits_points),
    )


def _plain(allowed: dict[int, Numbers]) -> tuple[Numbers, Numbers]:
    which, games = np.nonzero(list(allowed.values()))
    return games, packed(np.array(list(allowed))[which])


def _single(playable: dict[int, Numbers]) -> tuple[Numbers, Numbers]:
    piles = np.array(list(playable.values()))
    places, cards = each_card(piles)
    which, games = np.divmod(places, piles.shape[1])
    return games, packed(np.array(list(playable))[which], cards)


def _aimed(uses: list[tuple[int, Numbers, Numbers]]) -> tuple[Numbers, Numbers]:
    kinds, piles, targets = map(np.array, zip(*uses, strict=True))
    places, cards = each_card(piles * (targets != 0))
    which, games = np.divmod(places, piles.shape[1])
    kinds, targets = kinds[which], targets.ravel()[places]
    needs_weaker = (kinds == SCUTTLE) | (kinds == DISCARD)
    aims, hit = each_card(np.where(needs_weaker, targets & BIT[cards] - 1, targets))
    return games[aims], packed(kinds[aims], cards[aims], hit)
