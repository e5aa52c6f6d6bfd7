"""What a bot account says of itself."""

from django.db import transaction

from accounts.models import User, UserKind
from accounts.services.moderation import Kind, notify
from cuttle_api.core.errors import Forbidden
from games.api.serializers.requests import MAX_SEATS
from games.models import Player, Rivals
from games.rules.catalogue import CURRENT
from games.rules.values import Json
from games.services.players import lock_player


class NotABot(Forbidden):
    default_code = "not_a_bot"
    default_detail = "This account is not marked as a bot. See POST /me/bot."


@transaction.atomic
def set_bot_profile(*, user: User, changes: Json) -> None:
    if user.kind != UserKind.BOT_ACCOUNT:
        raise NotABot
    player = lock_player(user)
    player.bot_profile = {**(player.bot_profile or {}), **changes}
    player.save(update_fields=["bot_profile"])


def remove_description(user: User) -> None:
    """For staff, who hold the user's lock."""
    player = Player.objects.get(user=user)
    player.bot_profile = {**(player.bot_profile or {}), "description": ""}
    player.save(update_fields=["bot_profile"])
    notify(user, Kind.NAME_REMOVED, "A moderator removed your bot's description.")


def accepts_of(profile: Json) -> Json | None:
    if (accepts := profile.get("accepts")) is None:
        return None
    return {
        "rulesets": [each for each in CURRENT if each in accepts.get("rulesets", CURRENT)],
        "seat_counts": sorted(set(accepts.get("seat_counts", range(2, MAX_SEATS + 1)))),
        "rated": accepts.get("rated"),
        "rivals": accepts.get("rivals", Rivals.ANYONE),
        "min_move_seconds": accepts.get("min_move_seconds", 0),
    }
