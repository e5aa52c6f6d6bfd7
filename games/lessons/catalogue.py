"""The lessons in data/, in the order of their files' names. See docs/practice-content.md."""

import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from games.rules.catalogue import CURRENT
from games.rules.practice import FAILED, SOLVED, Attempt
from games.rules.values import Json, Move


class Mistake(NamedTuple):
    moves: Sequence[str]
    why: str
    reply: Sequence[str] = ()


class Task(NamedTuple):
    """One step of a lesson, which is one move of the player's."""

    say: str
    right: Sequence[str]
    wrong: Sequence[Mistake]
    reply: Sequence[str] = ()
    point_at: Sequence[str] = ()


class Lesson(NamedTuple):
    id: str
    title: str
    ruleset: str
    start: Attempt
    steps: Sequence[Task]
    done: str

    @property
    def game(self) -> str:
        return self.start.rules.game

    def play(self, line: Sequence[str]) -> Attempt:
        """Raises the `RulesError` of a move that can't be played."""
        attempt = self.start
        for number, notation in enumerate(line):
            move = attempt.read(notation)
            attempt = self._judged(attempt.after_sent(move), move, number)
        return attempt

    def _judged(self, attempt: Attempt, move: Move, number: int) -> Attempt:
        step = self.steps[number]
        if not is_among(move, step.right):
            mistake = next(each for each in step.wrong if is_among(move, each.moves))
            return _after(attempt, mistake.reply).ended(FAILED, mistake.why)
        attempt = _after(attempt, step.reply)
        if step is self.steps[-1]:
            return attempt.ended(SOLVED, self.done)
        return attempt._replace(message=self.steps[number + 1].say)


def is_among(move: Move, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(str(move), pattern) for pattern in patterns)


@cache
def all_lessons() -> dict[str, Lesson]:
    found = {file.name: file for file in (files("games.lessons") / "data").iterdir()}
    lessons = (
        _lesson(
            name.removesuffix(".toml").partition("-")[2], tomllib.loads(file.read_text("utf-8"))
        )
        for name, file in sorted(found.items())
        if name.endswith(".toml")
    )
    return {lesson.id: lesson for lesson in lessons}


def next_in_course(lesson: Lesson) -> Lesson | None:
    course = [each for each in all_lessons().values() if each.game == lesson.game]
    return next(iter(course[course.index(lesson) + 1 :]), None)


def _lesson(lesson_id: str, data: Json) -> Lesson:
    steps = [
        Task(**{**step, "wrong": [Mistake(**each) for each in step.get("wrong", ())]})
        for step in data["steps"]
    ]
    start = _start(data)._replace(message=steps[0].say)
    return Lesson(lesson_id, data["title"], data["ruleset"], start, steps, data["done"])


def _start(data: Json) -> Attempt:
    """The engine plays its way there from a deal, so the position is one that the rules reach."""
    ruleset = CURRENT[data["ruleset"]]
    rules = ruleset.rules(ruleset.complete_options({}), seat_count=2)
    rest = [card for card in rules.cards if card not in data["deal"]]
    dealt = rules.start(seed="", order=rules.parse_order(data["deal"] + rest))
    opened = _after(Attempt(rules, 0, dealt), data["opening"])
    return _after(opened._replace(steps=()), data.get("lead", ()))


def _after(attempt: Attempt, script: Sequence[str]) -> Attempt:
    for notation in script:
        attempt = attempt.after(attempt.read(notation))
    return attempt
