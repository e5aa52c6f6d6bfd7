"""Nobody's clock runs while nobody can reach the server."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.models import Downtime, Heartbeat, Match

LONGEST_GAP = timedelta(seconds=30)


@transaction.atomic
def beat_heart() -> None:
    """The gap is credited in the transaction that closes it, and so only once."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        id=1, defaults={"at": timezone.now()}
    )
    now = timezone.now()
    if now - heartbeat.at > LONGEST_GAP:
        _credit(heartbeat.at, now)
        Downtime.objects.create(started_at=heartbeat.at, ended_at=now)
    # Crediting many matches takes a while, which must not pass for another gap.
    heartbeat.at = max(heartbeat.at, timezone.now())
    heartbeat.save()


def _credit(since: datetime, now: datetime) -> None:
    running = Match.objects.filter(deadline__isnull=False)

    def put_off(matches: QuerySet[Match], delay: timedelta) -> None:
        matches.update(
            deadline=F("deadline") + delay,
            reminder_at=F("reminder_at") + delay,
            revision=F("revision") + 1,
            updated_at=now,
        )

    put_off(running.filter(clock_started_at__lte=since), now - since)
    # A bot or a standing order can start a clock while the web is down.
    started_since = running.filter(clock_started_at__gt=since).values_list("id", "clock_started_at")
    for match_id, started_at in list(started_since):
        put_off(running.filter(id=match_id, clock_started_at=started_at), now - (started_at or now))
