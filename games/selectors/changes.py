"""What has changed lately, for the hub's recheck of pushes that may have been lost."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.db.models import (
    Max,
)

from games.models import (
    Match,
    Message,
    Notice,
    Tournament,
)


def revisions_of(match_ids: Collection[UUID]) -> list[tuple[UUID, int]]:
    return list(Match.objects.filter(id__in=match_ids).values_list("id", "revision"))


def revisions_for_users(
    user_ids: Collection[UUID], since: datetime
) -> list[tuple[UUID, UUID, int]]:
    """The user, match and revision of each of these users' matches that changed lately."""
    changed = Match.objects.filter(updated_at__gte=since)
    seated = changed.filter(seats__user__in=user_ids).values_list("seats__user", "id", "revision")
    created = changed.filter(creator__in=user_ids).values_list("creator", "id", "revision")
    return list(seated.union(created))


def tournament_revisions(ids: Collection[UUID]) -> list[tuple[UUID, int]]:
    return list(Tournament.objects.filter(id__in=ids).values_list("id", "revision"))


def tournament_revisions_for_users(
    user_ids: Collection[UUID], since: datetime
) -> list[tuple[UUID, UUID, int]]:
    """The user, tournament and revision of each of these users' tournaments that changed lately."""
    changed = Tournament.objects.filter(updated_at__gte=since)
    entered = changed.filter(entrants__user__in=user_ids)
    organised = changed.filter(organiser__in=user_ids).values_list("organiser", "id", "revision")
    return list(entered.values_list("entrants__user", "id", "revision").union(organised))


def messages_since(user_ids: Collection[UUID], since: datetime) -> list[tuple[UUID, UUID, int]]:
    """The user, match and last message of each of these users' matches that had one lately."""
    recent = Message.objects.filter(at__gte=since, match__seats__user__in=user_ids)
    return list(recent.values_list("match__seats__user", "match").annotate(Max("number")))


def with_unread_notices(user_ids: Collection[UUID]) -> list[UUID]:
    unread = Notice.objects.filter(user__in=user_ids, number=None)
    return list(unread.values_list("user", flat=True).distinct())
