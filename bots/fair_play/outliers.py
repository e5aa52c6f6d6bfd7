"""Opens a report when a player's evidence passes a limit."""

from collections.abc import Callable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Max, QuerySet

from accounts.models import BOT_KINDS, User
from bots.fair_play.feeding import WITHIN, feeders_of, suggests_feeding
from bots.models import Finding, Screening
from bots.strategies.evidence import LIMITS, MATCHES, Evidence
from games.models import Match, Report

MATCHES_TO_LOOK_AT = 5


def report_outliers(player: User, game: str) -> None:
    _report_feeding(player)
    done = player.screenings.filter(game=game, is_done=True)
    batch = list(done.filter(is_judged=False).order_by("-ended_at")[:MATCHES])
    # Judging again after every match would give a fair player many more chances to be unlucky.
    if len(batch) == MATCHES:
        _report_play(player, game, batch)
        done.filter(id__in=[each.id for each in batch]).update(is_judged=True)
        _forget_earlier(done)


def _report_play(player: User, game: str, batch: list[Screening]) -> None:
    total, limits = Evidence.total(each.evidence for each in batch), LIMITS[game]
    # The figures stay by match and out of the reason, since staff may not see their own matches.
    found: dict[str, Any] = {
        "game": game,
        "sums": {str(each.match_id): each.sums for each in batch},
    }
    # A bot account is meant to use a program.
    if total.suggests_an_engine(game) and player.kind not in BOT_KINDS:
        reason = (
            f"Possible help from a bot: in {MATCHES} rated matches, their moves lost as little "
            "of the chance to win as those of our strongest bots."
        )
        best = _most_telling(
            batch, lambda each: limits.loss * each.open_choices - each.chances_lost
        )
        _open_report(player, Finding.Kind.ENGINE, reason, best, **found)
    if total.suggests_peeking(game):
        reason = (
            f"Possible sight of hidden cards: in {MATCHES} rated matches, their moves fitted "
            "their rivals' hidden hands far better than their own view explains."
        )
        best = _most_telling(
            batch, lambda each: each.shown_excess + each.reply_excess + each.cards_excess
        )
        _open_report(player, Finding.Kind.PEEKING, reason, best, **found)


def _report_feeding(player: User) -> None:
    """Matches from before the last such report are not counted again."""
    earlier = player.reports_about.filter(finding__kind=Finding.Kind.FEEDING)
    feeders = feeders_of(player, earlier.aggregate(last=Max("created_at"))["last"])
    if suggests_feeding(feeders):
        wins = list(dict.fromkeys(match for each in feeders for match in each.losses))
        reason = (
            f"Possible feeding: in {WITHIN.days} days, many of their rated wins came from "
            "accounts that never beat them and hardly played anyone else."
        )
        _open_report(player, Finding.Kind.FEEDING, reason, wins, [each.user for each in feeders])


def _most_telling(batch: list[Screening], score: Callable[[Evidence], float]) -> list[UUID]:
    ranked = sorted(batch, key=lambda each: -score(each.evidence))
    return [each.match_id for each in ranked[:MATCHES_TO_LOOK_AT]]


def _open_report(
    player: User,
    kind: Finding.Kind,
    reason: str,
    matches: list[UUID],
    feeders: Sequence[User] = (),
    **found: Any,
) -> None:
    alike = player.reports_about.filter(finding__kind=kind)
    if not alike.exclude(status=Report.Status.CLOSED).exists():
        report = Report.objects.create(player=player, reason=reason)
        finding = Finding.objects.create(report=report, kind=kind, **found)
        finding.matches.set(Match.objects.filter(id__in=matches).only("id"))
        finding.feeders.set(feeders)


def _forget_earlier(done: QuerySet[Screening]) -> None:
    """A player's page needs only the latest."""
    latest = list(done.order_by("-ended_at").values_list("id", flat=True)[:MATCHES])
    done.filter(is_judged=True).exclude(id__in=latest).delete()
