"""A player's page. It shows no token, and sets no password or address."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.admin import GroupAdmin
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from accounts.models import User
from cuttle_api.review import actions
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.dashboard import reports_for
from cuttle_api.review.forms import ReasonForm
from cuttle_api.review.models import AuditEntry
from games.models import Seat
from games.rules.referee import ABORT, TIMEOUT
from games.selectors import matches_of, with_seats

RECENT = 20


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


class PlayerAdmin(ReviewAdmin):
    list_display = ["username", "name", "kind", "is_active", "is_staff", "created_at"]
    list_filter = ["kind", "is_active", "is_staff"]
    ordering = ["username"]
    search_fields = ["username", "name"]
    readonly_fields = [
        "id",
        "username",
        "name",
        "kind",
        "email_verified",
        "is_active",
        "created_at",
    ]
    fieldsets = [
        (
            None,
            {
                "fields": [
                    ("username", "name", "kind"),
                    ("id", "created_at"),
                    ("is_active", "email_verified"),
                ]
            },
        ),
        (
            "Staff rights",
            {"fields": ["is_staff", "groups", "user_permissions"], "classes": ["collapse"]},
        ),
    ]
    filter_horizontal = ["groups", "user_permissions"]
    change_form_template = "review/player.html"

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

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        staff, player = staff_of(request), context["original"]
        late = Seat.objects.filter(
            user=player, match__moves__kind__in=[TIMEOUT, ABORT], match__moves__seat=F("number")
        )
        matches = matches_of(player).defer("snapshot").order_by("-created_at")
        reports = reports_for(staff).filter(match__seats__user=player).order_by("-created_at")
        context.update(
            title=str(player),
            subtitle=None,
            matches=with_seats(matches)[:RECENT],
            ratings=player.ratings.order_by("ruleset"),
            timeouts=late.count(),
            reports=reports.select_related("reporter")[:RECENT],
            audit=player.audit_entries.select_related("actor").order_by("-id")[:RECENT],
            suspension_form=ReasonForm() if actions.may_suspend(staff, player) else None,
        )
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.suspend))
        return [
            path("<uuid:user_id>/suspend/", view, name="accounts_user_suspend"),
            *super().get_urls(),
        ]

    def suspend(self, request: HttpRequest, user_id: UUID) -> HttpResponse:
        staff, player = staff_of(request), get_object_or_404(User, id=user_id)
        form = ReasonForm(request.POST)
        if form.is_valid():
            suspended = "reinstate" not in request.POST
            actions.suspend(staff=staff, player=player, suspended=suspended, **form.cleaned_data)
            messages.success(request, "Done, and on record.")
        else:
            messages.error(request, "Nothing was done. Give a reason, in 1,000 characters at most.")
        return redirect("admin:accounts_user_change", user_id)


class AuditedGroupAdmin(GroupAdmin):
    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        _audit_grant(request, form, None)
