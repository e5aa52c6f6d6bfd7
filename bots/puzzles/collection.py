"""The puzzles that come with the server, and their file."""

import gzip
import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from games.rules.catalogue import find_ruleset
from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.state import State
from games.rules.shuffling import shuffled
from games.rules.values import Json

SHIPPED = Path(__file__).with_name("cuttle.jsonl.gz")
RULESET = find_ruleset("cuttle", 1)
RULES = cast(CuttleRules, RULESET.rules(RULESET.complete_options({}), 2))
THEMES = {
    "points": "Points",
    "scuttle": "Scuttling",
    "jack": "Jacks",
    "queen": "Queens",
    "king": "Kings",
    "glasses": "Glasses",
    "ace": "The ace's one-off",
    "two": "The 2's one-off",
    "three": "The 3's one-off",
    "four": "The 4's one-off",
    "five": "The 5's one-off",
    "six": "The 6's one-off",
    "seven": "The 7's one-off",
    "nine": "The 9's one-off",
    "waiting": "A draw or a pass",
    "endgame": "An empty deck",
}


class Puzzle(NamedTuple):
    seed: str
    """Of the deal."""
    moves: list[str]
    """From the deal to the position."""
    turns: int
    """The fewest of the solver's own in which it can be won."""
    solutions: list[str]
    """Every first move that does so."""
    themes: list[str]
    difficulty: int
    """The rating of a player who would solve it half of the time, as estimated."""

    @property
    def id(self) -> str:
        return hashlib.sha256(json.dumps([self.seed, self.moves]).encode()).hexdigest()[:10]

    def state(self) -> State:
        state = RULES.start(self.seed)
        for move in self.moves:
            state, _ = RULES.apply(state, RULES.parse_move(move))
        return state

    def exported(self) -> Json:
        fields = {name: value for name, value in self._asdict().items() if name != "seed"}
        deck = list(shuffled(RULES.cards, self.seed))
        return {"id": self.id, "ruleset": RULESET.id, "deck": deck, **fields}


@cache
def shipped_puzzles() -> list[Puzzle]:
    return read_puzzles(SHIPPED)


@cache
def puzzles_by_id() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in shipped_puzzles()}


def read_puzzles(path: Path) -> list[Puzzle]:
    return [Puzzle(**json.loads(line)) for line in gzip.decompress(path.read_bytes()).splitlines()]


def write_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    lines = "".join(f"{json.dumps(puzzle._asdict())}\n" for puzzle in puzzles)
    # With no time in it, the same puzzles give the same bytes.
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))
