from django.db import transaction
from django.urls import path
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Token
from accounts.selectors import digest_of
from cuttle_api import urls
from tests.benchmarks.bare.models import Counter, Entry


class OrmAuthentication(BaseAuthentication):
    """One query, as in DRF's own TokenAuthentication."""

    def authenticate(self, request):
        digest = digest_of(request.META["HTTP_AUTHORIZATION"].split()[1])
        token = Token.objects.select_related("user").get(digest=digest)
        return token.user, token


class BareView(APIView):
    authentication_classes = [OrmAuthentication]
    permission_classes = [IsAuthenticated]

    def post(self, request, counter_id):
        with transaction.atomic():
            counter = Counter.objects.select_for_update().get(id=counter_id)
            counter.version += 1
            Entry.objects.create(
                counter=counter, version=counter.version, move=request.data["move"]
            )
            counter.save(update_fields=["version"])
        return Response({"version": counter.version}, 201)


urlpatterns = [path("api/v1/bare/<int:counter_id>", BareView.as_view()), *urls.urlpatterns]
