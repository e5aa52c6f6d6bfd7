"""What can be proved of a position, by game: forced wins, and the reasons for its moves."""

from collections.abc import Callable
from typing import NamedTuple

from bots.strategies.cuttle import forced_wins as cuttle
from bots.strategies.cuttle.reasons import reasons as cuttle_reasons
from bots.strategies.insight import Ply
from bots.strategies.reasons import Reason
from bots.strategies.scuttle.reasons import reasons as scuttle_reasons
from bots.strategies.turn import Turn
from games.rules.values import Move


class Prover(NamedTuple):
    forced_wins: Callable[[Turn, bool], dict[Move, int]]
    """The quickest winning moves, or the slower too, each with the turns that it takes."""
    line: Callable[[Turn, Move, int], list[Ply]]
    reasons: Callable[[Turn, dict[Move, int]], dict[Move, Reason]]
    """For every legal move, given the forced wins. A reason may have no text."""


_NO_PROOFS = Prover(
    lambda *_: {}, lambda *_: [], lambda turn, _: dict.fromkeys(turn.legal_moves, Reason([]))
)
_PROVERS = {
    "cuttle": Prover(cuttle.forced_wins, cuttle.winning_line, cuttle_reasons),
    "scuttle": _NO_PROOFS._replace(reasons=lambda turn, _: scuttle_reasons(turn)),
}


def prover_for(turn: Turn) -> Prover:
    return _PROVERS.get(turn.rules.game, _NO_PROOFS)
