"""Acts on a player. Like those of `actions`, each is audited and returns what it did."""

from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import User, UserKind
from accounts.services.locking import lock_user
from accounts.services.moderation import Kind, notify, remove_display_name, replace_username
from accounts.services.users import set_suspended
from bots.profiles import remove_description
from cuttle_api.review.act_models import AnnulledWin
from cuttle_api.review.actions import may_suspend
from cuttle_api.review.models import AuditEntry
from cuttle_api.review.visibility import of_own_match
from games.errors import NothingToDo
from games.messages.moderation import set_muted
from games.models import Seat
from games.ratings.annulments import due_annulments, queue_annulments, rated_wins_of
from games.rules.words import counted, listed
from games.selectors import player_of
from games.services.moderation import push_ended_matches_of
from games.tournaments.moderation import bump_tournaments_of

NAMES = {"name": "display name", "username": "username", "description": "bot's description"}
_REMOVALS = {
    "name": remove_display_name,
    "username": replace_username,
    "description": remove_description,
}


class RatedWins(NamedTuple):
    """A player's, as one moderator finds them."""

    annullable: set[UUID]
    own: int
    """In that moderator's own matches or tournaments, and so for another to annul."""
    waiting: int
    """Already being annulled."""


def rated_wins(staff: User, player: User) -> RatedWins:
    # Read first, so that a win which is annulled meanwhile is not taken for a new one.
    due = set(due_annulments().values_list("match", flat=True))
    wins = rated_wins_of(player)
    seats = Seat.objects.filter(user=player, match__rated=True)
    involved = seats.filter(of_own_match(staff)).values_list("match", flat=True)
    left = wins - due
    own = left.intersection(involved)
    return RatedWins(left - own, len(own), len(wins & due))


def removable_names(player: User) -> dict[str, str]:
    """The texts that they chose themselves, by the keys of `NAMES`."""
    chosen = {
        "name": player.name,
        "username": player.username if player.kind != UserKind.GUEST else "",
        "description": (player_of(player).bot_profile or {}).get("description"),
    }
    return {part: text for part, text in chosen.items() if text}


@transaction.atomic
def suspend(*, staff: User, player: User, suspended: bool, reason: str) -> str:
    player = _lock(staff, player)
    if player.is_suspended == suspended:
        raise NothingToDo(f"They are {'already' if suspended else 'not'} suspended.")
    set_suspended(user=player, suspended=suspended)
    _audit(staff, "suspend" if suspended else "reinstate", player, reason)
    return f"{'Suspended' if suspended else 'Reinstated'} {player}."


@transaction.atomic
def mute(*, staff: User, player: User, muted: bool, reason: str) -> str:
    player = _lock(staff, player)
    set_muted(player, muted=muted)
    _audit(staff, "mute" if muted else "unmute", player, reason)
    return f"Stopped the messages of {player}." if muted else f"Allowed {player} to write again."


@transaction.atomic
def remove_names(*, staff: User, player: User, parts: Collection[str], reason: str) -> str:
    bump_tournaments_of(player)
    player = _lock(staff, player)
    if not parts:
        raise NothingToDo("Tick what is to be removed.")
    if not (present := [part for part in removable_names(player) if part in parts]):
        raise NothingToDo("That has already been removed.")
    for part in present:
        _REMOVALS[part](player)
    transaction.on_commit(lambda: push_ended_matches_of(player), robust=True)
    removed = listed([NAMES[part] for part in present])
    _audit(staff, "remove_name", player, reason, f"Their {removed}")
    renamed = f" They are now {player}." if "username" in present else ""
    return f"Removed their {removed}.{renamed}"


@transaction.atomic
def annul_wins(*, staff: User, player: User, reason: str) -> str:
    player = _lock(staff, player)
    wins = rated_wins(staff, player)
    if not wins.annullable:
        raise NothingToDo("They have no rated win left that you can annul.")
    many = counted(len(wins.annullable), "rated win")
    entry = _audit(staff, "annul_wins", player, reason, many)
    AnnulledWin.objects.bulk_create(
        AnnulledWin(match_id=each, entry=entry) for each in wins.annullable
    )
    queue_annulments(wins.annullable)
    notify(player, Kind.WINS_ANNULLED, f"A moderator annulled {many} of yours.")
    done = f"Annulling {many} of {player}. The ratings are then computed again."
    if wins.own:
        own = counted(wins.own, "win")
        done += f" Left for another moderator: {own} in your own matches or tournaments."
    return done


def _lock(staff: User, player: User) -> User:
    player = lock_user(player)
    if not may_suspend(staff, player):
        raise PermissionDenied
    return player


def _audit(staff: User, action: str, player: User, reason: str, details: str = "") -> AuditEntry:
    return AuditEntry.objects.create(
        actor=staff, action=action, player=player, details=details, reason=reason
    )
