from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from cuttle_api.core.access import Scope
from cuttle_api.core.paging import PageQuery, Pagination, page_of
from cuttle_api.core.rate_limits import ACCOUNT, READ, WRITE
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView, single_page
from games.errors import TooManyWebhooks
from games.live.long_polls import LongPollView, hold
from games.models import Webhook
from games.notifications import serializers
from games.notifications.feed import read_feed
from games.notifications.services import add_webhook, change_webhook, choose_kinds


def _own_webhook(user: User, webhook_id: UUID) -> Webhook:
    webhook = user.webhooks.filter(app=None, id=webhook_id).first()
    if webhook is None:
        raise NotFound("You have no such webhook.")
    return webhook


@extend_schema(tags=["Notifications"])
class FeedView(LongPollView):
    scopes = {"GET": Scope.READ}
    rate_limits = {"GET": READ}

    @operation("get_feed", {200: serializers.FeedSerializer}, query=serializers.FeedQuery)
    def get(self, request: Request) -> Response:
        """All that has happened to you since a cursor, oldest first, with nothing skipped."""
        query = self.query(serializers.FeedQuery)
        after, limit = int(query.get("cursor", 0)), query.get("limit", 100)
        only_matches = "tournaments" not in query.get("with", "").replace(" ", "").split(",")
        found = read_feed(user=self.user, after=after, count=limit + 1, only_matches=only_matches)
        if not found and query.get("wait") and hold(request, query["wait"]):
            return Response(status=204)
        cursor = found[:limit][-1].number if found else after
        more = f"{self.site}/api/v1/me/feed?cursor={cursor}&limit={limit}"
        more += "" if only_matches else "&with=tournaments"
        return Response(
            {
                "results": [serializers.present_notice(notice) for notice in found[:limit]],
                "next": more if len(found) > limit else None,
                "previous": None,
                "cursor": str(cursor),
            }
        )


@extend_schema(tags=["Notifications"])
class NotificationsView(ApiView):
    scopes = {"GET": Scope.ACCOUNT, "PUT": Scope.ACCOUNT}
    rate_limits = {"GET": READ, "PUT": ACCOUNT}

    @operation("get_notifications", {200: serializers.NotificationsSerializer})
    def get(self, request: Request) -> Response:
        """What is mailed to you, once your address is verified, and what is pushed."""
        return Response(serializers.present_notifications(self.user))

    @operation(
        "set_notifications",
        {200: serializers.NotificationsSerializer},
        body=serializers.MailChoiceSerializer,
    )
    def put(self, request: Request) -> Response:
        """Choose what is mailed to you, what is pushed, or both."""
        choose_kinds(user=self.user, **self.body(serializers.MailChoiceSerializer))
        return Response(serializers.present_notifications(self.user))


@extend_schema(tags=["Notifications"])
class WebhooksView(ApiView):
    scopes = {"GET": Scope.ACCOUNT, "POST": Scope.ACCOUNT}
    rate_limits = {"GET": READ, "POST": ACCOUNT}

    @operation("list_webhooks", {200: page_of(serializers.WebhookSerializer)})
    def get(self, request: Request) -> Response:
        """Your webhooks."""
        webhooks = self.user.webhooks.filter(app=None).order_by("created_at")
        return single_page(map(serializers.present_webhook, webhooks))

    @operation(
        "create_webhook",
        {201: serializers.IssuedWebhookSerializer},
        body=serializers.NewWebhookSerializer,
        callbacks=[serializers.WEBHOOK_CALL],
        errors=[TooManyWebhooks],
    )
    def post(self, request: Request) -> Response:
        """Have notices POSTed to a URL, signed as Standard Webhooks."""
        webhook = add_webhook(user=self.user, **self.body(serializers.NewWebhookSerializer))
        return Response(serializers.present_issued_webhook(webhook), status=201)


@extend_schema(tags=["Notifications"])
class WebhookView(ApiView):
    scopes = {"PATCH": Scope.ACCOUNT, "DELETE": Scope.ACCOUNT}
    rate_limits = {"PATCH": WRITE, "DELETE": WRITE}

    @operation(
        "update_webhook",
        {200: serializers.WebhookSerializer},
        body=serializers.WebhookChangeSerializer,
    )
    def patch(self, request: Request, webhook_id: UUID) -> Response:
        """Switch a webhook on or off, or choose its kinds."""
        changes = self.body(serializers.WebhookChangeSerializer)
        webhook = _own_webhook(self.user, webhook_id)
        change_webhook(webhook, **changes)
        return Response(serializers.present_webhook(webhook))

    @operation("delete_webhook", {204: None})
    def delete(self, request: Request, webhook_id: UUID) -> Response:
        """Delete a webhook, and its deliveries."""
        _own_webhook(self.user, webhook_id).delete()
        return Response(status=204)


@extend_schema(tags=["Notifications"])
class DeliveriesView(ApiView):
    scopes = {"GET": Scope.ACCOUNT}
    rate_limits = {"GET": READ}

    @operation("list_deliveries", {200: page_of(serializers.DeliverySerializer)}, query=PageQuery)
    def get(self, request: Request, webhook_id: UUID) -> Response:
        """A webhook's deliveries of the last 30 days, newest first."""
        deliveries = _own_webhook(self.user, webhook_id).deliveries.all()
        return self.page(deliveries, Pagination("-created_at", "id"), serializers.present_delivery)
