"""A short name for each seat, which no other seat of its match has."""

from collections import Counter
from itertools import count

from accounts.models import UserKind
from games.models import Match, Seat
from games.rules.words import Names

LONGEST_NAME = 16
_SAID_BY_SUMMARIES = ("you", "the robot", "a moderator")


def names_for(match: Match, reader: int | None) -> Names:
    return Names(labels_of(match), reader)


def labels_of(match: Match) -> list[str]:
    names = [_short_name(seat) for seat in match.seat_list]
    uses = Counter(name.casefold() for name in (*names, *_SAID_BY_SUMMARIES))
    taken, labels = set(uses), []
    for name in names:
        if uses[name.casefold()] > 1:
            numbered = (f"{name} {number}" for number in count(1))
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        labels.append(name)
    return labels


def _short_name(seat: Seat) -> str:
    user = seat.user
    if user is None:
        return f"Seat {seat.number + 1}"
    if user.is_deleted:
        return "Former player"
    if user.kind == UserKind.GUEST and user.display_name == user.username:
        return "Guest"
    name = " ".join(user.display_name.split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"
