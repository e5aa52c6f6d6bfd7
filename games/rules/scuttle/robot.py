"""The Robot Pirate, which is part of the rules and not a seat."""

from games.rules.scuttle.legal import plays
from games.rules.scuttle.state import Step
from games.rules.scuttle.table import Table
from games.rules.values import Move


def take_from_row(table: Table, robot: int) -> Move | None:
    """The rightmost card's ability, if it can be used."""
    if not table.row:
        return None
    card, table.row = table.row[-1], table.row[:-1]
    for move in plays(table.setup, table, robot, (card,)):
        if move.kind == "ability":
            return move
    table.discard(robot, card)
    return None


def find_treasure(table: Table, robot: int) -> None:
    for _ in range(len(table.deck) + len(table.discards)):
        card = table.take_top_card()
        if card is None:
            return
        if table.setup.doubloons[card]:
            table.add_treasure(robot, card)
            return
        table.discard(robot, card)


def choose(table: Table, step: Step, moves: list[Move]) -> Move:
    """Moves come with a treasure before an ability, and with the oldest target first."""
    if step.do == "play":
        return moves[0]
    yours = table.treasures[0]
    return max(moves, key=lambda m: table.setup.doubloons[m.cards[0]] if m.cards[0] in yours else 0)
