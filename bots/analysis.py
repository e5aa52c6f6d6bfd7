"""A finished match's analysis: asked for by anyone who may see it, and computed once."""

import threading
from datetime import timedelta
from random import Random
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from bots.models import Analysis
from bots.strategies.review import review_move
from games.models import Match
from games.rules.referee import MOVE, judge
from games.rules.values import Json
from games.selectors import entries_after, opening

QUEUED_FOR = timedelta(minutes=1)
COMPUTED_WITHIN = timedelta(minutes=10)
MOST_ATTEMPTS = 3
COSTLY_MISTAKE = 0.12
LARGE_SWING = 0.25

stopping = threading.Event()
"""Set by a server that must wait for its threads before it exits."""


class Interrupted(Exception):
    pass


def want_analysis(match: Match) -> bool:
    """Whether it is new, and so needs a task."""
    due_at = timezone.now() + QUEUED_FOR
    return Analysis.objects.get_or_create(match=match, defaults={"due_at": due_at})[1]


def claim_overdue_analyses() -> list[tuple[UUID, int]]:
    now = timezone.now()
    overdue = Analysis.objects.filter(due_at__lte=now)
    if not overdue.exists():
        return []
    with transaction.atomic():
        claimed = list(
            overdue.select_for_update(skip_locked=True).values_list("match", "attempts")[:100]
        )
        overdue.filter(match__in=[match_id for match_id, _ in claimed]).update(
            due_at=now + QUEUED_FOR
        )
    return claimed


def compute_analysis(match_id: UUID, attempts: int) -> None:
    waiting = Analysis.objects.filter(match=match_id, moves__isnull=True)
    retry_at = timezone.now() + COMPUTED_WITHIN if attempts + 1 < MOST_ATTEMPTS else None
    # A copy of this task finds the count changed.
    if waiting.filter(attempts=attempts).update(attempts=attempts + 1, due_at=retry_at):
        try:
            waiting.update(moves=analyse(Match.objects.get(id=match_id)), due_at=None)
        except Interrupted:
            waiting.update(attempts=attempts, due_at=timezone.now())


def analyse(match: Match) -> list[Json]:
    rules, standing, moves = match.rules, opening(match), []
    last_chances: dict[int, float] = {}
    for entry in list(entries_after(match, 0)):
        if stopping.is_set():
            raise Interrupted
        if entry.kind == MOVE:
            move = rules.parse_move(entry.notation)
            review = review_move(rules, standing.state, move, Random(entry.version))
            swing = abs(review.win_chance - last_chances.get(review.seat, review.win_chance))
            last_chances[review.seat] = review.win_chance
            moves.append(
                {
                    "version": entry.version,
                    "seat": review.seat,
                    "move": entry.notation,
                    "win_chance": round(review.win_chance, 3),
                    "best": str(review.best),
                    "best_text": rules.describe(standing.state, review.best),
                    "loss": round(review.loss, 3),
                    "forced": len(rules.legal_moves(standing.state)) == 1,
                    "turning_point": review.loss >= COSTLY_MISTAKE or swing >= LARGE_SWING,
                }
            )
        standing = judge(rules, standing, entry.act).standing
    return moves
