"""A user's notices, in an order that a cursor can trust.

Ids won't do: a transaction can take a low one and commit after a reader has passed it. So a notice
is numbered only when its user first reads it, and by then it is committed.
"""

from django.db import transaction
from django.db.models import Max

from accounts.api.fields import timestamp
from accounts.models import User
from accounts.services.users import lock_user
from games.models import Notice
from games.rules.values import Json


def read_feed(*, user: User, after: int, count: int) -> list[Notice]:
    unread = user.notices.filter(number=None)
    if unread.exists():
        with transaction.atomic():
            lock_user(user)
            newest = user.notices.aggregate(number=Max("number"))["number"] or 0
            notices = list(unread.order_by("id")[:count])
            for number, notice in enumerate(notices, start=newest + 1):
                notice.number = number
            Notice.objects.bulk_update(notices, ["number"])
    return list(user.notices.filter(number__gt=after).order_by("number")[:count])


def present_notice(notice: Notice) -> Json:
    return {
        "kind": notice.kind,
        "match_id": str(notice.match_id),
        "version": notice.version,
        "at": timestamp(notice.at),
    }
