from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import access_revoked, profile_changed
from games.live.publishing import publish_match, publish_revocation
from games.models import Match
from games.services.revisions import revise_matches_of
from games.signals import match_changed


@receiver(match_changed)
def push_match(match: Match, **_: Any) -> None:
    publish_match(match)


@receiver(access_revoked)
def close_sockets(digests: list[str], **_: Any) -> None:
    publish_revocation(digests)


@receiver(profile_changed)
def show_new_name(user: User, **_: Any) -> None:
    revise_matches_of(user)
