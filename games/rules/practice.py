"""An attempt at a set position: a lesson, a puzzle, or a mistake that is tried again.

None is stored. The player sends their whole line each time, and it is played from the start.
"""

from typing import Any, Final, NamedTuple

from games.rules.interface import AnyRules
from games.rules.values import IllegalMove, Move

PLAYING: Final = "playing"
SOLVED: Final = "solved"
FAILED: Final = "failed"
ATTEMPT_STATUSES = (PLAYING, SOLVED, FAILED)


class Step(NamedTuple):
    before: Any
    """The last step's result, or that with its hidden cards dealt another way."""
    move: Move


class Attempt(NamedTuple):
    rules: AnyRules
    seat: int
    state: Any
    """After the last step."""
    steps: tuple[Step, ...] = ()
    sent: int = 0
    """The steps up to the last move that the player sent. Those after it are the reply."""
    status: str = PLAYING
    message: str | None = None

    def read(self, notation: str) -> Move:
        """The player's next move, or the `RulesError` that refuses it."""
        if self.status != PLAYING:
            raise IllegalMove("This attempt was over before that move.")
        move = self.rules.parse_move(notation)
        self.rules.apply(self.state, move)
        return move

    def after(self, move: Move, before: Any = None) -> "Attempt":
        step = Step(self.state if before is None else before, move)
        return self._replace(state=self.rules.play(*step)[0], steps=(*self.steps, step))

    def after_sent(self, move: Move, before: Any = None) -> "Attempt":
        return self.after(move, before)._replace(sent=len(self.steps) + 1)

    def ended(self, status: str, message: str) -> "Attempt":
        return self._replace(status=status, message=message)
