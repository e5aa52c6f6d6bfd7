"""What a moderator can do to a player."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path

from accounts.models import User
from cuttle_api.review import player_actions
from cuttle_api.review.actions import MODERATE, may_suspend, staff_of
from cuttle_api.review.admin.acting import Refused, act_view, valid
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.drafts import restore_draft
from cuttle_api.review.forms import PlayerForm, ReasonForm
from games.selectors import player_of


class PlayerActs(ReviewAdmin):
    def acts_context(self, staff: User, player: User) -> dict[str, Any]:
        """For the template `player_acts.html`."""
        muted_at = player_of(player).muted_by_moderator_at
        if not may_suspend(staff, player):
            is_a_player = not (player.is_builtin_bot or player.is_deleted)
            return {"muted_at": muted_at, "is_barred": is_a_player and staff.has_perm(MODERATE)}
        form = PlayerForm()
        return {
            "muted_at": muted_at,
            "acts_form": form,
            "wins": player_actions.rated_wins(staff, player),
            "names": [
                (form[part], player_actions.NAMES[part], text)
                for part, text in player_actions.removable_names(player).items()
            ],
        }

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        restore_draft(request, context.get("acts_form"))
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        acts = {
            "suspend": _suspend,
            "mute": _mute,
            "remove_name": _remove_name,
            "annul_wins": _annul_wins,
        }
        return [
            path(
                f"<uuid:user_id>/{name}/",
                act_view(self.admin_site, "admin:accounts_user_change", act),
                name=f"accounts_user_{name}",
            )
            for name, act in acts.items()
        ] + super().get_urls()


def _suspend(request: HttpRequest, user_id: UUID) -> str:
    suspended = "reinstate" not in request.POST
    return player_actions.suspend(**_asked(request, user_id), suspended=suspended)


def _mute(request: HttpRequest, user_id: UUID) -> str:
    return player_actions.mute(**_asked(request, user_id), muted="unmute" not in request.POST)


def _remove_name(request: HttpRequest, user_id: UUID) -> str:
    ticked = valid(PlayerForm(request.POST)).cleaned_data
    parts = [part for part in player_actions.NAMES if ticked[part]]
    return player_actions.remove_names(**_asked(request, user_id), parts=parts)


def _annul_wins(request: HttpRequest, user_id: UUID) -> str:
    if not valid(PlayerForm(request.POST)).cleaned_data["is_sure"]:
        raise Refused("Annulling wins can't be undone. Tick the box to say that you are sure.")
    return player_actions.annul_wins(**_asked(request, user_id))


def _asked(request: HttpRequest, user_id: UUID) -> dict[str, Any]:
    """What every act on a player takes."""
    player = get_object_or_404(User, id=user_id)
    reason = valid(ReasonForm(request.POST)).cleaned_data["reason"]
    return {"staff": staff_of(request), "player": player, "reason": reason}
