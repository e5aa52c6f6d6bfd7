from collections.abc import Iterator
from datetime import timedelta

from django.http import StreamingHttpResponse
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.fields import Serializer
from cuttle_api.core.rate_limits import RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.api.serializers.requests import rated_filter, ruleset_filter
from games.exports.streams import account_json, public_record_lines, record_lines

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


class PublicRecordsQuery(Serializer):
    since = serializers.DateTimeField(required=False, help_text="Ended then or later.")
    until = serializers.DateTimeField(required=False, help_text="Ended before then. Default: now.")
    ruleset = ruleset_filter()
    rated = rated_filter()


@extend_schema(tags=["History"])
class PublicRecordsView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": RateLimit("records")}

    @operation(
        "export_public_records", {(200, JSON_LINES): OpenApiTypes.STR}, query=PublicRecordsQuery
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        """The record of each finished public match, one to a line, in the order of their ends."""
        terms = self.query(PublicRecordsQuery)
        # Without an end, a download from a busy server might never catch up.
        until = terms.pop("until", timezone.now() + timedelta(microseconds=1))
        lines = public_record_lines(terms.pop("since", None), until, terms)
        return _download(lines, "cuttle-public-records.jsonl", JSON_LINES)
