from collections.abc import Iterator

from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from cuttle_api.core.access import Scope
from cuttle_api.core.rate_limits import RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.exports.streams import account_json, record_lines

JSON_LINES = "application/x-ndjson"


def _download(chunks: Iterator[str], name: str, content_type: str) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingHttpResponse(chunks, content_type=content_type, headers=headers)


@extend_schema(tags=["Accounts"])
class ExportView(ApiView):
    scopes = {"GET": Scope.ACCOUNT}
    rate_limits = {"GET": RateLimit("export")}

    @operation("export_account", {200: OpenApiTypes.OBJECT})
    def get(self, request: Request) -> StreamingHttpResponse:
        """Your account, what you wrote, your ended matches whole, and live ones without cards."""
        chunks = account_json(self.user, self.grant.allows(Scope.PLAY))
        return _download(chunks, "cuttle-account.json", "application/json")


@extend_schema(tags=["History"])
class RecordsView(ApiView):
    scopes = {"GET": Scope.READ}
    rate_limits = {"GET": RateLimit("export")}

    @operation("export_records", {(200, JSON_LINES): OpenApiTypes.STR})
    def get(self, request: Request) -> StreamingHttpResponse:
        """The record of each of your finished matches, one to a line."""
        return _download(record_lines(self.user), "cuttle-records.jsonl", JSON_LINES)
