"""How a turn ends, and how a game does."""

from games.rules.scuttle.setup import ROBOT, ROW_SIZE, Setup
from games.rules.scuttle.state import State, Step
from games.rules.scuttle.table import Table
from games.rules.values import Outcome

MOST_FURTHER_ACTIONS = 20
"""In one turn. Some decks would give them for ever."""

_ROBOTS_TURN = [
    Step(do, ROBOT)
    for do in reversed(("robot_ability", "robot_treasure", "check_goals", "end_turn"))
]


def actions_left(setup: Setup, position: State | Table) -> int:
    """In this turn, after the one that is under way or due."""
    if not setup.has_further_actions or position.turn in position.out:
        return 0
    extra = setup.lasting(position.permanents).extra_actions[position.turn]
    allowed = min(position.actions_gained + extra, MOST_FURTHER_ACTIONS)
    return max(0, allowed - position.actions_taken)


def end_turn(table: Table) -> None:
    setup = table.setup
    table.actions_gained = table.actions_taken = 0
    if table.turn == setup.davy_jones and table.turn not in table.out:
        table.draw(table.turn)
    elif table.turn == setup.robot:
        while len(table.row) < ROW_SIZE and (card := table.take_top_card()):
            table.row = (card, *table.row)
            table.announce("row_filled", table.turn, card)
    for place in setup.places("everyone", table.turn)[1:]:
        if place not in table.out:
            table.turn = place
            break
    if table.turn == setup.robot:
        # The robot passes only when it has no card to use or to turn.
        if table.row or table.deck or table.discards:
            table.passes = 0
        table.agenda += _ROBOTS_TURN


def check_goals(table: Table) -> None:
    setup, lasting = table.setup, table.lasting
    scores = setup.scores(table.treasures, lasting)
    for place in setup.places("everyone", table.turn):
        side = setup.sides[place]
        if scores[side] >= lasting.goals[side] and place not in table.out:
            table.outcome = victory(table, place, "robot" if place == setup.robot else "goal")
            return


def victory(table: Table, place: int, reason: str) -> Outcome:
    sides = table.setup.sides
    winners = (seat for seat in range(table.setup.seat_count) if sides[seat] == sides[place])
    return Outcome(tuple(winners), False, reason)
