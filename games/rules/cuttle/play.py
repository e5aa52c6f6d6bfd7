"""What each legal move does."""

from games.rules.cuttle import one_offs
from games.rules.cuttle.cards import pile
from games.rules.cuttle.state import Pending, State
from games.rules.cuttle.table import Table
from games.rules.cuttle.turns import end_turn, outcome
from games.rules.cuttle.variant import Variant
from games.rules.values import Event, Move, without


def play(variant: Variant, state: State, move: Move) -> tuple[State, list[Event]]:
    table = Table(state)
    table.move_count += 1
    table.passes = state.passes + 1 if move.kind == "pass" else 0
    if variant.nine_freezes == "move" and state.frozen in state.hands[state.actor]:
        table.frozen = None

    if state.phase == "counter" and state.pending:
        _answer(variant, table, state.pending, move)
    elif move.kind == "draw":
        table.draw(state.actor)
        end_turn(variant, table)
    elif move.kind == "pass":
        end_turn(variant, table)
    elif move.kind == "take":
        table.scrap = without(table.scrap, move.cards[0])
        table.give_openly("took", state.actor, move.cards[0])
        one_offs.spend_one_off(table)
        end_turn(variant, table)
    else:
        _lift_cards(table, move)
        if move.kind == "discard":
            _discard(variant, table, move)
        else:
            _play_card(variant, table, move)

    table.outcome = outcome(variant, table)
    if table.outcome:
        table.phase = "over"
    return table.freeze(), table.events


def _answer(variant: Variant, table: Table, one_off: Pending, move: Move) -> None:
    if move.kind == "resolve":
        one_offs.resolve(variant, table, one_off)
    else:
        table.take_from_hand(table.actor, move.cards[0])
        table.pending = one_off._replace(counters=one_off.counters + move.cards)
        table.actor = 1 - table.actor


def _lift_cards(table: Table, move: Move) -> None:
    """The 3, 4, 5 or 7 that opened a phase reaches the scrap with that phase's move."""
    for card in move.cards:
        if table.phase == "seven":
            table.take_from_deck(card)
        else:
            table.take_from_hand(table.actor, card)
    one_offs.spend_one_off(table)


def _discard(variant: Variant, table: Table, move: Move) -> None:
    table.to_scrap(*move.cards)
    if table.phase == "five":
        one_offs.draw_for_five(variant, table)
    if table.phase == "hand_limit" and variant.hand_limit == "always":
        # The ninth card came from a 9, and its holder's turn is still to come.
        table.phase = "main"
    else:
        end_turn(variant, table)


def _play_card(variant: Variant, table: Table, move: Move) -> None:
    seat, rival, card = table.actor, 1 - table.actor, move.cards[0]
    match move.kind, move.target:
        case "oneoff", target:
            table.pending = Pending(seat, card, target)
            table.phase, table.actor = "counter", rival
            return
        case "points", _:
            table.points[seat] = pile((*table.points[seat], card))
        case "royal" | "glasses", _:
            table.royals[seat] = pile((*table.royals[seat], card))
            if move.kind == "glasses":
                table.look_at_hand(rival)
        case "scuttle", str(target):
            table.to_scrap(card, target)
            table.take_from_play(rival, target)
        case "jack", str(target):
            table.jacks[target] = (*table.jacks.get(target, ()), card)
            table.change_sides(target)
    end_turn(variant, table)
