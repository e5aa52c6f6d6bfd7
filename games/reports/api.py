from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import Scope
from cuttle_api.core.rate_limits import RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.errors import AlreadyReported, NotSeated
from games.reports.serializers import NewReportSerializer, ReportSerializer, present_report
from games.reports.services import report_match


@extend_schema(tags=["Matches"])
class ReportsView(ApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": RateLimit("report", valid_only=True)}

    @operation(
        "report_match",
        {201: ReportSerializer},
        body=NewReportSerializer,
        errors=[NotSeated, AlreadyReported],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Ask the moderators to look at one of your matches. Your rivals are not told."""
        body = self.body(NewReportSerializer)
        report = report_match(match_id=match_id, user=self.user, **body)
        return Response(present_report(report), status=201)
