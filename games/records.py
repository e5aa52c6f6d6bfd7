"""A match's full record, secrets included, and the check of its caches against its log."""

from cuttle_api.core.fields import timestamp
from games.models import Match, Status
from games.presenters import entry_with, present_result, present_terms
from games.rules.records import RecordError, recorded_deck, replay_record
from games.rules.referee import Standing
from games.rules.shuffling import shuffled
from games.rules.values import EVERYONE, Event, Json
from games.selectors import entries_after


def record_of(match: Match) -> Json:
    """Never send one for a match that has not ended."""
    return {
        "format": match.rules.record_format,
        **present_terms(match),
        "started_at": timestamp(match.started_at),
        "ended_at": timestamp(match.ended_at),
        "seed": match.seed,
        "seed_hash": match.seed_hash,
        "deck": match.arranged_deck or list(shuffled(match.rules.cards, match.seed)),
        "deck_definition": recorded_deck(match.rules, match.cards),
        "moves": [
            entry_with(entry, [_unfiltered(event) for event in entry.events])
            for entry in entries_after(match, 0)
        ],
        "result": present_result(match, match.standing),
    }


def fault_in(match: Match) -> str | None:
    """How a stored match disagrees with its own log, if it does."""
    try:
        return _compare_with_log(match)
    except RecordError as error:
        return str(error)
    except Exception as error:
        # Damage can take any shape, and one damaged match must not hide the next.
        return f"It can't be read: {type(error).__name__}."


def _compare_with_log(match: Match) -> str | None:
    # Entries first, then the version: a match that is being played only ever adds to both.
    last_entry = match.moves.order_by("-version").values_list("version", flat=True).first() or 0
    if last_entry > Match.objects.values_list("version", flat=True).get(id=match.id):
        return "Its log is ahead of its snapshot."
    if not match.is_dealt:
        playable = match.status in (Status.ACTIVE, Status.FINISHED)
        return "It was played but never dealt." if playable or match.version else None

    replayed = replay_record(record_of(match), may_be_live=True)
    if len(replayed.rulings) != match.version:
        return f"Its log has {len(replayed.rulings)} entries, not {match.version}."
    if replayed.last != match.standing:
        return "Its snapshot is not the position that its log leads to."
    outcome = match.rules.outcome(match.standing.state)
    if (match.has_ended, match.end_reason) != (bool(outcome), outcome.reason if outcome else ""):
        return "Its status is not the one that its log leads to."
    checkpoints = match.checkpoints.filter(version__range=(1, match.version)).order_by("version")
    for version, snapshot in checkpoints.values_list("version", "snapshot"):
        if not _holds(match, snapshot, replayed.rulings[version - 1].standing):
            return f"Its checkpoint at version {version} is not the position that its log leads to."
    return None


def _holds(match: Match, snapshot: Json, standing: Standing) -> bool:
    try:
        return Standing.load(match.rules, snapshot) == standing
    except Exception:
        return False


def _unfiltered(event: Json) -> Json:
    return Event(**event)._replace(audience=EVERYONE).seen_by(None)
