from rest_framework import serializers

from cuttle_api.core.fields import Serializer, Text, timestamp
from games.models.report import MAX_REASON_LENGTH, Report
from games.rules.values import Json


class NewReportSerializer(Serializer):
    reason = Text(max_length=MAX_REASON_LENGTH)


class ReportSerializer(Serializer):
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
