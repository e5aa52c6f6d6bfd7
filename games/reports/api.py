from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import Scope
from cuttle_api.core.paging import PageQuery, Pagination, page_of
from cuttle_api.core.rate_limits import READ, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.errors import AlreadyReported, NotSeated
from games.models import Report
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


@extend_schema(tags=["Matches"])
class OwnReportsView(ApiView):
    # A reason can tell of a live hand, as a note can.
    scopes = {"GET": Scope.PLAY}
    rate_limits = {"GET": READ}

    @operation("list_reports", {200: page_of(ReportSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """The reports that you have made, newest first, and what came of each."""
        reports = Report.objects.filter(reporter=self.user)
        return self.page(reports, Pagination("-created_at", "id"), present_report)
