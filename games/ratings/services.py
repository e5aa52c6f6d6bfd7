"""Applies each rated result once, in the order in which the matches ended."""

from django.utils import timezone

from cuttle_api.core.locks import Lock, advisory_lock
from games.hooks import TryLater
from games.models import Match, Rating, RatingRebuild
from games.ratings.annulments import due_annulments
from games.ratings.batches import rate_batch
from games.ratings.rebuilds import start_rebuild
from games.services.follow_ups import create_follow_ups
from games.services.revisions import for_each_locked, save_revision, save_without_revision

FOLLOW_UP = "ratings"


def update_ratings(match: Match) -> None:
    """For a rated match that has finished, or been annulled. A result is never counted twice."""
    advisory_lock(Lock.RATINGS)
    rebuild = RatingRebuild.objects.filter(ruleset=match.ruleset).first() or RatingRebuild()
    if rebuild.stage != RatingRebuild.Stage.DONE:
        raise TryLater
    is_counted = match.rating_changes.exists()
    if match.annulled and is_counted:
        if due_annulments().filter(match__ruleset=match.ruleset).exists():
            raise TryLater
        start_rebuild(match.ruleset)
    elif not match.annulled:
        if not is_counted:
            rate_batch([match], Rating.objects.all(), rebuild.generation).save()
        # Its seats now show their rating changes.
        save_revision(match, timezone.now())


def adopt_results_due_before_upgrade() -> None:
    """0.1.0 marked them in a column of the match."""

    def adopt(match: Match) -> None:
        create_follow_ups(match, match.rating_due_at or timezone.now())
        match.rating_due_at = None
        save_without_revision(match)

    for_each_locked(
        Match.objects.filter(rating_due_at__isnull=False).order_by("rating_due_at"), adopt
    )
