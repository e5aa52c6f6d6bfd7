"""What a bot account says of itself."""

from django.db import transaction

from accounts.models import User, UserKind
from cuttle_api.core.errors import Forbidden
from games.api.serializers.requests import MAX_SEATS
from games.models import Rivals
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
