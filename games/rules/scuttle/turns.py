"""How a turn ends, and how a game does."""

from games.rules.scuttle.setup import ROBOT, ROW_SIZE
from games.rules.scuttle.state import Step
from games.rules.scuttle.table import Table
from games.rules.values import Outcome

_ROBOTS_TURN = [
    Step(do, ROBOT)
    for do in reversed(("robot_ability", "robot_treasure", "check_goals", "end_turn"))
]


def end_turn(table: Table) -> None:
    setup = table.setup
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
