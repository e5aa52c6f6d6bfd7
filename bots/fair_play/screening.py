"""Weighs the moves of finished rated matches, in short turns and within the operator's budget."""

import logging
import time
from dataclasses import asdict
from datetime import timedelta
from random import Random
from typing import Final

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from bots.fair_play.outliers import report_outliers
from bots.leases import LEASE, LEASED
from bots.models import Screening, ScreeningPause
from bots.strategies.evidence import MATCHES, Evidence, weigh_choice
from games.models import ArchiveEntry, Match, Source
from games.rules.catalogue import RULESETS_BY_GAME
from games.rules.referee import MOVE
from games.transitions import replay_after

logger = logging.getLogger(__name__)

TURN_SECONDS = 1.0
MOST_CHOICES = 60
"""Of one player in one match, so that a long one neither takes the budget nor outweighs others."""
GIVE_UP_AFTER = timedelta(days=7)
RESULTS: Final = [
    ArchiveEntry.Outcome.WON,
    ArchiveEntry.Outcome.DRAWN,
    ArchiveEntry.Outcome.LOST,
    ArchiveEntry.Outcome.ANNULLED,
]


def is_on() -> bool:
    return bool(settings.FAIR_PLAY_PERCENT)


def needs_screening(match: Match) -> bool:
    return is_on() and match.is_rated_result and not match.annulled


def queue_match(match: Match) -> None:
    assert match.ended_at is not None
    Screening.objects.bulk_create(
        [
            Screening(match=match, user=user, game=match.rules.game, ended_at=match.ended_at)
            for user in match.users
            if is_screened(user)
        ],
        ignore_conflicts=True,
    )


def is_screened(user: User) -> bool:
    return not (user.is_builtin_bot or user.is_deleted)


def queue_recent_matches(user: User) -> None:
    """Ahead of all others. It also finds those that the budget passed over."""
    if not (is_on() and is_screened(user)):
        return
    results = ArchiveEntry.objects.filter(user=user, other=None, rated=True, outcome__in=RESULTS)
    settled = set(
        user.screenings.exclude(is_done=False, is_wanted=False).values_list("match", flat=True)
    )
    wanted = [
        Screening(match_id=match_id, user=user, game=game, ended_at=ended_at, is_wanted=True)
        for game, rulesets in RULESETS_BY_GAME.items()
        for match_id, ended_at in results.filter(ruleset__in=rulesets)
        .order_by("-ended_at")
        .values_list("match", "ended_at")[:MATCHES]
        if match_id not in settled
    ]
    Screening.objects.bulk_create(
        wanted, update_conflicts=True, unique_fields=["match", "user"], update_fields=["is_wanted"]
    )


def claim_turn() -> bool:
    """Whether to queue a turn now. Work that someone is waiting for goes first."""
    if not (is_on() and _waiting().exists()):
        return False
    if any(model.objects.filter(due_at__isnull=False).exists() for model in LEASED):
        return False
    now = timezone.now()
    pause, _ = ScreeningPause.objects.get_or_create(id=1, defaults={"until": now})
    is_over = ScreeningPause.objects.filter(until__lte=now)
    return pause.until <= now and bool(is_over.update(until=now + LEASE))


def take_turn() -> None:
    """The newest matches first, so that a budget that is too small samples them and never lags."""
    began = time.thread_time()
    too_old = timezone.now() - GIVE_UP_AFTER
    Screening.objects.filter(is_done=False, is_wanted=False, ended_at__lt=too_old).delete()
    deadline = time.monotonic() + TURN_SECONDS
    while screening := _waiting().select_related("match", "user").first():
        _screen(screening, deadline)
        if time.monotonic() > deadline:
            break
    rest = (time.thread_time() - began) * (100 / max(1, settings.FAIR_PLAY_PERCENT) - 1)
    ScreeningPause.objects.update(until=timezone.now() + timedelta(seconds=rest))


def _waiting() -> QuerySet[Screening]:
    # The search for feeders reads the archive.
    waiting = Screening.objects.filter(is_done=False, match__is_archived=True)
    return waiting.order_by("-is_wanted", "-ended_at")


def _screen(screening: Screening, deadline: float) -> None:
    # A late copy of this task finds the row changed.
    unchanged = Screening.objects.filter(id=screening.id, version=screening.version, is_done=False)
    try:
        evidence, version = _weigh_moves(screening, deadline)
        is_done = version == screening.match.version
        with transaction.atomic():
            if (
                unchanged.update(sums=asdict(evidence), version=version, is_done=is_done)
                and is_done
            ):
                report_outliers(screening.user, screening.game)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # One damaged match must not hold up those behind it.
        logger.exception("A fair-play check failed", extra={"match": str(screening.match_id)})
        unchanged.update(is_done=True)


def _weigh_moves(screening: Screening, deadline: float) -> tuple[Evidence, int]:
    """All the evidence so far, and the last entry that it covers."""
    match, evidence = screening.match, screening.evidence
    rules = match.rules
    seat = match.users.index(screening.user)
    for standing, entry in replay_after(match, screening.version):
        if entry.kind == MOVE and entry.seat == seat and entry.source == Source.PLAYER:
            move, rng = rules.parse_move(entry.notation), Random(f"{match.seed} {entry.version}")
            weighed = weigh_choice(rules, standing.state, move, entry.seconds_taken, rng)
            evidence = Evidence.total([evidence, weighed])
            if evidence.choices == MOST_CHOICES:
                break
            if time.monotonic() > deadline:
                return evidence, entry.version
    return evidence, match.version
