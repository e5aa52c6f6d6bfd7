from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.rate_limits import ACCOUNT, READ, WRITE
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.notifications import serializers, services, web_push


@extend_schema(tags=["Notifications"])
class PushKeyView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_push_key", {200: serializers.PushKeySerializer})
    def get(self, request: Request) -> Response:
        """The public key with which a browser subscribes to this server's Web Push."""
        return Response({"key": web_push.public_key()})


@extend_schema(tags=["Notifications"])
class PushSubscriptionsView(ApiView):
    scopes = {"POST": Scope.ACCOUNT, "DELETE": Scope.ACCOUNT}
    rate_limits = {"POST": ACCOUNT, "DELETE": WRITE}

    @operation(
        "subscribe_to_push",
        {201: serializers.PushSubscriptionSerializer},
        body=serializers.NewPushSubscriptionSerializer,
    )
    def post(self, request: Request) -> Response:
        """Have notices pushed to a browser, for as long as this token works. Safe to repeat."""
        body = self.body(serializers.NewPushSubscriptionSerializer)
        subscription = services.subscribe(grant=self.grant, **body)
        return Response(serializers.present_subscription(subscription), status=201)

    @operation("unsubscribe_from_push", {204: None}, query=serializers.EndpointQuery)
    def delete(self, request: Request) -> Response:
        """Stop pushing to a browser."""
        given = self.query(serializers.EndpointQuery) or self.body(serializers.EndpointSerializer)
        self.user.push_subscriptions.filter(**given).delete()
        return Response(status=204)
