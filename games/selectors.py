"""Reading matches, and who may."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import (
    DateTimeField,
    Exists,
    F,
    Max,
    OuterRef,
    Prefetch,
    Q,
    QuerySet,
    prefetch_related_objects,
)
from django.db.models.functions import Coalesce
from django.utils import timezone
from rest_framework.exceptions import NotFound

from accounts.models import User
from cuttle_api.core.access import Grant, Scope
from games.errors import NoSuchMatch
from games.models import (
    Block,
    Entrant,
    Match,
    Message,
    Move,
    Notice,
    Player,
    Rivals,
    Seat,
    SeatStatus,
    Source,
    Status,
    Tournament,
    Visibility,
)
from games.models.loading import load_match
from games.rules.referee import MOVE, TIMEOUT, Standing, replay
from games.rules.values import SPECTATOR

LIVE = (Status.WAITING, Status.ACTIVE)
TAKING_PART = Q(seed__isnull=False) | Q(status__in=[Entrant.Status.INVITED, Entrant.Status.ENTERED])
"""Entrants, but for those who declined or left before the start."""


@dataclass(frozen=True)
class Reader:
    """Who is looking. Everything that leaves the server is filtered for one."""

    user: User | None = None
    may_play: bool = False
    site: str = ""
    """The address at which they reach this server, for links."""

    @classmethod
    def holding(cls, grant: Grant | None, site: str) -> "Reader":
        if grant is None or not grant.allows(Scope.READ):
            return cls(site=site)
        return cls(grant.user, grant.allows(Scope.PLAY), site)

    def seat_in(self, match: Match) -> int | None:
        """The seat whose view they get, or None for a spectator's."""
        seat = match.seat_of(self.user)
        return seat.number if seat and (self.may_play or match.has_ended) else SPECTATOR

    def is_in_crowd_at(self, match: Match) -> bool:
        """Whether they see just what a reader with no token sees, and always will."""
        takes_part = self.user and (self.user.id == match.creator_id or match.seat_of(self.user))
        return match.visibility == Visibility.PUBLIC and match.is_dealt and not takes_part


def may_see(user: User | None, match: Match) -> bool:
    if match.visibility == Visibility.PUBLIC:
        return True
    if user and (user.id == match.creator_id or match.seat_of(user)):
        return True
    if user and match.tournament_id:
        return follows_tournament(user, match.tournament_id)
    return match.status == Status.WAITING and any(
        seat.status == SeatStatus.OPEN for seat in match.seat_list
    )


def follows_tournament(user: User, tournament_id: UUID) -> bool:
    """As its organiser, or as an entrant who has not been removed."""
    entries = Entrant.objects.filter(TAKING_PART, tournament=tournament_id, user=user)
    return (
        entries.exclude(status=Entrant.Status.REMOVED).exists()
        or Tournament.objects.filter(id=tournament_id, organiser=user).exists()
    )


def visible_match(match_id: UUID, user: User | None) -> Match:
    match = load_match(match_id)
    if match is None or not may_see(user, match):
        raise NoSuchMatch
    return match


def invited_match(invite_code: str) -> Match:
    try:
        return Match.objects.get(invite_code=invite_code)
    except Match.DoesNotExist:
        raise NotFound("There is no such invitation.") from None


def with_seats(matches: QuerySet[Match]) -> QuerySet[Match]:
    seats = Seat.objects.select_related("user").order_by("number")
    return matches.prefetch_related(Prefetch("seats", seats, to_attr="seat_list"))  # type: ignore[no-redef]


def prefetch_rating_changes(matches: list[Match]) -> None:
    prefetch_related_objects([each for each in matches if each.is_rated_result], "rating_changes")


def matches_of(user: User) -> QuerySet[Match]:
    """Where the user sits or is challenged, and the matches of bots that they have set up."""
    seated = Seat.objects.filter(user=user).values("match_id")
    created = Match.objects.filter(creator=user).values("id")
    return Match.objects.filter(id__in=seated.union(created, all=True))


def unarchived_matches_of(user: User) -> QuerySet[Match]:
    """Those of `matches_of` that are live or have just ended, found without reading the rest."""
    seated = Seat.objects.filter(user=user, is_archived=False).values("match_id")
    created = Match.objects.filter(creator=user, is_archived=False).values("id")
    return Match.objects.filter(id__in=seated.union(created, all=True))


def awaiting(user: User) -> QuerySet[Match]:
    """With an `urgency` to sort by: the deadline, and after all those, the longest wait."""
    after_all_deadlines = F("position_at") + timedelta(days=36_500)
    urgency = Coalesce("deadline", after_all_deadlines, output_field=DateTimeField())
    return Match.objects.filter(turn_user=user).annotate(urgency=urgency)


def turns_of(user: User) -> QuerySet[Match]:
    """Those of `awaiting` in which no order or plan is about to move, most urgent first.

    A match on one device waits for its whole table, and not for one of its players.
    """
    return awaiting(user).filter(order_due_at=None, one_device=False).order_by(F("urgency"), "id")


