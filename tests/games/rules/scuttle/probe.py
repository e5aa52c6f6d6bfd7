"""What the suite for every rule set needs to know of Scuttle!'s insides. See `probes.Probe`."""

from unittest.mock import patch

from games.rules.scuttle.state import cards_being_played
from games.rules.shuffling import shuffled
from games.rules.values import SPECTATOR, Move
from tests.games.rules.playing import history_of

KINDS = ("treasure", "ability", "curse", "choose", "discard", "cancel")


def every_card(state):
    piles = [state.deck, state.discards, state.row, cards_being_played(state.agenda)]
    return [
        c for cards in (*piles, *state.hands, *state.treasures, *state.permanents) for c in cards
    ]


def candidate_moves(state):
    return [
        Move("draw"),
        Move("pass"),
        Move("allow"),
        *(Move("choose", (), f"seat-{seat}") for seat in range(5)),
        *(Move(kind, (card,)) for kind in KINDS for card in sorted(every_card(state))),
    ]


def hidden_cards(rules, state, reader):
    """What the reader could not see at a real table, whatever the engine has noted as seen."""
    held = () if reader is SPECTATOR else state.permanents[reader]
    spies = any(each.do == "see hands" for card in held for each in rules.setup.cards[card].lasting)
    hidden = set(state.deck)
    for seat, hand in enumerate(state.hands):
        if seat != reader and not (spies and rules.teams[seat] != rules.teams[reader]):
            hidden.update(hand)
    return hidden


def twin(rules, history, reader, rng):
    """Within each shuffle, exchanges the cards that have stayed hidden ever since.

    A card that was seen before it was shuffled back counts as unseen again.
    """
    deal, moves = history[0].state, [step.move for step in history[1:]]
    orders = [shuffled(rules.cards, deal.seed)]

    def note_order(cards, seed, number):
        orders.append(shuffled(cards, seed, number))
        return orders[-1]

    with patch("games.rules.scuttle.table.shuffled", note_order):
        history_of(rules, deal, moves)
    hidden = [(step.state.shuffles, hidden_cards(rules, step.state, reader)) for step in history]
    for number, order in enumerate(orders):
        unseen = set(order).difference(*orders[number + 1 :])
        unseen.intersection_update(*(cards for shuffles, cards in hidden if shuffles >= number))
        unseen = rng.sample(sorted(unseen), len(unseen))
        exchanged = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
        orders[number] = tuple(exchanged.get(card, card) for card in order)
    with patch("games.rules.scuttle.table.shuffled", lambda cards, seed, number: orders[number]):
        return history_of(rules, rules.start("another seed", orders[0]), moves)
