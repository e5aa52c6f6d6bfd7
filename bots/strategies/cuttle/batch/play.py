"""One move in each of many positions, in place. Multiplying by a condition stands for `if`."""

import numpy as np

from bots.strategies.cuttle.batch import bits, legal
from bots.strategies.cuttle.batch import positions as phases
from bots.strategies.cuttle.batch.bits import Numbers, count
from bots.strategies.cuttle.batch.positions import Positions
from games.rules.cuttle.turns import PASSES_FOR_A_DRAW
from games.rules.cuttle.variant import HAND_LIMIT


def play(at: Positions, moves: Numbers) -> None:
    kind, card, target = legal.unpacked(moves)
    is_answer = at.phase == phases.COUNTER
    is_one_off, is_discard = kind == legal.ONE_OFF, kind == legal.DISCARD
    at.passes[:] = (at.passes + 1) * (kind == legal.PASS)
    if at.variant.nine_freezes == "move":
        at.frozen &= ~at.acting_hand

    card |= target * is_discard
    for pile in (at.hands, at.face_up, at.frozen, at.seen, at.scrap):
        pile &= ~card
    _spend_one_off(at, ~is_answer)
    at.scrap |= card * (is_discard | (kind == legal.SCUTTLE))
    at.counters |= card * (kind == legal.COUNTER)
    at.points[0] |= card * (kind == legal.POINTS)
    at.royals[0] |= card * ((kind == legal.ROYAL) | (kind == legal.GLASSES))
    at.hands[0] |= card * (kind == legal.TAKE)
    at.seen |= card * (kind == legal.TAKE) | at.hands[1] * (kind == legal.GLASSES)
    at.pending |= card * is_one_off
    at.target |= target * is_one_off
    _steal(at, card * (kind == legal.JACK), target * (kind == legal.JACK))
    _scrap_from_play(at, target * (kind == legal.SCUTTLE))
    _draw(at, kind == legal.DRAW)
    _draw_for_five(at, at.phase == phases.FIVE)

    # The ninth card came from a 9, and its holder's turn is still to come.
    plays_on = (at.phase == phases.OVER_HAND_LIMIT) & (at.variant.hand_limit == "always")
    at.phase[plays_on] = phases.MAIN
    at.phase[is_one_off] = phases.COUNTER
    resolve(at, kind == legal.RESOLVE, turn_ends=~(is_answer | is_one_off | plays_on))


def resolve(at: Positions, where: Numbers, turn_ends: Numbers = False) -> None:
    """Settles the one-offs `where`, and then ends the turns and games that are over."""
    variant, card = at.variant, at.pending * (where & ~at.is_cancelled)
    at.scrap |= at.counters * where
    at.counters *= ~where
    destroy(at, card)

    returned = at.target * (card & bits.NINES != 0)
    at.scrap ^= returned
    at.hands[1] |= returned
    at.seen |= returned
    if variant.nine_freezes != "never":
        at.frozen[:] = np.where(returned, returned, at.frozen)

    choices = {bits.THREES: phases.THREE, bits.FOURS: phases.FOUR, bits.SEVENS: phases.SEVEN}
    if variant.five_discards_first:
        choices[bits.FIVES] = phases.FIVE
    else:
        _draw_for_five(at, card & bits.FIVES != 0)
    for rank, phase in choices.items():
        at.phase[card & rank != 0] = phase
    is_seven = card & bits.SEVENS != 0
    for _ in range(variant.seven_shows if is_seven.any() else 0):
        at.face_up |= _lift_top(at, is_seven & (count(at.face_up) < variant.seven_shows))

    is_spent = where & (card & sum(choices) == 0)
    _spend_one_off(at, is_spent)
    _end_turn(at, is_spent | turn_ends)
    at.phase[(at.needs <= 0).any(axis=0) | (at.passes == PASSES_FOR_A_DRAW)] = phases.OVER


def destroy(at: Positions, card: Numbers) -> None:
    """Scraps whatever these one-offs take out of play."""
    _scrap_from_play(
        at,
        (at.points[0] | at.points[1]) * (card & bits.ACES != 0)
        | (at.royals[0] | at.royals[1] | bits.JACKS) * (card & bits.SIXES != 0)
        | at.target * (card != 0),
    )


def _scrap_from_play(at: Positions, cards: Numbers) -> None:
    if not cards.any():
        return
    point_cards = at.beneath & bits.NUMBER_CARDS
    leaves = (point_cards != 0) & ((point_cards | bits.EACH_JACK) & cards != 0)
    at.scrap |= cards & ~bits.JACKS | (bits.EACH_JACK * leaves).sum(axis=0)
    at.beneath *= ~leaves
    # Each jack that leaves turns its card over to the other side.
    at.points ^= np.bitwise_xor.reduce(point_cards * leaves)
    at.points &= ~cards
    at.royals &= ~cards


def _steal(at: Positions, jack: Numbers, target: Numbers) -> None:
    at.beneath |= (target | at.jacks_on(target)) * (jack == bits.EACH_JACK)
    at.points ^= target


def _spend_one_off(at: Positions, where: Numbers) -> None:
    at.scrap |= at.pending * where
    at.pending *= ~where
    at.target *= ~where


def _lift_top(at: Positions, where: Numbers) -> Numbers:
    card = at.orders[at.top] * where
    at.deck ^= card
    at.top += card != 0
    return card


def _draw(at: Positions, where: Numbers) -> None:
    if not where.any():
        return
    shown = at.face_up * where
    card = shown | _lift_top(at, where & (shown == 0))
    at.face_up ^= shown
    at.hands[0] |= card
    at.seen |= np.where(at.royals[1] & bits.EIGHTS, card, shown)


def _draw_for_five(at: Positions, where: Numbers) -> None:
    for _ in range(at.variant.five_draws if where.any() else 0):
        is_full = (count(at.hands[0]) >= HAND_LIMIT) & (at.variant.hand_limit == "always")
        _draw(at, where & ~is_full)


def _end_turn(at: Positions, where: Numbers) -> None:
    if at.variant.hand_limit == "at_turn_end":
        is_overfull = where & (count(at.hands[0]) > HAND_LIMIT)
        at.phase[is_overfull] = phases.OVER_HAND_LIMIT
        where = where & ~is_overfull
    at.frozen &= ~(at.hands[0] * where)
    at.pairs ^= (at.pairs[:, :1] ^ at.pairs[:, 1:]) * where
    at.turn ^= where
    at.phase[where] = phases.MAIN
    if at.variant.hand_limit == "always":
        at.phase[where & (count(at.hands[0]) > HAND_LIMIT)] = phases.OVER_HAND_LIMIT
