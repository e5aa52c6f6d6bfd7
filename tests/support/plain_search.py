"""A slow proof of forced wins in Cuttle, which shares nothing with the solver.

It deals every hand that a view allows, and plays them all on the engine side by side. Whenever a
move takes cards from the deck, it tries every choice of them.
"""

import json
from collections import defaultdict
from itertools import combinations

from games.rules.cuttle.cards import pile


def deals_allowed(rules, state, seat):
    shown = rules.view(state, seat)["players"][1 - seat]
    known = shown["hand"] or shown["known"]
    unseen = [card for card in state.hands[1 - seat] if card not in known]
    for held in combinations(pool := [*unseen, *state.deck[state.face_up :]], len(unseen)):
        hands = list(state.hands)
        hands[1 - seat] = pile((*known, *held))
        rest = tuple(card for card in pool if card not in held)
        yield state._replace(hands=tuple(hands), deck=state.deck[: state.face_up] + rest)


def _results(rules, deal, move):
    after = rules.play(deal, move)[0]
    face_up, face_down = deal.deck[: deal.face_up], deal.deck[deal.face_up :]
    taken = len(face_down) - (len(after.deck) - after.face_up)
    if not taken:
        return [after]
    orders = (
        face_up + top + tuple(card for card in face_down if card not in top)
        for top in combinations(face_down, taken)
    )
    return (rules.play(deal._replace(deck=order), move)[0] for order in orders)


def winning_moves(rules, state, turns):
    seat, deals = state.actor, list(deals_allowed(rules, state, state.actor))
    moves = rules.legal_moves(state)
    return {move for move in moves if _wins_after(rules, seat, deals, move, turns)}


def _wins_after(rules, seat, deals, move, turns):
    """The seat must play alike in all the deals that still look the same to it."""
    alike, results = defaultdict(list), [a for deal in deals for a in _results(rules, deal, move)]
    for after in results:
        alike[json.dumps(rules.view(after, seat)) if len(results) > 1 else ""].append(after)
    return all(
        _wins(rules, seat, group, turns - (deals[0].turn == seat != group[0].turn))
        for group in alike.values()
    )


def _wins(rules, seat, deals, turns):
    first = deals[0]
    if first.outcome or not turns:
        return bool(first.outcome) and seat in first.outcome.winners
    allowing = defaultdict(list)
    for deal in deals:
        for move in rules.legal_moves(deal):
            allowing[move].append(deal)
    results = (_wins_after(rules, seat, found, move, turns) for move, found in allowing.items())
    return any(results) if first.actor == seat else all(results)
