"""The points on which Cuttle's rule sets differ."""

from dataclasses import dataclass
from typing import Literal

from games.rules.handicaps import Handicap, lowered

HAND_LIMIT = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    """The defaults are those of the rule set `cuttle`."""

    dealt: tuple[int, int] = (6, 5)
    goals: tuple[int, ...] = (21, 14, 10, 5, 0)
    """By the number of kings."""
    hand_limit: Literal["always", "at_turn_end", "never"] = "always"
    three_takes_threes: bool = True
    five_discards_first: bool = False
    five_draws: int = 2
    seven_shows: int = 1
    nine_hits_points: bool = True
    nine_freezes: Literal["turn", "move", "never"] = "turn"
    queen_blocks_counters: bool = True
    handicap: Handicap = ()

    def goals_of(self, seat: int) -> tuple[int, ...]:
        if not self.handicap:
            return self.goals
        return tuple(lowered(goal, self.handicap[seat]) for goal in self.goals)
