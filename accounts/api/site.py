from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.serializers import SiteSerializer
from cuttle_api.core.access import ANYONE
from cuttle_api.core.rate_limits import READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView


@extend_schema(tags=["Accounts"])
class SiteView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_site", {200: SiteSerializer})
    def get(self, request: Request) -> Response:
        """This server's name, and who may join it."""
        return Response(
            {"name": settings.SITE_NAME, "sign_up": settings.SIGN_UP, "guests": settings.GUESTS_ON}
        )
