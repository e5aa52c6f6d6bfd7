"""What the suite for every rule set needs to know of Cuttle's insides. See `probes.Probe`."""

from itertools import combinations_with_replacement, product

from games.rules.cuttle.cards import DECK, pile
from games.rules.values import SPECTATOR, Move
from tests.games.rules.cuttle.diagram import every_card
from tests.games.rules.playing import history_of

__all__ = ["candidate_moves", "every_card", "twin"]

ONE_CARD_KINDS = ("points", "royal", "glasses", "oneoff", "counter", "take", "discard")


def candidate_moves(state):
    # Pairs are drawn from the cards that matter, since all 52 would make 9,000 moves a position.
    hand, their_hand = state.hands[state.actor], state.hands[1 - state.actor]
    elsewhere = (*state.deck[:2], *their_hand[:1], *state.scrap[:1])
    jacks = [jack for _, stack in state.jacks for jack in stack]
    in_play = [card for cards in (*state.points, *state.royals, jacks) for card in cards]
    sources = pile((*hand, *elsewhere))
    targets = (*in_play, *elsewhere, *hand[:1])
    return [
        *map(Move, ("draw", "pass", "resolve", "discard")),
        *(Move(kind, (card,)) for kind, card in product(ONE_CARD_KINDS, DECK)),
        *(
            Move(kind, (card,), target)
            for kind, card, target in product(("scuttle", "jack", "oneoff"), sources, targets)
        ),
        *(Move("discard", cards) for cards in combinations_with_replacement(sources, 2)),
        Move("discard", sources[:3]),
    ]


def cards_in_sight(rules, state, reader):
    """What the reader could see at a real table, whatever the engine has noted as seen."""
    turned_over = rules.variant.seven_shows if state.phase == "seven" else 0
    hidden = set(state.deck[turned_over:])
    wears_glasses = reader is not SPECTATOR and any(card[0] == "8" for card in state.royals[reader])
    for seat, hand in enumerate(state.hands):
        if seat != reader and not wears_glasses:
            hidden.update(hand)
    return set(DECK) - hidden


def twin(rules, history, reader, rng):
    """Nothing is random after the deal, so another deal is all that it takes."""
    seen = set().union(*(cards_in_sight(rules, step.state, reader) for step in history))
    unseen = [card for card in DECK if card not in seen]
    rng.shuffle(unseen)
    exchanged = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    deal = history[0].state
    order = tuple(exchanged.get(card, card) for card in deal.hands[0] + deal.hands[1] + deal.deck)
    return history_of(rules, rules.start("another seed", order), [s.move for s in history[1:]])
