from rest_framework import serializers

from cuttle_api.core.fields import Serializer, Text, open_string, timestamp
from games.models.report import MAX_REASON_LENGTH, Report
from games.rules.values import Json


class NewReportSerializer(Serializer):
    reason = Text(max_length=MAX_REASON_LENGTH)


class ReportSerializer(Serializer):
    id = serializers.UUIDField()
    match_id = serializers.UUIDField()
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()
    status = open_string(Report.Status.values)
    outcome = open_string(Report.Outcome.values, "Once it is closed.", allow_null=True)
    closed_at = serializers.DateTimeField(allow_null=True)


def present_report(report: Report) -> Json:
    """For whoever made it. The notes, and an outcome that is not yet final, are for staff."""
    is_closed = report.status == Report.Status.CLOSED
    return {
        "id": str(report.id),
        "match_id": str(report.match_id),
        "reason": report.reason,
        "created_at": timestamp(report.created_at),
        "status": report.status,
        "outcome": (is_closed and report.outcome) or None,
        "closed_at": timestamp(report.closed_at if is_closed else None),
    }
