"""What each log entry did to the position, found by replaying the log."""

from collections import OrderedDict
from collections.abc import Sequence
from threading import Lock
from uuid import UUID

from django.db.models import Q

from games.models import Match, Move
from games.rules.referee import Act, Standing, judge
from games.rules.summaries import transition_of
from games.rules.words import Transition
from games.selectors import entries_after, opening

POSITIONS_KEPT = 2048
CHECKPOINT_EVERY = 32

_positions: OrderedDict[tuple[UUID, int], Standing] = OrderedDict()
"""An LRU cache by match and version, so that a push need not replay from the deal. The log is
append-only, so no item goes stale. They hold hidden cards, and never leave unfiltered."""
_lock = Lock()


def transitions_of(match: Match, entries: Sequence[Move]) -> list[Transition]:
    """For entries that follow one another."""
    if not entries:
        return []
    return _transitions_from(match, recall_standing(match, entries[0].version - 1), entries)


def last_transitions(matches: Sequence[Match]) -> dict[UUID, tuple[Move, Transition]]:
    """By match, its last entry and what that did. It takes two queries for any number."""
    moved = {match.id: match for match in matches if match.version}
    if not moved:
        return {}
    before = {each.id: _positions.get((each.id, each.version - 1)) for each in moved.values()}
    replayed = {each: opening(moved[each]) for each in before if before[each] is None}
    acts = Move.objects.filter(match__in=replayed).order_by("match_id", "version")
    columns = ("match_id", "version", "kind", "seat", "notation", "details")
    for match_id, version, *act in acts.values_list(*columns):
        if version < (match := moved[match_id]).version:
            replayed[match_id] = judge(match.rules, replayed[match_id], Act(*act)).standing

    last = (Q(match=match.id, version=match.version) for match in moved.values())
    found = {}
    for entry in Move.objects.filter(Q(*last, _connector=Q.OR)):
        match, standing = moved[entry.match_id], before[entry.match_id] or replayed[entry.match_id]
        _keep(match, entry.version - 1, standing)
        found[match.id] = (entry, _transitions_from(match, standing, [entry])[0])
    return found


def _transitions_from(
    match: Match, standing: Standing, entries: Sequence[Move]
) -> list[Transition]:
    found = []
    for entry in entries:
        ruling = judge(match.rules, standing, entry.act)
        found.append(transition_of(match.rules, standing, entry.act, ruling))
        standing = ruling.standing
    _keep(match, entries[-1].version, standing)
    return found


def recall_standing(match: Match, version: int) -> Standing:
    """Replayed from the nearest position that is kept. Some on the way are kept too."""
    nearest = (version, *range(version - version % CHECKPOINT_EVERY, 0, -CHECKPOINT_EVERY))
    kept = ((each, _positions.get((match.id, each))) for each in nearest)
    start, standing = next((each for each in kept if each[1]), (0, None))
    standing = standing or opening(match)
    for entry in entries_after(match, start).defer("events")[: version - start]:
        standing = judge(match.rules, standing, entry.act).standing
        if entry.version % CHECKPOINT_EVERY == 0:
            _keep(match, entry.version, standing)
    _keep(match, version, standing)
    return standing


def _keep(match: Match, version: int, standing: Standing) -> None:
    with _lock:
        _positions[match.id, version] = standing
        _positions.move_to_end((match.id, version))
        if len(_positions) > POSITIONS_KEPT:
            _positions.popitem(last=False)
