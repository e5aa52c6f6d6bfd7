"""What a moderator can do to a player."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from accounts.models import User
from cuttle_api.review import actions
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.forms import ReasonForm


class PlayerActs(ReviewAdmin):
    def acts_context(self, staff: User, player: User) -> dict[str, Any]:
        """For the template `player_acts.html`."""
        return {"suspension_form": ReasonForm() if actions.may_suspend(staff, player) else None}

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
