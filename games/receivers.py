from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from accounts.queueing import enqueue
from accounts.signals import (
    access_revoked,
    account_deleted,
    account_suspended,
    letter_owed,
    profile_changed,
)
from games.live.publishing import publish_match, publish_revocation
from games.models import Delivery, Match
from games.services.leaving import forget_player, withdraw_offers
from games.services.revisions import revise_matches_of
from games.signals import match_changed, order_due
from games.tasks import play_order


@receiver(match_changed)
def push_match(match: Match, **_: Any) -> None:
    publish_match(match)


@receiver(access_revoked)
def close_sockets(digests: list[str], **_: Any) -> None:
    publish_revocation(digests)


@receiver(profile_changed)
def show_new_name(user: User, **_: Any) -> None:
    revise_matches_of(user)


@receiver([match_changed, order_due])
def carry_out_any_order(match: Match, **_: Any) -> None:
    if match.order_due_at:
        enqueue(play_order.s(str(match.id)))


@receiver(letter_owed)
def post_letter(user: User, kind: str, **_: Any) -> None:
    Delivery.objects.create(user=user, kind=kind, due_at=timezone.now())


@receiver(account_deleted)
def leave_every_table(user: User, **_: Any) -> None:
    forget_player(user)


@receiver(account_suspended)
def leave_the_lobby(user: User, **_: Any) -> None:
    withdraw_offers(user)
