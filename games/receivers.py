from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import (
    access_revoked,
    account_deleted,
    account_suspended,
    profile_changed,
    user_seen,
)
from games.hooks import after_match_ends
from games.live import presence
from games.live.publishing import publish_match, publish_revocation
from games.models import Match, Source
from games.services.bot_matches import abort_bot_matches_of
from games.services.leaving import forget_player, withdraw_offers
from games.services.revisions import bump_revisions_of
from games.services.series import continue_series
from games.signals import match_changed


@receiver(match_changed)
def push_match(match: Match, left: Sequence[UUID] = (), **_: Any) -> None:
    publish_match(match, left)


# A tournament carries on its own series, under its own lock.
@after_match_ends(
    "series",
    when=lambda match: bool(match.series_id and match.is_dealt and not match.tournament_id),
    locks_match=False,
)
def deal_next_game(match: Match) -> None:
    continue_series(match)


@receiver(access_revoked)
def close_sockets(digests: list[str], **_: Any) -> None:
    publish_revocation(digests)


@receiver(user_seen)
def note_presence(user: User, **_: Any) -> None:
    presence.note_request(user.id)


@receiver(profile_changed)
def show_new_name(user: User, **_: Any) -> None:
    bump_revisions_of(user)


@receiver(account_deleted)
def leave_matches(user: User, **_: Any) -> None:
    forget_player(user)
    abort_bot_matches_of(user, Source.PLAYER)


@receiver(account_suspended)
def leave_waiting_matches(user: User, **_: Any) -> None:
    withdraw_offers(user)
    abort_bot_matches_of(user, Source.STAFF)
