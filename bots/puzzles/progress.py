"""A user's puzzle rating and streak."""

from django.db import transaction
from django.db.models import Count, Max, Q

from accounts.models import User
from accounts.services.locking import lock_active_user
from bots.puzzles.collection import Puzzle
from games.rules.values import Json

FIRST_RATING = 1000
LARGEST_CHANGES = (160, 140, 120, 100, 80, 60, 40)
"""Elo's K, by the puzzles tried so far. The last holds from then on."""


def progress_of(user: User) -> Json:
    results = user.puzzle_results
    latest = results.order_by("id").last()
    return {
        "rating": latest.rating if latest else FIRST_RATING,
        "streak": latest.streak if latest else 0,
        **results.aggregate(
            best_streak=Max("streak", default=0),
            solved=Count("id", filter=Q(is_solved=True)),
            failed=Count("id", filter=Q(is_solved=False)),
        ),
    }


@transaction.atomic
def record_verdict(user: User, puzzle: Puzzle, is_solved: bool) -> int | None:
    """Only the first on a puzzle counts. For that one, returns the change in their rating."""
    lock_active_user(user)
    so_far = progress_of(user)
    rating, tried = so_far["rating"], so_far["solved"] + so_far["failed"]
    expected = 1 / (1 + 10 ** ((puzzle.difficulty - rating) / 400))
    largest = LARGEST_CHANGES[min(tried, len(LARGEST_CHANGES) - 1)]
    change: int = round(largest * (is_solved - expected))
    first = {
        "is_solved": is_solved,
        "rating": rating + change,
        "streak": so_far["streak"] + 1 if is_solved else 0,
    }
    _, is_new = user.puzzle_results.get_or_create(puzzle=puzzle.id, defaults=first)
    return change if is_new else None
