"""Which tournaments are a user's, or open to them."""

from uuid import UUID

from django.db.models import (
    Q,
    QuerySet,
)

from accounts.models import User
from games.models import (
    Entrant,
    Tournament,
    Visibility,
)

TAKING_PART = Q(seed__isnull=False) | Q(status__in=[Entrant.Status.INVITED, Entrant.Status.ENTERED])
"""Entrants, but for those who declined or left before the start."""


def follows_tournament(user: User, tournament_id: UUID) -> bool:
    """As its organiser, or as an entrant who has not been removed."""
    entries = Entrant.objects.filter(TAKING_PART, tournament=tournament_id, user=user)
    return (
        entries.exclude(status=Entrant.Status.REMOVED).exists()
        or Tournament.objects.filter(id=tournament_id, organiser=user).exists()
    )


def tournaments_of(user: User) -> QuerySet[Tournament]:
    """Those that the user organises, takes part in or is invited to."""
    entered = user.entries.filter(TAKING_PART).values("tournament_id")
    organised = Tournament.objects.filter(organiser=user).values("id")
    return Tournament.objects.filter(id__in=entered.union(organised, all=True))


def tournaments_open_to(reader: User | None) -> QuerySet[Tournament]:
    own = Q(id__in=tournaments_of(reader).values("id")) if reader else Q()
    return Tournament.objects.filter(Q(visibility=Visibility.PUBLIC) | own)
