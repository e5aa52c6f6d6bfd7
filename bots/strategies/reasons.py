"""How the facts of a move become its reason, and the clauses that both games use.

A fact is a clause with no capital and no full stop. An empty one stands for nothing to say.
"""

from collections.abc import Iterable
from typing import NamedTuple

from games.rules.words import listed

LONGEST = 115
"""A second sentence is left out if the two would have more characters."""
THREAT_REMAINS, STOPS_IT_TOO = "the threat remains", "this too stops the threat"


class Reason(NamedTuple):
    facts: list[str]
    """The most urgent first."""
    again: str = ""
    """Stands for the first fact, once a better move of the same hint has told it."""
    condition: str = ""
    """Ends the first fact, in either form."""

    @property
    def text(self) -> str | None:
        return without_repeats([self])[0]

    def unlike(self, other: "Reason") -> "Reason":
        """Without what is as true of the other move, and so doesn't tell the two apart."""
        shared = other.facts if other.condition == self.condition else []
        return Reason([fact for fact in self.facts if fact not in shared], "", self.condition)


def without_repeats(best_first: Iterable[Reason]) -> list[str | None]:
    """The texts of one hint. A fact is told under the best move of which it is true."""
    told, texts = set[str](), []
    for facts, again, condition in best_first:
        new = [fact for fact in facts if fact and fact not in told]
        if again and facts[0] in told:
            new.insert(0, again)
        if new:
            first = new[0] + condition
            second = [fact for fact in new[1:] if len(f"{first}. {fact}.") <= LONGEST][:1]
            told.update(new[:1], second)
            new = [f"{fact[0].upper()}{fact[1:]}." for fact in (first, *second)]
        texts.append(" ".join(new) or None)
    return texts


def still_needed(who_needs: str, need: int, was: int | None, cards: list[str]) -> str:
    """With the `cards` in hand that would make it up. The number alone is on the table already."""
    instead = "" if was is None else f" instead of {was}"
    enough = f": your {listed(cards)} would do" if cards else ""
    return f"{who_needs} {need} more{instead}{enough}" if instead or enough else ""


def good_draws(count: int, unseen: int, helper: str = "") -> str:
    """`helper` is a card in hand that each of them needs beside it."""
    with_it = f"with your {helper}, " if helper else ""
    return f"{with_it}{of_the_unseen(count, unseen)} would reach your goal" if count else ""


def of_the_unseen(count: int, unseen: int) -> str:
    if count == unseen:
        return "any unseen card"
    return f"{count} of the {unseen} unseen cards"


def fetched(cards: list[str]) -> str:
    """The first of `cards` can be taken back, and any other is in the hand."""
    with_it = f" with your {listed(cards[1:])}" if cards[1:] else ""
    return f"you can take {cards[0]}, enough for your goal{with_it}" if cards else ""


def shortfall(held: int, need: str, is_the_rest: bool) -> str:
    """Of what the hand could score. `is_the_rest` is without the card that is being played."""
    hand = "the rest of your hand" if is_the_rest else "your hand"
    return f"{hand} has {f'only {held}' if held else 'none'} of the {need}"
