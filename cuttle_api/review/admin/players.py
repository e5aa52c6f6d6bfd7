"""A player's page. It shows no token, and sets no password or address."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest

from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.player_acts import PlayerActs
from cuttle_api.review.admin.rights import StaffRights
from cuttle_api.review.fair_play import fair_play_panel
from cuttle_api.review.player_page import play_panels
from cuttle_api.review.visibility import audit_for, reports_for
from cuttle_api.review.wording import player_name
from games.models import Seat

RECENT = 20


class PlayerAdmin(StaffRights, PlayerActs):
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

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        staff, player = staff_of(request), context["original"]
        player_seats = Seat.objects.filter(user=player).values("match")
        reports = (
            reports_for(staff)
            .filter(Q(player=player) | Q(match__in=player_seats))
            .order_by("-created_at")
        )
        context.update(
            title=player_name(player),
            subtitle=None,
            reports=reports.select_related("reporter")[:RECENT],
            audit=audit_for(staff)
            .filter(player=player)
            .select_related("actor")
            .order_by("-id")[:RECENT],
            fair_play=fair_play_panel(staff, player),
            **play_panels(player, only_annulled=request.GET.get("annulled") == "yes"),
            **self.acts_context(staff, player),
        )
        return super().render_change_form(request, context, *args, **kwargs)
