"""What each legal move does, and what a forfeit does."""

from games.rules.scuttle import abilities, turns
from games.rules.scuttle.legal import curse_targets
from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import State, Step, cards_being_played
from games.rules.scuttle.table import Table
from games.rules.values import MOVE_LIMIT, Event, Move, Outcome


def play(
    setup: Setup, state: State, move: Move, within_turn: bool = False
) -> tuple[State, list[Event]]:
    """`within_turn` leaves the turn unended, for a strategy that weighs this move alone."""
    table = Table(setup, state)
    table.move_count += 1
    table.passes = state.passes + 1 if move.kind == "pass" else 0
    if table.agenda:
        abilities.decide(table, table.agenda.pop(), move)
    else:
        _take_action(table, state.turn, move)
    if within_turn:
        table.agenda = [step for step in table.agenda if step.do != "end_turn"]
    abilities.run_agenda(table)
    if table.outcome is None:
        if table.passes >= setup.seat_count - len(table.out):
            table.outcome = Outcome.drawn("passes")
        elif table.move_count >= MOVE_LIMIT:
            table.outcome = Outcome.drawn("move_limit")
    return table.freeze(), table.events


def _take_action(table: Table, seat: int, move: Move) -> None:
    table.agenda.append(Step("end_turn", seat))
    if move.kind == "draw":
        table.draw(seat, 1 + table.lasting.extra_draws[seat])
    elif move.kind == "curse":
        table.take_from_hand(seat, move.cards[0])
        table.discard(seat, move.cards[0])
        targets = curse_targets(table.setup, table, seat)
        table.agenda += [Step("check_goals", seat), Step("destroy", seat, None, 1, targets)]
    elif move.kind != "pass":
        table.take_from_hand(seat, move.cards[0])
        abilities.play_card(table, seat, move)


def forfeit(setup: Setup, state: State, seat: int, reason: str) -> tuple[State, list[Event]]:
    table = Table(setup, state)
    rivals = [place for place in setup.places("opponents", seat) if place not in table.out]
    if len({setup.sides[place] for place in rivals}) == 1:
        table.outcome = turns.victory(table, rivals[0], reason)
        return table.freeze(), []

    table.out = tuple(place for place in range(setup.seat_count) if place not in rivals)
    table.passes = 0
    for leaver in sorted(set(table.out) - set(state.out)):
        _clear_place(table, leaver)
    # What they held may have been all that kept another side from its goal.
    turns.check_goals(table)
    abilities.run_agenda(table)
    return table.freeze(), table.events


def _clear_place(table: Table, seat: int) -> None:
    cards = [*table.hands[seat], *table.treasures[seat], *table.permanents[seat]]
    for card in table.hands[seat]:
        table.take_from_hand(seat, card)
    table.treasures[seat] = ()
    table.set_permanents(seat, ())
    if table.turn == seat:
        cards += cards_being_played(table.agenda)
        table.agenda = [Step("end_turn", seat)]
    table.agenda = [
        step._replace(choices=tuple(card for card in step.choices if card not in cards))
        for step in table.agenda
    ]
    table.discard(seat, *cards, event="left")
