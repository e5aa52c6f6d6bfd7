"""What each log entry did to the position, found by replaying the log."""

from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from threading import Lock
from uuid import UUID

from django.db.models import Q

from games.models import Checkpoint, Match, Move
from games.models.match import ENTRIES_A_CHECKPOINT
from games.rules.referee import Act, Standing, judge
from games.rules.summaries import transition_of
from games.rules.words import Transition
from games.selectors import entries_after, opening

POSITIONS_KEPT = 2048
KEPT_EVERY = 32
"""Entries between the positions that a replay keeps in memory. Checkpoints are further apart."""
ACT_COLUMNS = ("kind", "seat", "notation", "details")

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
    """By match, its last entry and what that did. It takes three queries for any number."""
    moved = {match.id: match for match in matches if match.version}
    if not moved:
        return {}
    before = _recall({match: match.version - 1 for match in moved.values()})
    last = (Q(match=match.id, version=match.version) for match in moved.values())
    found = {}
    for entry in Move.objects.filter(Q(*last, _connector=Q.OR)):
        match = moved[entry.match_id]
        found[match.id] = (entry, _transitions_from(match, before[match.id], [entry])[0])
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
    """Replayed from the nearest position that is kept or stored. Some on the way are kept too."""
    if standing := _positions.get((match.id, version)):
        _keep(match, version, standing)
        return standing
    return _recall({match: version})[match.id]


def replay_after(match: Match, version: int) -> Iterator[tuple[Standing, Move]]:
    """Each later entry, without its events, and the position in which it was made."""
    standing = recall_standing(match, version)
    for entry in entries_after(match, version).defer("events"):
        yield standing, entry
        standing = judge(match.rules, standing, entry.act).standing


def stored_starts(wanted: Mapping[Match, int]) -> dict[Match, tuple[int, Standing]]:
    """By match, the last checkpoint up to that version, or else the deal."""
    versions = {match: _last_stored(match, version) for match, version in wanted.items()}
    keys = [Q(match=match.id, version=version) for match, version in versions.items() if version]
    rows = Checkpoint.objects.filter(Q(*keys, _connector=Q.OR))
    snapshots = dict(rows.values_list("match", "snapshot")) if keys else {}
    return {
        match: (version, Standing.load(match.rules, snapshots[match.id]))
        if match.id in snapshots
        else (0, opening(match))
        for match, version in versions.items()
    }


def _last_stored(match: Match, version: int) -> int:
    covered = min(version, match.next_checkpoint - 1)
    return covered - covered % ENTRIES_A_CHECKPOINT


def _recall(wanted: Mapping[Match, int]) -> dict[UUID, Standing]:
    starts = _nearest_starts(wanted)
    matches = {match.id: match for match in wanted}
    standings = {match.id: standing for match, (_, standing) in starts.items()}
    spans = [
        Q(match=match.id, version__gt=start, version__lte=min(wanted[match], match.version))
        for match, (start, _) in starts.items()
        if start < wanted[match]
    ]
    if spans:
        entries = Move.objects.filter(Q(*spans, _connector=Q.OR)).order_by("match_id", "version")
        for match_id, version, *act in entries.values_list("match_id", "version", *ACT_COLUMNS):
            match = matches[match_id]
            standings[match_id] = judge(match.rules, standings[match_id], Act(*act)).standing
            if version % KEPT_EVERY == 0:
                _keep(match, version, standings[match_id])
    for match, version in wanted.items():
        _keep(match, min(version, match.version), standings[match.id])
    return standings


def _nearest_starts(wanted: Mapping[Match, int]) -> dict[Match, tuple[int, Standing]]:
    """From memory, unless the database has a nearer one."""
    starts = {}
    for match, version in wanted.items():
        oldest = _last_stored(match, version)
        earlier = range(version - version % KEPT_EVERY, oldest - 1, -KEPT_EVERY)
        for each in (version, *earlier):
            if standing := _positions.get((match.id, each)):
                starts[match] = (each, standing)
                break
    missing = {match: version for match, version in wanted.items() if match not in starts}
    return starts | stored_starts(missing) if missing else starts


def _keep(match: Match, version: int, standing: Standing) -> None:
    with _lock:
        _positions[match.id, version] = standing
        _positions.move_to_end((match.id, version))
        if len(_positions) > POSITIONS_KEPT:
            _positions.popitem(last=False)
