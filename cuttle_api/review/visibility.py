"""What a member of staff may see. Their own matches, and reports about them, are for others."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from bots.models import Finding
from cuttle_api.review.act_models import AnnulledWin
from cuttle_api.review.models import AuditEntry
from games.models import Entrant, Report, Seat, Status


def reports_for(staff: User) -> QuerySet[Report]:
    return Report.objects.exclude(of_own_match(staff)).exclude(id__in=_about(staff))


def audit_for(staff: User) -> QuerySet[AuditEntry]:
    annulled = AnnulledWin.objects.filter(of_own_match(staff), entry=OuterRef("id"))
    # The reason for an act on a player can quote a report about them, or tell of a live hand.
    of_self_or_rival = Q(player=staff) | Q(
        Exists(_live_rivals(staff).filter(user=OuterRef("player"))), match=None
    )
    return (
        AuditEntry.objects.exclude(of_own_match(staff))
        .exclude(Exists(annulled))
        .exclude(
            action="report",
            player__in=Finding.objects.filter(feeders=staff).values("report__player"),
        )
        .exclude(tournament__in=_tournaments_of(staff))
        .exclude(of_self_or_rival & ~Q(action="grant"))
    )


def _about(staff: User) -> QuerySet[Report, UUID]:
    """Or about a rival in a live match, since the notes can tell of a hand."""
    fed = Finding.objects.filter(feeders=staff).values("report")
    about = Q(player=staff) | Q(player__in=_live_rivals(staff)) | Q(id__in=fed)
    return Report.objects.filter(about).values_list("id", flat=True)


def _live_rivals(staff: User) -> QuerySet[Seat, UUID]:
    live = Seat.objects.filter(user=staff, is_archived=False, match__status=Status.ACTIVE)
    return Seat.objects.filter(match__in=live.values("match")).values_list("user", flat=True)


def of_own_match(staff: User, column: str = "match") -> Q:
    """Rows whose match is one where they sit, or of a tournament that they play in."""
    seats = Seat.objects.filter(match=OuterRef(column))
    entered = seats.filter(match__tournament__in=_tournaments_of(staff))
    return Q(Exists(seats.filter(user=staff))) | Q(Exists(entered))


def plays_in(staff: User, tournament_id: UUID | None) -> bool:
    return bool(tournament_id) and _tournaments_of(staff).filter(tournament=tournament_id).exists()


def _tournaments_of(staff: User) -> QuerySet[Entrant, UUID]:
    """An invitation does not count, or an organiser could shut out the staff by inviting them."""
    plays = Q(seed__isnull=False) | Q(status=Entrant.Status.ENTERED)
    return Entrant.objects.filter(plays, user=staff).values_list("tournament", flat=True)
