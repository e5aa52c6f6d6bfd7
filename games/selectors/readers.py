"""Who may see a match, and from which seat."""

from dataclasses import dataclass
from uuid import UUID

from rest_framework.exceptions import NotFound

from accounts.models import User
from cuttle_api.core.access import Grant, Scope
from games.errors import NoSuchMatch
from games.models import (
    Match,
    SeatStatus,
    Status,
    Visibility,
)
from games.models.loading import load_match
from games.rules.values import SPECTATOR
from games.selectors.tournaments import follows_tournament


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
