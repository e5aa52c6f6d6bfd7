"""Reports from players, and the server's own flags. Neither punishes anyone."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock
from games.errors import AlreadyReported
from games.models import Match, Notice, NoticeKind, Report
from games.services.revisions import lock_own_match

QUICK_ENTRIES = 10
SUSPICIOUS_COUNT = 3
WITHIN = timedelta(days=7)
ERASED_REASON = "The reason was erased when its writer deleted their account."


@transaction.atomic
def report_match(*, match_id: UUID, user: User, reason: str) -> Report:
    match, _ = lock_own_match(match_id, lock_active_user(user))
    report, is_new = Report.objects.get_or_create(
        match=match, reporter=user, defaults={"reason": reason, "created_at": clock.now()}
    )
    if not is_new:
        raise AlreadyReported
    return report


@transaction.atomic
def save_review(*, report_id: UUID, status: str, outcome: str, notes: str) -> None:
    """A moderator's work on a report. Whoever made it is told the first time that it is closed."""
    report = Report.objects.select_for_update(no_key=True).get(id=report_id)
    if status == Report.Status.CLOSED and (status, outcome) != (report.status, report.outcome):
        if not report.told_outcome:
            _tell_reporter(report)
        report.closed_at, report.told_outcome = clock.now(), outcome
    report.status, report.outcome, report.notes = status, outcome, notes
    report.revision += 1
    report.save()


def _tell_reporter(report: Report) -> None:
    # The report's lock is enough, as `erase_reasons` takes it. Locking the user too could deadlock.
    if report.match and report.reporter and not report.reporter.is_deleted:
        now = clock.now()
        Notice.objects.create(
            user=report.reporter,
            match=report.match,
            kind=NoticeKind.REPORT_CLOSED,
            version=report.match.version,
            at=now,
            owed_at=now,
        )


def erase_reasons(user: User) -> None:
    """For an account that is being deleted. Its reports stay, with the moderators' work on them."""
    Report.objects.filter(reporter=user).update(reason=ERASED_REASON)
    # That may have waited for a moderator who was closing one.
    user.notices.filter(kind=NoticeKind.REPORT_CLOSED).delete()


def is_quick_rated_resignation(match: Match) -> bool:
    is_quick = match.end_reason == "resignation" and match.version <= QUICK_ENTRIES
    return is_quick and match.rated and not match.annulled


def flag_if_farming(match: Match) -> None:
    """The same people again and again in rated matches, with quick resignations."""
    people = [seat.user for seat in match.seat_list if seat.user and not seat.has_builtin_bot]
    if match.ended_at is None or len(people) < 2:
        return
    alike = Match.objects.filter(
        rated=True,
        end_reason="resignation",
        version__lte=QUICK_ENTRIES,
        ended_at__range=(match.ended_at - WITHIN, match.ended_at),
    )
    for person in people:
        alike = alike.filter(seats__user=person)
    flagged = Report.objects.filter(match__in=alike, reporter=None).exclude(
        status=Report.Status.CLOSED
    )
    if (count := alike.count()) >= SUSPICIOUS_COUNT and not flagged.exists():
        reason = (
            f"Possible rating farming: in {WITHIN.days} days, {count} rated matches between these "
            f"players ended in a resignation within {QUICK_ENTRIES} moves."
        )
        Report.objects.create(match=match, reason=reason)
