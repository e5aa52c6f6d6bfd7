"""A user's notices, in an order that a cursor can trust.

Ids won't do: a transaction can take a low one and commit after a reader has passed it. So a notice
is numbered only when its user first reads it, and by then it is committed.
"""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core.locks import delete_in_batches
from games.models import Delivery, Notice


def read_feed(*, user: User, after: int, count: int, only_matches: bool = True) -> list[Notice]:
    wanted = user.notices.filter(match__isnull=False) if only_matches else user.notices.all()
    if user.notices.filter(number=None).exists():
        with transaction.atomic():
            lock_active_user(user)
            newest = user.notices.aggregate(number=Max("number"))["number"] or 0
            # Those that this reader skips are numbered in their places, for one that doesn't.
            unread = user.notices.filter(number=None).order_by("id")
            for last in wanted.filter(number=None).order_by("id")[count - 1 : count]:
                unread = unread.filter(id__lte=last.id)
            notices = list(unread)
            for number, notice in enumerate(notices, start=newest + 1):
                notice.number = number
            Notice.objects.bulk_update(notices, ["number"])
    return list(wanted.filter(number__gt=after).order_by("number")[:count])


def delete_notices_before(moment: datetime) -> None:
    """A user's highest number stays, or numbering would start again behind their cursor."""
    later = Notice.objects.filter(user=OuterRef("user"), number__gt=OuterRef("number"))
    has_deliveries = Exists(Delivery.objects.filter(notice=OuterRef("id")))
    delete_in_batches(
        Notice.objects.filter(
            Q(number=None) | Exists(later), ~has_deliveries, at__lt=moment, owed_at=None
        )
    )
