"""A deck's cards, in the form that play needs. A card is its key and its copy: `fair-wind-2`."""

from dataclasses import dataclass
from typing import NamedTuple

from games.rules.scuttle.definitions import MOST_CARDS
from games.rules.scuttle.vocabulary import ALL, VERBS
from games.rules.values import Json, Move

EVERY = MOST_CARDS
"""The count of an ability that says "all"."""


@dataclass(frozen=True, slots=True)
class Ability:
    do: str
    whose: str
    what: str = ""
    count: int = 0
    by: int = 0

    @property
    def needs_a_card(self) -> bool:
        """Whether its player must choose one."""
        return self.do == "recover" or (self.do in ("destroy", "steal") and self.count != EVERY)


class Card(NamedTuple):
    name: str
    text: str
    doubloons: int
    effects: tuple[Ability, ...]
    """Carried out once, in order."""
    needs: tuple[Ability, ...]
    """The first effect, if it must have something to choose. It may supply the later ones."""
    lasting: tuple[Ability, ...]
    """A card with any is a permanent."""
    as_treasure: Move | None
    as_ability: Move | None
    as_cancel: Move | None = None
    """Out of turn. The card's other abilities are for its holder's own turn."""


def cards_of(definition: Json) -> dict[str, Card]:
    return {
        name: _card(name, kind)
        for kind in definition["cards"]
        for name in (f"{kind['key']}-{copy + 1}" for copy in range(kind["count"]))
    }


def ability_of(written: Json) -> Ability:
    return Ability(**{**written, "count": EVERY} if written.get("count") == ALL else written)


def _card(card: str, kind: Json) -> Card:
    abilities = [ability_of(each) for each in kind["abilities"] if each["do"] != "cancel"]
    cancels = len(abilities) < len(kind["abilities"])
    effects = tuple(each for each in abilities if not VERBS[each.do].lasting)
    return Card(
        name=kind["name"],
        text=kind["text"],
        doubloons=kind["doubloons"],
        effects=effects,
        needs=tuple(each for each in effects[:1] if each.needs_a_card),
        lasting=tuple(each for each in abilities if VERBS[each.do].lasting),
        as_treasure=Move("treasure", (card,)) if kind["doubloons"] else None,
        as_ability=Move("ability", (card,)) if abilities else None,
        as_cancel=Move("cancel", (card,)) if cancels else None,
    )
