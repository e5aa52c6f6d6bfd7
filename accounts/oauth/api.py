from django.db.models import Prefetch
from drf_spectacular.utils import extend_schema
from oauth2_provider.models import AccessToken, Application
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.errors import GuestNotAllowed, TooManyApps
from accounts.oauth import services
from cuttle_api.core.access import Scope
from cuttle_api.core.fields import Flag, Name, Serializer, Text, timestamp
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import ACCOUNT, READ, WRITE
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView, Json, single_page


class NewAppSerializer(Serializer):
    name = Name(required=True)
    redirect_uris = serializers.ListField(
        child=Text(max_length=500),
        max_length=10,
        required=False,
        help_text="An app that has none signs people in by the device flow.",
    )
    confidential = Flag(
        required=False, help_text="For an app on a server, which can keep a secret."
    )


class AppSerializer(Serializer):
    client_id = serializers.CharField()
    name = serializers.CharField()
    redirect_uris = serializers.ListField(child=serializers.CharField())
    confidential = serializers.BooleanField()
    created_at = serializers.DateTimeField()


class IssuedAppSerializer(AppSerializer):
    client_secret = serializers.CharField(allow_null=True, help_text="Shown once.")


class GrantSerializer(Serializer):
    client_id = serializers.CharField()
    name = serializers.CharField()
    scopes = serializers.ListField(child=serializers.CharField())


def present_app(app: Application) -> Json:
    return {
        "client_id": app.client_id,
        "name": app.name,
        "redirect_uris": app.redirect_uris.split(),
        "confidential": app.client_type == "confidential",
        "created_at": timestamp(app.created),
    }


def _present_grant(app: Application) -> Json:
    scopes = {scope for token in app.granted for scope in token.scope.split()}
    return {"client_id": app.client_id, "name": app.name, "scopes": sorted(scopes)}


@extend_schema(tags=["Apps"])
class AppsView(ApiView):
    scopes = {"GET": Scope.ACCOUNT, "POST": Scope.ACCOUNT}
    rate_limits = {"GET": READ, "POST": ACCOUNT}

    @operation("list_apps", {200: page_of(AppSerializer)})
    def get(self, request: Request) -> Response:
        """The apps that you have registered."""
        return single_page(
            map(present_app, Application.objects.filter(user=self.user).order_by("id"))
        )

    @operation(
        "create_app",
        {201: IssuedAppSerializer},
        body=NewAppSerializer,
        errors=[GuestNotAllowed, TooManyApps],
    )
    def post(self, request: Request) -> Response:
        """Register an app that other people can sign in to."""
        app, secret = services.register_app(owner=self.user, **self.body(NewAppSerializer))
        return Response({**present_app(app), "client_secret": secret}, status=201)


@extend_schema(tags=["Apps"])
class AppView(ApiView):
    scopes = {"DELETE": Scope.ACCOUNT}
    rate_limits = {"DELETE": WRITE}

    @operation("delete_app", {204: None})
    def delete(self, request: Request, client_id: str) -> Response:
        """Delete one of your apps, and sign everyone out of it."""
        if not services.delete_apps(user=self.user, client_id=client_id):
            raise NotFound("You have no such app.")
        return Response(status=204)


@extend_schema(tags=["Apps"])
class GrantsView(ApiView):
    scopes = {"GET": Scope.ACCOUNT}
    rate_limits = {"GET": READ}

    @operation("list_grants", {200: page_of(GrantSerializer)})
    def get(self, request: Request) -> Response:
        """The apps that you have signed in to."""
        tokens = AccessToken.objects.filter(user=self.user)
        apps = Application.objects.filter(id__in=tokens.values("application")).order_by("id")
        granted = Prefetch("accesstoken_set", tokens, to_attr="granted")
        return single_page(map(_present_grant, apps.prefetch_related(granted)))


@extend_schema(tags=["Apps"])
class GrantView(ApiView):
    scopes = {"DELETE": Scope.ACCOUNT}
    rate_limits = {"DELETE": WRITE}

    @operation("revoke_grant", {204: None})
    def delete(self, request: Request, client_id: str) -> Response:
        """Take back what you granted to an app. Its tokens and sockets stop at once."""
        if not services.revoke_grants(user=self.user, client_id=client_id):
            raise NotFound("You have granted nothing to that app.")
        return Response(status=204)
