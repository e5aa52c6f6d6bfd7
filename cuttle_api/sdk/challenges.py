"""Which challenges a bot takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from games.rules.catalogue import CURRENT, find_ruleset
from games.rules.values import InvalidSetup, Json

_MOVES_A_BANK = 40


@dataclass(frozen=True, kw_only=True)
class Accepts:
    """`rated` is None for both kinds. A bank counts as its increment and a fortieth of itself."""

    rulesets: Sequence[str] = tuple(CURRENT)
    seat_counts: Sequence[int] = (2, 3, 4, 5)
    rated: bool | None = None
    rivals: Literal["anyone", "people", "bots"] = "anyone"
    min_move_seconds: int = 3

    def objection_to(self, match: Json) -> str | None:
        """The reason with which to decline a challenge, or None if it fits."""
        are_bots = {
            seat["kind"] in ("builtin_bot", "bot_account")
            for seat in match["seats"]
            if seat["kind"] and seat["seat"] != match["you"]
        }
        objections = {
            "ruleset": match["ruleset"] not in self.rulesets or not _is_known(match),
            "seat_count": len(match["seats"]) not in self.seat_counts,
            "only_people": self.rivals == "people" and True in are_bots,
            "only_bots": self.rivals == "bots" and False in are_bots,
            "only_rated": self.rated is True and not match["rated"],
            "only_unrated": self.rated is False and match["rated"],
            "too_fast": _move_seconds(match["clock"]) < self.min_move_seconds,
        }
        return next((reason for reason, applies in objections.items() if applies), None)


def _is_known(match: Json) -> bool:
    """The server may have newer rules than this kit."""
    try:
        find_ruleset(match["ruleset"], match["ruleset_version"]).complete_options(match["options"])
    except InvalidSetup:
        return False
    return True


def _move_seconds(clock: Json | None) -> float:
    if clock is None:
        return float("inf")
    return float(clock.get("per_move") or clock["increment"] + clock["bank"] / _MOVES_A_BANK)
