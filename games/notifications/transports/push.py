"""Web Push, to each browser in which a user has turned it on."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from accounts.models import User
from accounts.selectors import working_tokens
from games.live.presence import LASTS
from games.models import Delivery, Notice, NoticeKind, PushSubscription, Viewer
from games.notifications import http_client, news, web_push
from games.notifications.serializers import subject_of
from games.notifications.transports.base import Result, Transport
from games.selectors import challenges_to, player_of, turns_of

DELAY = timedelta(seconds=1.5)
"""Longer than a web process takes to record that someone has opened the match, or left it."""
KEPT_SECONDS = 3 * 24 * 3600
"""How long the push service holds it for a device that is off."""


class PushTransport(Transport):
    name = "push"
    task = "games.send_push"

    def deliveries_for(self, notices: list[Notice], now: datetime) -> Iterator[Delivery]:
        subscriptions = PushSubscription.objects.filter(user__in={n.user_id for n in notices})
        by_user = defaultdict(list)
        for user_id, each, muted in subscriptions.values_list(
            "user", "id", "user__player__push_muted"
        ):
            by_user[user_id].append((each, muted))
        for notice in notices:
            for each, muted in by_user[notice.user_id]:
                if notice.kind not in (muted or ()):
                    yield self._delivery_of(notice, subscription_id=each, due_at=now + DELAY)

    def batched_with(self, delivery: Delivery) -> QuerySet[Delivery]:
        if delivery.notice is None or delivery.kind == NoticeKind.REPORT_CLOSED:
            return super().batched_with(delivery)
        alike = delivery.user.deliveries.filter(
            subscription=delivery.subscription_id, notice__match=delivery.notice.match_id
        )
        if delivery.notice.match_id is None:
            alike = alike.filter(notice__tournament=delivery.notice.tournament_id)
        return alike.exclude(id=delivery.id).exclude(kind=NoticeKind.REPORT_CLOSED)

    def send(self, deliveries: list[Delivery]) -> Result:
        user = deliveries[0].user
        signed_in = PushSubscription.objects.filter(token__in=working_tokens().filter(user=user))
        subscription = signed_in.filter(deliveries=deliveries[0]).first()
        notices = Notice.objects.filter(id__in=[each.notice_id for each in deliveries])
        wanted = news.one_for_each_subject(
            user, notices.select_related("match").order_by("id"), player_of(user).push_muted or ()
        )
        if not (subscription and wanted) or _is_looking(wanted[0]):
            return Result("no longer needed", arrived=True)
        return _push(subscription, wanted[0], user)


def _is_looking(notice: Notice) -> bool:
    if notice.report:
        return False
    now = timezone.now()
    # A row that lasts much longer is from before the clock was set back.
    return Viewer.objects.filter(
        user=notice.user_id, match=notice.match_id, until__range=(now, now + 2 * LASTS)
    ).exists()


def _push(subscription: PushSubscription, notice: Notice, user: User) -> Result:
    # A later push replaces one on the same topic, and a message must not replace a turn.
    is_message = notice.kind == NoticeKind.MESSAGE
    topic = urlsafe_base64_encode(news.subject_id(notice).bytes + bytes([is_message]))
    message = {
        "kind": notice.kind,
        **subject_of(notice),
        "title": news.headline(notice),
        "body": news.described(notice, user),
        "url": news.path_to(notice, user),
        "count": turns_of(user).count() + challenges_to(user).count(),
    }
    headers = {
        "Authorization": web_push.authorization_for(subscription.endpoint),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_SECONDS),
        "Topic": topic,
    }
    body = web_push.encrypted(json.dumps(message).encode(), subscription)
    try:
        response = http_client.post(subscription.endpoint, headers, body)
    except http_client.Unreachable as error:
        return Result(str(error), arrived=False)
    status = response.status
    if status in (404, 410):
        subscription.delete()
    return Result(
        f"HTTP {status}",
        arrived=200 <= status < 300,
        is_final=300 <= status < 500 and status not in (408, 429),
        retry_at=http_client.retry_at(response),
    )
