"""Computes a rule set's ratings again, beside the old ones, in short, resumable steps."""

import time

from django.db import transaction
from django.db.models import F, Q

from cuttle_api.core.locks import (
    ROWS_A_TRANSACTION,
    Lock,
    advisory_lock,
    background_transaction,
    delete_in_batches,
)
from games.models import Match, Rating, RatingChange, RatingRebuild, Status
from games.ratings.batches import rate_batch
from games.selectors import with_seats

Stage = RatingRebuild.Stage

RESULTS_A_STEP = ROWS_A_TRANSACTION // 2


@transaction.atomic
def start_rebuild(ruleset: str) -> bool:
    """False if one is running already."""
    advisory_lock(Lock.RATINGS)
    RatingRebuild.objects.get_or_create(ruleset=ruleset)
    idle = RatingRebuild.objects.filter(ruleset=ruleset, stage=Stage.DONE)
    return bool(
        idle.update(
            stage=Stage.COMPUTING, generation=F("generation") + 1, results=0, last_match=None
        )
    )


def advance_rebuilds(seconds: float = float("inf")) -> None:
    stop_at, running = time.monotonic() + seconds, RatingRebuild.objects.exclude(stage=Stage.DONE)
    while time.monotonic() < stop_at and (rebuild := running.select_related("last_match").first()):
        (_compute_some if rebuild.stage == Stage.COMPUTING else _clean_some)(rebuild)


def recompute_ratings(ruleset: str) -> int:
    """From the results alone. Returns how many there were."""
    while not start_rebuild(ruleset):
        advance_rebuilds()
    advance_rebuilds()
    return RatingRebuild.objects.get(ruleset=ruleset).results


def _advance(rebuild: RatingRebuild, **changes: object) -> bool:
    """False if another worker has taken this step first."""
    as_read = {
        name: getattr(rebuild, name) for name in ("ruleset", "generation", "stage", "results")
    }
    return bool(RatingRebuild.objects.filter(**as_read).update(**changes))


def _compute_some(rebuild: RatingRebuild) -> None:
    results = Match.objects.filter(
        ruleset=rebuild.ruleset, rated=True, status=Status.FINISHED, annulled=False
    )
    if last := rebuild.last_match:
        results = results.filter(
            Q(ended_at__gt=last.ended_at) | Q(id__gt=last.id), ended_at__gte=last.ended_at
        )
    in_order = results.only("ruleset", "places", "rating_model").order_by("ended_at", "id")
    if not (matches := list(with_seats(in_order)[:RESULTS_A_STEP])):
        _advance(rebuild, stage=Stage.CLEANING)
        return
    batch = rate_batch(
        matches, Rating.all_generations.filter(generation=rebuild.generation), rebuild.generation
    )
    with background_transaction():
        if _advance(rebuild, results=rebuild.results + len(matches), last_match=matches[-1].id):
            batch.save()


def _clean_some(rebuild: RatingRebuild) -> None:
    # Not "all but this one": a slow worker must never delete a later rebuild's rows.
    is_old = Q(generation__lt=rebuild.generation)
    changes = RatingChange.all_generations.filter(is_old, match__ruleset=rebuild.ruleset)
    if not (old := list(changes.order_by("id")[:ROWS_A_TRANSACTION])):
        delete_in_batches(Rating.all_generations.filter(is_old, ruleset=rebuild.ruleset))
        _advance(rebuild, stage=Stage.DONE)
        return
    new = RatingChange.all_generations.filter(~is_old, match__in=[each.match_id for each in old])
    shown = {(each.match_id, each.user_id): each.shown_change for each in new}
    altered = {
        each.match_id
        for each in old
        if shown.get((each.match_id, each.user_id)) != each.shown_change
    }
    with background_transaction():
        # Readers hold copies that show the old change. Locked by id, as everywhere.
        matches = Match.objects.filter(id__in=altered)
        list(matches.select_for_update(no_key=True).order_by("id").values_list("id"))
        matches.update(revision=F("revision") + 1)
        RatingChange.all_generations.filter(id__in=[each.id for each in old]).delete()
