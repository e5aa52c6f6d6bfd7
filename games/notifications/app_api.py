from uuid import UUID

from drf_spectacular.utils import extend_schema
from oauth2_provider.models import Application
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
from games.models import Webhook
from games.notifications import serializers
from games.notifications.services import add_webhook, change_webhook


def _own_app(user: User, client_id: str) -> Application:
    app = Application.objects.filter(user=user, client_id=client_id).first()
    if app is None:
        raise NotFound("You have no such app.")
    return app


def _app_webhook(user: User, client_id: str, webhook_id: UUID) -> Webhook:
    webhook = user.webhooks.filter(app=_own_app(user, client_id), id=webhook_id).first()
    if webhook is None:
        raise NotFound("That app has no such webhook.")
    return webhook


@extend_schema(tags=["Apps"])
class AppWebhooksView(ApiView):
    scopes = {"GET": Scope.ACCOUNT, "POST": Scope.ACCOUNT}
    rate_limits = {"GET": READ, "POST": ACCOUNT}

    @operation("list_app_webhooks", {200: page_of(serializers.WebhookSerializer)})
    def get(self, request: Request, client_id: str) -> Response:
        """The webhooks of one of your apps."""
        webhooks = self.user.webhooks.filter(app=_own_app(self.user, client_id))
        return single_page(map(serializers.present_webhook, webhooks.order_by("created_at")))

    @operation(
        "create_app_webhook",
        {201: serializers.IssuedWebhookSerializer},
        body=serializers.NewWebhookSerializer,
        callbacks=[serializers.WEBHOOK_CALL],
        errors=[TooManyWebhooks],
    )
    def post(self, request: Request, client_id: str) -> Response:
        """Have the notices of everyone who has signed in to your app POSTed to one URL."""
        app = _own_app(self.user, client_id)
        terms = self.body(serializers.NewWebhookSerializer)
        webhook = add_webhook(user=self.user, app=app, **terms)
        return Response(serializers.present_issued_webhook(webhook), status=201)


@extend_schema(tags=["Apps"])
class AppWebhookView(ApiView):
    scopes = {"PATCH": Scope.ACCOUNT, "DELETE": Scope.ACCOUNT}
    rate_limits = {"PATCH": WRITE, "DELETE": WRITE}

    @operation(
        "update_app_webhook",
        {200: serializers.WebhookSerializer},
        body=serializers.WebhookChangeSerializer,
    )
    def patch(self, request: Request, client_id: str, webhook_id: UUID) -> Response:
        """Switch an app's webhook on or off, or choose its kinds."""
        webhook = _app_webhook(self.user, client_id, webhook_id)
        change_webhook(webhook, **self.body(serializers.WebhookChangeSerializer))
        return Response(serializers.present_webhook(webhook))

    @operation("delete_app_webhook", {204: None})
    def delete(self, request: Request, client_id: str, webhook_id: UUID) -> Response:
        """Delete an app's webhook, and its deliveries."""
        _app_webhook(self.user, client_id, webhook_id).delete()
        return Response(status=204)


@extend_schema(tags=["Apps"])
class AppDeliveriesView(ApiView):
    scopes = {"GET": Scope.ACCOUNT}
    rate_limits = {"GET": READ}

    @operation(
        "list_app_deliveries", {200: page_of(serializers.DeliverySerializer)}, query=PageQuery
    )
    def get(self, request: Request, client_id: str, webhook_id: UUID) -> Response:
        """The deliveries to an app's webhook of the last 30 days, newest first."""
        deliveries = _app_webhook(self.user, client_id, webhook_id).deliveries.all()
        return self.page(deliveries, Pagination("-created_at", "id"), serializers.present_delivery)
