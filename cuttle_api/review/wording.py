"""Stored values in the words that staff read."""

from accounts.models import User
from games.labels import told_apart
from games.models import Match, Seat, SeatStatus, Status
from games.models.match import DRAW_REASONS
from games.rules.catalogue import CURRENT
from games.rules.words import counted

SECTIONS = {
    "Match": "Matches",
    "Report": "Reports",
    "User": "Players",
    "Tournament": "Tournaments",
    "AuditEntry": "Audit trail",
    "Group": "Groups",
}
"""The dashboard's parts by model, in the menu's order."""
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
_HOW = {
    "goal": "on points",
    "resignation": "by resignation",
    "timeout": "on time",
    "robot": "to the robot",
    "awarded": "by a moderator's award",
}
_UNDER_WAY: dict[str, str] = {Status.WAITING: "Waiting for players", Status.ACTIVE: "Live"}
_EMPTY_SEATS: dict[str, str] = {SeatStatus.OPEN: "Open seat", SeatStatus.INVITE: "Seat by invite"}
_PLACE_OF_A_LEAVER = 3
WORK = {
    "bot_turns": "Bots' moves",
    "standing_orders": "Moves by standing orders and plans",
    "deadlines": "Ending matches on time",
    "analyses": "Analysing matches",
    "trials": "Trying out decks",
    "series": "Dealing a series' next game",
    "ratings": "Updating ratings",
    "farming_check": "Checking for rating farming",
    "fair_play": "Queueing fair-play checks",
    "tournaments": "Recording tournament results",
    "tournament_rounds": "Starting tournament rounds",
    "notices": "Preparing notifications",
    "deliveries": "Sending mail, pushes and webhooks",
}
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def ruleset_name(ruleset_id: str) -> str:
    return CURRENT[ruleset_id].name if ruleset_id in CURRENT else ruleset_id


def table_name(ruleset_id: str, seat_count: int) -> str:
    """With the table's size, if the rule set has more than one."""
    name = ruleset_name(ruleset_id)
    if ruleset_id in CURRENT and len(CURRENT[ruleset_id].seat_counts) == 1:
        return name
    return f"{name}, solo" if seat_count == 1 else f"{name}, {seat_count} players"


def work_name(work: str) -> str:
    return WORK.get(work) or work.replace("_", " ").capitalize()


def outcome_of(match: Match) -> str:
    """Its status, or how it ended. It reads no other row, so a list may call it for each match."""
    if not match.has_ended:
        return _UNDER_WAY[match.status]
    ending = ENDINGS.get(match.end_reason, match.get_status_display())
    if match.seat_count == 1 and match.end_reason in ("resignation", "timeout"):
        ending = ending.replace("Won", "Lost")
    return f"Annulled ({ending[0].lower()}{ending[1:]})" if match.annulled else ending


def outcome_for(player: User, match: Match) -> str:
    """As `outcome_of`, but "Won" is said only of this player."""
    seat = match.seat_of(player)
    if seat is None or match.annulled or not match.places or match.end_reason in DRAW_REASONS:
        return outcome_of(match)
    verdict = "Won" if seat.number in match.winning_seats else "Lost"
    has_left_earlier = match.places[seat.number] == _PLACE_OF_A_LEAVER
    how = "after leaving the match" if has_left_earlier else _HOW.get(match.end_reason, "")
    return f"{verdict} {how}".rstrip()


def player_name(user: User) -> str:
    """The username, which unlike a display name tells players apart."""
    return "Former player" if user.is_deleted else user.label


def seat_name(seat: Seat) -> str:
    if seat.user is None:
        return _EMPTY_SEATS.get(seat.status, "Empty seat")
    name = player_name(seat.user)
    return f"{name} (challenged)" if seat.status == SeatStatus.CHALLENGE else name


def seat_labels(match: Match) -> list[str]:
    """For the table and the log. Not display names, as one could be a rival's username."""
    return told_apart(
        [
            seat.user.username if seat.user and not seat.user.is_deleted else seat_name(seat)
            for seat in match.seat_list
        ]
    )


def duration(seconds: float) -> str:
    """In its two largest units, such as "2 hours 5 minutes"."""
    left = int(seconds)
    parts: list[str] = []
    for unit, size in _UNITS:
        count, left = divmod(left, size)
        if count or parts:
            parts.append(counted(count, unit) if count else "")
    return " ".join(parts[:2]).strip() or "0 seconds"


def time_taken(seconds: float) -> str:
    """To a tenth of a second while that could tell a program from a person."""
    return f"{seconds:.1f}\N{NO-BREAK SPACE}s" if seconds < 60 else duration(seconds)


def clock_terms(clock: dict[str, int] | None) -> str:
    if not clock:
        return "no clock"
    if "per_move" in clock:
        return f"{duration(clock['per_move'])} a move"
    increment = clock.get("increment")
    return f"{duration(clock['bank'])} each" + (
        f", plus {duration(increment)} a move" if increment else ""
    )
