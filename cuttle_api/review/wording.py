"""Stored values in the words that staff read."""

from accounts.models import User
from games.models import Match, Seat, SeatStatus, Status
from games.rules.catalogue import CURRENT
from games.rules.words import counted

ENDINGS = {
    "goal": "Won by reaching the goal",
    "resignation": "Won by resignation",
    "timeout": "Won on time",
    "robot": "Won by the robot",
    "awarded": "Awarded by a moderator",
    "passes": "Drawn: everyone passed",
    "move_limit": "Drawn at the limit of moves",
    "agreement": "Drawn by agreement",
    "withdrawn": "Called off",
    "declined": "Declined",
    "expired": "Expired before every seat was taken",
    "no_first_move": "Aborted: no first move in time",
    "moderator": "Aborted by a moderator",
    "tournament": "Stopped by its tournament",
}
"""By `Match.end_reason`."""
_UNDER_WAY: dict[str, str] = {Status.WAITING: "Waiting for players", Status.ACTIVE: "Live"}
_EMPTY_SEATS: dict[str, str] = {SeatStatus.OPEN: "Open seat", SeatStatus.INVITE: "Seat by invite"}
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def ruleset_name(ruleset_id: str) -> str:
    return CURRENT[ruleset_id].name if ruleset_id in CURRENT else ruleset_id


def outcome_of(match: Match) -> str:
    """Its status, or how it ended. It reads no other row, so a list may call it for each match."""
    if not match.has_ended:
        return _UNDER_WAY[match.status]
    ending = ENDINGS.get(match.end_reason, match.get_status_display())
    if match.seat_count == 1 and match.end_reason in ("resignation", "timeout"):
        ending = ending.replace("Won", "Lost")
    return f"Annulled ({ending[0].lower()}{ending[1:]})" if match.annulled else ending


def player_name(user: User) -> str:
    """The username, which unlike a display name tells players apart."""
    return "Former player" if user.is_deleted else user.label


def seat_name(seat: Seat) -> str:
    if seat.user is None:
        return _EMPTY_SEATS.get(seat.status, "Empty seat")
    name = player_name(seat.user)
    return f"{name} (challenged)" if seat.status == SeatStatus.CHALLENGE else name


def duration(seconds: float) -> str:
    """In its two largest units, such as "2 hours 5 minutes"."""
    left = int(seconds)
    parts: list[str] = []
    for unit, size in _UNITS:
        count, left = divmod(left, size)
        if count or parts:
            parts.append(counted(count, unit) if count else "")
    return " ".join(parts[:2]).strip() or "0 seconds"


def clock_terms(clock: dict[str, int] | None) -> str:
    if not clock:
        return "no clock"
    if "per_move" in clock:
        return f"{duration(clock['per_move'])} a move"
    increment = clock.get("increment")
    return f"{duration(clock['bank'])} each" + (
        f", plus {duration(increment)} a move" if increment else ""
    )
