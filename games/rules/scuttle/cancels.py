"""Answering a card out of turn.

The agenda holds the card, then each cancel on top of it, then the seats that are still to be asked
about the last. Once all have allowed that one, the cancels take effect from the top down.
"""

from games.rules.scuttle.state import Step
from games.rules.scuttle.table import Table


def asked_about(table: Table, place: int) -> list[int]:
    """Clockwise. To skip those who hold no cancel would give their hands away."""
    setup = table.setup
    if not setup.has_cancels or setup.robot:
        return []
    return [seat for seat in setup.places("opponents", place) if table.hands[seat]]


def await_answers(table: Table, played: Step, asked: list[int]) -> None:
    table.announce("played", played.place, played.card or "")
    table.agenda += [played, *(Step("cancel", seat, played.card) for seat in reversed(asked))]


def play_cancel(table: Table, seat: int, card: str) -> None:
    while table.agenda[-1].do == "cancel":
        table.agenda.pop()
    table.take_from_hand(seat, card)
    await_answers(table, Step("cancelling", seat, card), asked_about(table, seat))


def take_effect(table: Table, seat: int, card: str) -> None:
    victim = table.agenda.pop()
    table.discard(victim.place, victim.card or "", event="cancelled")
    table.discard(seat, card, event="spent")
