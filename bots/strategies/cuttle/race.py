"""How far each side is from its goal, now and after a move."""

from typing import NamedTuple

from bots.strategies.turn import Turn
from games.rules.cuttle.legal import RESOLVE
from games.rules.values import Json, Move


class Race(NamedTuple):
    i_need: int
    rival_needs: int

    @classmethod
    def in_view(cls, view: Json, seat: int) -> "Race":
        needs = [player["goal"] - player["score"] for player in view["players"]]
        return cls(needs[seat], needs[1 - seat])

    @property
    def lead(self) -> int:
        return self.rival_needs - self.i_need

    @property
    def won(self) -> bool:
        return self.i_need <= 0

    @property
    def lost(self) -> bool:
        return self.rival_needs <= 0


def race_after_each_move(turn: Turn) -> dict[Move, Race]:
    """Supposes that the rival doesn't counter. No score depends on the cards that are guessed."""
    rules = turn.rules
    guess = rules.sample(turn.view, turn.seat, turn.rng)

    def race_after(move: Move) -> Race:
        state, _ = rules.play(guess, move)
        if move.kind in ("oneoff", "counter") and rules.outcome(state) is None:
            state, _ = rules.play(state, RESOLVE)
        return Race.in_view(rules.view(state, turn.seat), turn.seat)

    return {move: race_after(move) for move in turn.legal_moves}
