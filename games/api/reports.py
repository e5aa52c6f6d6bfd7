from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ApiView
from accounts.api.fields import Text, timestamp
from accounts.api.schema import operation
from accounts.models import Scope
from games.api.shapes.common import Shape
from games.errors import AlreadyReported, NotSeated
from games.models.report import MAX_REASON_LENGTH, Report
from games.rules.values import Json
from games.services.reports import report_match


class NewReportSerializer(Shape):
    reason = Text(max_length=MAX_REASON_LENGTH)


class ReportSerializer(Shape):
    id = serializers.UUIDField()
    match_id = serializers.UUIDField()
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()


def present_report(report: Report) -> Json:
    return {
        "id": str(report.id),
        "match_id": str(report.match_id),
        "reason": report.reason,
        "created_at": timestamp(report.created_at),
    }


@extend_schema(tags=["Matches"])
class ReportsView(ApiView):
    scopes = {"POST": Scope.PLAY}

    @operation(
        "report_match",
        {201: ReportSerializer},
        body=NewReportSerializer,
        refusals=[NotSeated, AlreadyReported],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Ask the moderators to look at one of your matches. Your rivals are not told."""
        body = self.body(NewReportSerializer)
        rate_limits.spend("report", self.user.id)
        report = report_match(match_id=match_id, user=self.user, **body)
        return Response(present_report(report), status=201)
