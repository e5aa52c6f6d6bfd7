"""A finished match's analysis: asked for by anyone who may see it, and computed once."""

from collections.abc import Iterator, Sequence
from random import Random
from uuid import UUID

from django.utils import timezone

from bots.leases import LEASE, claim_overdue, compute
from bots.models import Analysis
from bots.strategies.review import MissedWin, review_move
from games.models import Match
from games.rules.referee import MOVE
from games.rules.values import Json
from games.transitions import replay_after

COSTLY_MISTAKE = 0.12
LARGE_SWING = 0.25
MOVES_A_TURN = 10
"""Analyses take turns, so that a long one holds up no other."""
_NOT_IN_OLD_ANALYSES = dict.fromkeys(("reason", "best_reason", "missed_win"))


def request_analysis(match: Match) -> bool:
    """Whether it is new, and so needs a task."""
    due_at = timezone.now() + LEASE
    return Analysis.objects.get_or_create(match=match, defaults={"due_at": due_at})[1]


def claim_overdue_analyses() -> list[tuple[UUID, int]]:
    return claim_overdue(Analysis.objects.all())


def compute_analysis(match_id: UUID, attempts: int) -> bool:
    """True if there is more to do."""
    row = Analysis.objects.filter(match=match_id, moves__isnull=True)
    return compute(
        row,
        attempts,
        "moves",
        lambda done: analyse(Match.objects.get(id=match_id), done),
        MOVES_A_TURN,
    )


def with_mistakes(moves: list[Json]) -> list[Json]:
    """Worked out when read, so that stored analyses have it too."""
    return [
        {
            **_NOT_IN_OLD_ANALYSES,
            **move,
            "mistake": move["turning_point"] and move["loss"] >= COSTLY_MISTAKE,
        }
        for move in moves
    ]


def analyse(match: Match, done: Sequence[Json] = ()) -> Iterator[Json]:
    """The moves after those that are `done`."""
    version = done[-1]["version"] if done else 0
    rules = match.rules
    last_chances = {move["seat"]: move["win_chance"] for move in done}
    for standing, entry in replay_after(match, version):
        if entry.kind == MOVE:
            move = rules.parse_move(entry.notation)
            review = review_move(rules, standing.state, move, Random(entry.version))
            chance = round(review.win_chance, 3)
            swing = abs(chance - last_chances.get(review.seat, chance))
            last_chances[review.seat] = chance
            yield (
                {
                    "version": entry.version,
                    "seat": review.seat,
                    "move": entry.notation,
                    "win_chance": chance,
                    "best": str(review.best),
                    "best_text": rules.describe(standing.state, review.best),
                    "loss": round(review.loss, 3),
                    "forced": len(rules.legal_moves(standing.state)) == 1,
                    "turning_point": review.loss >= COSTLY_MISTAKE or swing >= LARGE_SWING,
                    "reason": review.reason,
                    "best_reason": review.best_reason,
                    "missed_win": review.missed_win and _as_json(review.missed_win),
                }
            )


def _as_json(missed: MissedWin) -> Json:
    line = [{"seat": ply.seat, "move": str(ply.move), "text": ply.text} for ply in missed.line]
    return {"turns": missed.turns, "line": line}