def open_matches(user: User | None) -> QuerySet[Match]:
    """Those with an open seat, and with nobody whom the user avoids or who rules the user out."""
    seats = Seat.objects.filter(match=OuterRef("id"))
    waiting = Match.objects.filter(
        Exists(seats.filter(status=SeatStatus.OPEN)), expires_at__isnull=False
    )
    if user is None:
        return waiting
    unwilling = Q(user__in=avoided_by(user)) | Q(rivals=Rivals.ruling_out(user)) & ~Q(user=user)
    return waiting.exclude(Exists(seats.filter(unwilling)))


def avoided_by(user: User) -> set[UUID]:
    """Those whom the user blocks, and those who block the user."""
    pairs = Block.objects.filter(Q(blocker=user) | Q(blocked=user)).values_list(
        "blocker", "blocked"
    )
    return {each for pair in pairs for each in pair} - {user.id}


def player_of(user: User) -> Player:
    return Player.objects.filter(user=user).first() or Player(user=user)


def entries_after(match: Match, version: int) -> QuerySet[Move]:
    """Up to the match as it was read, though the log may have grown since."""
    return match.moves.filter(version__gt=version, version__lte=match.version).order_by("version")


def first_move_after(match: Match, version: int) -> Move | None:
    return entries_after(match, version).filter(kind=MOVE).first()


def has_moved(match: Match, seat: int | None) -> bool:
    """A standing order answers for someone who may never have seen the match."""
    return match.moves.filter(kind=MOVE, seat=seat).exclude(source=Source.ORDER).exists()


def no_show_in(match: Match) -> int | None:
    """The seat that ended the match by running out of time without having moved."""
    if match.end_reason == "no_first_move":
        return match.aborted_by
    if match.end_reason != "timeout":
        return None
    late = match.moves.filter(kind=TIMEOUT).latest("version").seat
    return None if has_moved(match, late) else late


def messages_for(match_id: UUID, seat: int) -> QuerySet[Message]:
    addressed = Message.objects.alias(is_addressed=F("audience").bitand(1 << seat))
    return addressed.filter(match=match_id, is_addressed__gt=0).order_by("number")


def opening(match: Match) -> Standing:
    """The position after the deal."""
    order = match.arranged_deck and tuple(match.arranged_deck)
    return Standing(match.rules.start(match.seed, order))


def standing_at(match: Match, version: int) -> Standing:
    """Replayed from the deal. `transitions.recall_standing` is quicker."""
    dealt = opening(match)
    acts = (entry.act for entry in entries_after(match, 0).defer("events")[:version])
    last = deque(replay(match.rules, dealt, acts), maxlen=1)
    return last[0].standing if last else dealt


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


def messages_since(user_ids: Collection[UUID], since: datetime) -> list[tuple[UUID, UUID, int]]:
    """The user, match and last message of each of these users' matches that had one lately."""
    recent = Message.objects.filter(at__gte=since, match__seats__user__in=user_ids)
    return list(recent.values_list("match__seats__user", "match").annotate(Max("number")))


def with_unread_notices(user_ids: Collection[UUID]) -> list[UUID]:
    unread = Notice.objects.filter(user__in=user_ids, number=None)
    return list(unread.values_list("user", flat=True).distinct())


def online_users(reader: User | None) -> QuerySet[User]:
    """Less those who hide it, and those who block the reader."""
    present = User.objects.filter(is_active=True, presence__until__gt=timezone.now())
    if reader:
        present = present.exclude(
            Exists(Block.objects.filter(blocker=OuterRef("id"), blocked=reader))
        )
    return present.exclude(player__shows_online=False)


def online_among(users: Collection[User], reader: User | None) -> set[UUID]:
    """A built-in bot always is."""
    present = online_users(reader).filter(id__in=[user.id for user in users])
    return {*present.values_list("id", flat=True), *(u.id for u in users if u.is_builtin_bot)}


def challenges_to(user: User) -> QuerySet[Match]:
    seats = Seat.objects.filter(user=user, is_archived=False, status=SeatStatus.CHALLENGE)
    return Match.objects.filter(id__in=seats.values("match_id"), status=Status.WAITING)


def tournaments_of(user: User) -> QuerySet[Tournament]:
    """Those that the user organises, takes part in or is invited to."""
    entered = user.entries.filter(TAKING_PART).values("tournament_id")
    organised = Tournament.objects.filter(organiser=user).values("id")
    return Tournament.objects.filter(id__in=entered.union(organised, all=True))


def tournaments_open_to(reader: User | None) -> QuerySet[Tournament]:
    own = Q(id__in=tournaments_of(reader).values("id")) if reader else Q()
    return Tournament.objects.filter(Q(visibility=Visibility.PUBLIC) | own)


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
