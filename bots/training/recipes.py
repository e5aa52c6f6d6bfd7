"""How the shipped networks are trained."""

import math
from typing import NamedTuple

from bots.training.arena import Table
from bots.training.self_play import Habits

LAST_RATE = 2e-5
FIRST_EXPLORATION, LAST_EXPLORATION = 0.2, 0.1


class Stage(NamedTuple):
    rounds: int
    first_rate: float
    habits: Habits


class Round(NamedTuple):
    habits: Habits
    rate: float
    exploration: float
    ends_stage: bool


class Recipe(NamedTuple):
    stages: list[Stage]
    passes: int
    """Epochs over a round's examples."""
    diet: list[tuple[int, Table]]
    """How many games of each table one learner plays in a round."""
    starts_from: str | None = None
    """A shipped network to train further, in place of random weights."""

    @property
    def game(self) -> str:
        return self.diet[0][1].rules().game

    @property
    def rounds(self) -> int:
        return sum(stage.rounds for stage in self.stages)

    def schedule(self, rounds: int) -> list[Round]:
        """Each stage keeps its share of the rounds, with cosine decay from start to end."""
        planned: list[Round] = []
        in_full = 0
        for stage in self.stages:
            in_full += stage.rounds
            length = math.ceil(rounds * in_full / self.rounds) - len(planned)
            for number in range(1, length + 1):
                decay = math.cos(number / length * math.pi / 2) ** 2
                rate = LAST_RATE + (stage.first_rate - LAST_RATE) * decay
                exploration = LAST_EXPLORATION + (FIRST_EXPLORATION - LAST_EXPLORATION) * decay
                planned.append(Round(stage.habits, rate, exploration, number == length))
        return planned


RECIPES = {
    "cuttle": Recipe(
        stages=[
            Stage(440, 1e-3, Habits(eccentrics=0.5, may_idle=True)),
            Stage(260, 5e-4, Habits(eccentrics=0.5, readers=0.7)),
        ],
        passes=1,
        diet=[
            (950, Table("cuttle")),
            (550, Table("cuttle-cards")),
            (200, Table("cuttle-traditional")),
            (100, Table("cuttle", options={"queen_blocks_counters": False})),
        ],
    ),
    "scuttle": Recipe(
        stages=[Stage(100, 1e-3, Habits(impatience=0.004))],
        passes=3,
        diet=[
            (games, Table("scuttle", seats)) for seats, games in enumerate((30, 70, 16, 14, 8), 1)
        ],
    ),
    "scuttle-duel": Recipe(
        stages=[Stage(80, 1e-3, Habits(impatience=0.003))],
        passes=3,
        diet=[(100, Table("scuttle", 2))],
        starts_from="scuttle",
    ),
}
