"""What stays the same through a game: the cards, the sides, and what the permanents add up to.

A *place* is somewhere that cards lie in play: a seat, or in a solo game the robot's, after it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.rules.handicaps import Handicap, lowered
from games.rules.scuttle.cards import Ability, Card
from games.rules.values import Cards

ROBOT = 1
HAND_SIZE = 4
ROW_SIZE = 3
GOAL, TEAM_GOAL, DAVY_JONES_GOAL, ROBOT_GOAL = 21, 30, 21, 21

_SIDES = {1: (0, 1), 2: (0, 1), 3: (0, 1, 2), 4: (0, 1, 0, 1), 5: (0, 1, 0, 1, 2)}
_GOALS = {
    1: (GOAL, ROBOT_GOAL),
    2: (GOAL,) * 2,
    3: (GOAL,) * 3,
    4: (TEAM_GOAL,) * 2,
    5: (TEAM_GOAL, TEAM_GOAL, DAVY_JONES_GOAL),
}


class Lasting(NamedTuple):
    """The sum of all the permanents in play."""

    goals: tuple[int, ...]
    """By side; the rest are by place."""
    bonus: tuple[int, ...]
    extra_draws: tuple[int, ...]
    sees_hands: tuple[bool, ...]
    treasures_protected: tuple[bool, ...]
    open_permanents: tuple[Cards, ...]
    extra_actions: tuple[int, ...] = ()


class Setup:
    def __init__(self, cards: dict[str, Card], seat_count: int, handicap: Handicap = ()) -> None:
        self.cards, self.seat_count = cards, seat_count
        self.has_cancels = any(card.as_cancel for card in cards.values())
        self.has_further_actions = any(
            ability.do in ("play again", "play extra")
            for card in cards.values()
            for ability in card.effects + card.lasting
        )
        self.doubloons = {name: card.doubloons for name, card in cards.items()}
        self.sides = _SIDES[seat_count]
        self._handicap_by_side = dict(zip(self.sides, handicap, strict=False))
        self.robot = ROBOT if seat_count == 1 else None
        self.davy_jones = {1: 0, 5: 4}.get(seat_count)
        places = range(len(self.sides))
        self._concerned = [self._clockwise_from(place) for place in places]
        # Permanents change seldom, and are asked about at every move.
        self.lasting = lru_cache(maxsize=512)(self._lasting)

    def places(self, whose: str, player: int) -> tuple[int, ...]:
        """Clockwise, the player first."""
        return self._concerned[player][whose]

    def scores(self, treasures: Sequence[Cards], lasting: Lasting) -> list[int]:
        """By side."""
        scores = [0] * len(lasting.goals)
        for place, held in enumerate(treasures):
            if bonus := lasting.bonus[place]:
                scores[self.sides[place]] += sum(max(0, self.doubloons[c] + bonus) for c in held)
            elif held:
                scores[self.sides[place]] += sum(map(self.doubloons.__getitem__, held))
        return scores

    def targets(
        self, what: str, places: Sequence[int], treasures: Sequence[Cards], lasting: Lasting
    ) -> Cards:
        """The unprotected cards in play there, each place's oldest first."""
        found: Cards = ()
        for place in places:
            if what != "permanent" and not lasting.treasures_protected[place]:
                found += treasures[place]
            if what != "treasure":
                found += lasting.open_permanents[place]
        return found

    def _clockwise_from(self, player: int) -> dict[str, tuple[int, ...]]:
        everyone = tuple((player + step) % len(self.sides) for step in range(len(self.sides)))
        rivals = tuple(each for each in everyone if self.sides[each] != self.sides[player])
        return {"you": (player,), "opponents": rivals, "one opponent": rivals, "everyone": everyone}

    def _lasting(self, permanents: tuple[Cards, ...]) -> Lasting:
        goals, bonus = list(_GOALS[self.seat_count]), [0] * len(permanents)
        for place, held in enumerate(permanents):
            for ability in self._abilities(held, "change goal"):
                for side in {self.sides[each] for each in self.places(ability.whose, place)}:
                    goals[side] += ability.by
            for ability in self._abilities(held, "change value"):
                for each in self.places(ability.whose, place):
                    bonus[each] += ability.by
        return Lasting(
            tuple(lowered(g, self._handicap_by_side.get(side, 0)) for side, g in enumerate(goals)),
            tuple(bonus),
            tuple(self._total(held, "draw extra") for held in permanents),
            tuple(bool(self._abilities(held, "see hands")) for held in permanents),
            tuple(bool(self._guards(held, "treasure")) for held in permanents),
            tuple(self._unguarded(held) for held in permanents),
            tuple(self._total(held, "play extra") for held in permanents),
        )

    def _total(self, held: Cards, do: str) -> int:
        return sum(each.count for each in self._abilities(held, do))

    def _abilities(self, held: Cards, do: str) -> list[Ability]:
        return [each for card in held for each in self.cards[card].lasting if each.do == do]

    def _guards(self, held: Cards, what: str) -> set[str]:
        return {
            card
            for card in held
            for each in self.cards[card].lasting
            if each.do == "protect" and each.what in (what, "card")
        }

    def _unguarded(self, held: Cards) -> Cards:
        guards = self._guards(held, "permanent")
        return tuple(card for card in held if guards <= {card})
