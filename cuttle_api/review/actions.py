"""Who may act, and the acts on matches, messages and tournaments.

Each is written to the audit trail in its own transaction, and returns what it did in a sentence.
"""

from datetime import timedelta
from typing import Final
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.services.locking import lock_user
from cuttle_api.review.models import AuditEntry
from cuttle_api.review.visibility import plays_in
from cuttle_api.review.wording import player_name, seat_labels
from games.messages import moderation as message_moderation
from games.models import Match, Message, Tournament
from games.rules.words import counted, listed
from games.selectors import LIVE
from games.services import moderation
from games.services.deadlines import give_time
from games.services.revisions import lock_match
from games.tournaments import moderation as tournament_moderation
from games.tournaments.services import cancel_as_staff

MODERATE: Final = "review.moderate"
LOOK_INTO_LIVE: Final = "review.look_into_live_match"
LOOK_LASTS: Final = timedelta(minutes=10)
_PLAIN_ACTS = {
    "abort": (moderation.abort, "Aborted the match."),
    "annul": (moderation.annul, "Annulled the result."),
    "wake_bot": (moderation.wake_bot, "Queued the bot's turn again."),
}


def staff_of(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def may_act_on(staff: User, match: Match) -> bool:
    is_own = match.seat_of(staff) or plays_in(staff, match.tournament_id)
    return staff.has_perm(MODERATE) and not is_own


def may_cancel(staff: User, tournament: Tournament) -> bool:
    return staff.has_perm(MODERATE) and not plays_in(staff, tournament.id)


def may_remove_title(staff: User, tournament: Tournament) -> bool:
    return may_cancel(staff, tournament) and _may_judge(staff, tournament.organiser)


def may_see_hands(staff: User, match: Match) -> bool:
    return not match.seat_of(staff) and (match.has_ended or staff.has_perm(LOOK_INTO_LIVE))


def may_suspend(staff: User, player: User) -> bool:
    """The same rule holds for every act from a player's page."""
    return not (player.is_builtin_bot or player.is_deleted) and _may_judge(staff, player)


def _may_judge(staff: User, player: User) -> bool:
    # A rival who can't sign in runs out of time, so that too is acting on one's own match.
    shared = Match.objects.filter(status__in=LIVE, seats__user=staff).filter(seats__user=player)
    outranks = staff.is_superuser or not player.is_staff
    return staff.has_perm(MODERATE) and outranks and player != staff and not shared.exists()


@transaction.atomic
def act_on_match(
    *, staff: User, match_id: UUID, action: str, reason: str, seat: int = 0, minutes: int = 0
) -> str:
    match = lock_match(match_id)
    if not may_act_on(staff, match):
        raise PermissionDenied
    details = ""
    if action == "award":
        moderation.award(match, seat)
        details = f"To seat {seat}"
        winners = [seat_labels(match)[each] for each in match.winning_seats]
        done = f"Awarded the match to {listed(winners)}."
    elif action == "add_time":
        give_time(match, seat, 60 * minutes, giver=None)
        details = f"{minutes} minutes for seat {seat}"
        whose = seat_labels(match)[seat]
        done = f"Added {counted(minutes, 'minute')} to the clock of {whose}."
    else:
        act, done = _PLAIN_ACTS[action]
        act(match)
    AuditEntry.objects.create(
        actor=staff, action=action, match=match, details=details, reason=reason
    )
    return done


@transaction.atomic
def remove_message(*, staff: User, message: Message, reason: str) -> str:
    if not (may_act_on(staff, message.match) and _may_judge(staff, message.user)):
        raise PermissionDenied
    message.user = lock_user(message.user)
    message_moderation.remove_message(message)
    AuditEntry.objects.create(
        actor=staff,
        action="remove_message",
        match=message.match,
        player=message.user,
        details=f"Message {message.number}",
        reason=reason,
    )
    return f"Removed the message from {player_name(message.user)}."


@transaction.atomic
def cancel_tournament(*, staff: User, tournament: Tournament, reason: str) -> str:
    if not may_cancel(staff, tournament):
        raise PermissionDenied
    cancel_as_staff(tournament_id=tournament.id)
    AuditEntry.objects.create(actor=staff, action="cancel", tournament=tournament, reason=reason)
    return "Cancelled the tournament."


@transaction.atomic
def remove_title(*, staff: User, tournament: Tournament, reason: str) -> str:
    if not may_remove_title(staff, tournament):
        raise PermissionDenied
    tournament_moderation.remove_title(tournament.id)
    AuditEntry.objects.create(
        actor=staff,
        action="remove_title",
        player=tournament.organiser,
        tournament=tournament,
        reason=reason,
    )
    return "Removed the tournament's title."


def audit_hand_view(
    *, staff: User, match: Match, viewpoint: str, version: int, may_continue: bool
) -> None:
    """With `may_continue`, a recent entry for the very same look is enough."""
    details = f"As {viewpoint}, up to version {version}"
    look = {"actor": staff, "action": "look", "match": match, "details": details}
    recent = AuditEntry.objects.filter(**look, at__gt=timezone.now() - LOOK_LASTS)
    if not (may_continue and recent.exists()):
        AuditEntry.objects.create(**look)
