"""A short name for each seat, which no other seat of its match has; and so for entrants."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from accounts.models import User, UserKind
from games.models import Match
from games.rules.words import Names

LONGEST_NAME = 16
_SAID_BY_SUMMARIES = ("you", "the robot", "a moderator")


def names_for(match: Match, reader: int | None) -> Names:
    return Names(labels_of(match), reader)


def labels_of(match: Match) -> list[str]:
    seats = match.seat_list
    return told_apart([_short_name(s.user) if s.user else f"Seat {s.number + 1}" for s in seats])


def unique_labels(users: Iterable[User]) -> list[str]:
    return told_apart([_short_name(user) for user in users])


def told_apart(names: list[str]) -> list[str]:
    uses = Counter(name.casefold() for name in (*names, *_SAID_BY_SUMMARIES))
    taken, labels = set(uses), []
    for name in names:
        if uses[name.casefold()] > 1:
            numbered = (f"{name} {number}" for number in count(1))
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        labels.append(name)
    return labels


def _short_name(user: User) -> str:
    if user.is_deleted:
        return "Former player"
    if user.kind == UserKind.GUEST and user.display_name == user.username:
        return "Guest"
    name = " ".join(user.display_name.split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"
