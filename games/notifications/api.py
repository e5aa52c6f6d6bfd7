from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ApiView, only_page
from accounts.api.paging import PageQuery, Pages, page_of
from accounts.api.schema import operation
from accounts.models import Scope, User
from games.errors import TooManyWebhooks
from games.models import Webhook
from games.models.notice import SENT_KINDS
from games.notifications import shapes
from games.notifications.feed import present_notice, read_feed
from games.notifications.mail import choose_mail
from games.notifications.webhooks import add_webhook, change_webhook
from games.rules.values import Json
from games.selectors import player_of


def present_notifications(user: User) -> Json:
    muted = player_of(user).mail_muted
    return {"email": [kind for kind in SENT_KINDS if kind not in muted]}


def _own_webhook(user: User, webhook_id: UUID) -> Webhook:
    webhook = user.webhooks.filter(id=webhook_id).first()
    if webhook is None:
        raise NotFound("You have no such webhook.")
    return webhook


@extend_schema(tags=["Notifications"])
class FeedView(ApiView):
    scopes = {"GET": Scope.READ}

    @operation("get_feed", {200: shapes.FeedSerializer}, query=shapes.FeedQuery)
    def get(self, request: Request) -> Response:
        """All that has happened to you since a cursor, oldest first, with nothing skipped."""
        query = self.query(shapes.FeedQuery)
        after, limit = int(query.get("cursor", 0)), query.get("limit", 100)
        found = read_feed(user=self.user, after=after, count=limit + 1)
        cursor = found[:limit][-1].number if found else after
        more = f"{self.site}/api/v1/me/feed?cursor={cursor}&limit={limit}"
        return Response(
            {
                "results": [present_notice(notice) for notice in found[:limit]],
                "next": more if len(found) > limit else None,
                "previous": None,
                "cursor": str(cursor),
            }
        )


@extend_schema(tags=["Notifications"])
class NotificationsView(ApiView):
    scopes = {"GET": Scope.ACCOUNT, "PUT": Scope.ACCOUNT}

    @operation("get_notifications", {200: shapes.NotificationsSerializer})
    def get(self, request: Request) -> Response:
        """What is mailed to you, once your address is verified."""
        return Response(present_notifications(self.user))

    @operation(
        "set_notifications", {200: shapes.NotificationsSerializer}, body=shapes.MailChoiceSerializer
    )
    def put(self, request: Request) -> Response:
        """Choose what is mailed to you."""
        rate_limits.spend("account", self.user.id)
        choose_mail(user=self.user, kinds=self.body(shapes.MailChoiceSerializer)["email"])
        return Response(present_notifications(self.user))


@extend_schema(tags=["Notifications"])
class WebhooksView(ApiView):
    scopes = {"GET": Scope.ACCOUNT, "POST": Scope.ACCOUNT}

    @operation("list_webhooks", {200: page_of(shapes.WebhookSerializer)})
    def get(self, request: Request) -> Response:
        """Your webhooks."""
        return only_page(map(shapes.present_webhook, self.user.webhooks.order_by("created_at")))

    @operation(
        "create_webhook",
        {201: shapes.IssuedWebhookSerializer},
        body=shapes.NewWebhookSerializer,
        callbacks=[shapes.WEBHOOK_CALL],
        refusals=[TooManyWebhooks],
    )
    def post(self, request: Request) -> Response:
        """Have notices POSTed to a URL, signed as Standard Webhooks."""
        rate_limits.spend("account", self.user.id)
        webhook = add_webhook(user=self.user, **self.body(shapes.NewWebhookSerializer))
        return Response({**shapes.present_webhook(webhook), "secret": webhook.secret}, status=201)


@extend_schema(tags=["Notifications"])
class WebhookView(ApiView):
    scopes = {"PATCH": Scope.ACCOUNT, "DELETE": Scope.ACCOUNT}

    @operation(
        "update_webhook", {200: shapes.WebhookSerializer}, body=shapes.WebhookChangeSerializer
    )
    def patch(self, request: Request, webhook_id: UUID) -> Response:
        """Switch a webhook on or off, or choose its kinds."""
        changes = self.body(shapes.WebhookChangeSerializer)
        webhook = _own_webhook(self.user, webhook_id)
        change_webhook(webhook, **changes)
        return Response(shapes.present_webhook(webhook))

    @operation("delete_webhook", {204: None})
    def delete(self, request: Request, webhook_id: UUID) -> Response:
        """Delete a webhook, and its deliveries."""
        _own_webhook(self.user, webhook_id).delete()
        return Response(status=204)


@extend_schema(tags=["Notifications"])
class DeliveriesView(ApiView):
    scopes = {"GET": Scope.ACCOUNT}

    @operation("list_deliveries", {200: page_of(shapes.DeliverySerializer)}, query=PageQuery)
    def get(self, request: Request, webhook_id: UUID) -> Response:
        """A webhook's deliveries of the last 30 days, newest first."""
        deliveries = _own_webhook(self.user, webhook_id).deliveries.all()
        return self.page(deliveries, Pages("-created_at", "id"), shapes.present_delivery)
