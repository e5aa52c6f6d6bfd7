"""Who is staff, and with which rights."""

from typing import Any

from django.contrib.auth.admin import GroupAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.models import AuditEntry


def _audit_grant(request: HttpRequest, form: Any, player: User | None) -> None:
    changes = {name: form.cleaned_data[name] for name in form.changed_data}
    told = {
        name: [str(getattr(each, "codename", each)) for each in value]
        if isinstance(value, QuerySet)
        else value
        for name, value in changes.items()
    }
    if told:
        details = f"{form.instance}: {told}"[:500]
        AuditEntry.objects.create(
            actor=staff_of(request), action="grant", player=player, details=details
        )


class StaffRights(ReviewAdmin):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return staff_of(request).is_superuser

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "user_permissions":
            kwargs["queryset"] = db_field.related_model.objects.filter(
                content_type__app_label="review"
            ).select_related("content_type")
        return super().formfield_for_manytomany(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.save(update_fields=["is_staff"])
        _audit_grant(request, form, obj)


class AuditedGroupAdmin(GroupAdmin):
    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        _audit_grant(request, form, None)
