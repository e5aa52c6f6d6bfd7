"""What a member of staff may see. Their own matches, and reports about them, are for others."""

from django.db.models import QuerySet

from accounts.models import User
from cuttle_api.review.models import AuditEntry
from games.models import Report


def reports_for(staff: User) -> QuerySet[Report]:
    return Report.objects.exclude(match__seats__user=staff).exclude(player=staff)


def audit_for(staff: User) -> QuerySet[AuditEntry]:
    own_reports = AuditEntry.objects.filter(action="report", match__seats__user=staff)
    return AuditEntry.objects.exclude(id__in=own_reports)
