from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Match

BATCH = 500


def claim_overdue_bot_turns(*, woken_before: datetime) -> list[tuple[UUID, int]]:
    """Each is noted as woken, so that a long queue is not filled with copies."""
    overdue = Match.objects.filter(bot_woken_at__lte=woken_before)
    # An idle sweep takes no write lock, which on SQLite is the whole database.
    if not overdue.exists():
        return []
    with transaction.atomic():
        oldest = overdue.select_for_update(skip_locked=True).order_by("bot_woken_at")
        turns = list(oldest.values_list("id", "version")[:BATCH])
        Match.objects.filter(id__in=[match_id for match_id, _ in turns]).update(
            bot_woken_at=timezone.now()
        )
    return turns
