"""Replaying a match's record, with no server and no database."""

from typing import NamedTuple

from games.rules.catalogue import find_ruleset
from games.rules.interface import AnyRules
from games.rules.referee import ABORT, ANNUL, Act, Ruling, Standing, judge
from games.rules.shuffling import hash_seed, shuffled
from games.rules.values import Json, RulesError

RECORD_FORMAT = 2
"""The newest. A record is written in the oldest that can hold it: `Rules.record_format`."""


class RecordError(Exception):
    """The parts of a record disagree. The text names the cause."""


class Replay(NamedTuple):
    rules: AnyRules
    dealt: Standing
    rulings: list[Ruling]
    definition: Json | None
    """The deck's, as it was checked."""

    @property
    def last(self) -> Standing:
        return self.rulings[-1].standing if self.rulings else self.dealt


def recorded_deck(rules: AnyRules, definition: Json | None) -> Json | None:
    """Format 1 has no pictures, since its first readers refuse a field that they don't know."""
    if definition is None or rules.record_format > 1:
        return definition
    cards = [
        {field: value for field, value in card.items() if field != "picture"}
        for card in definition["cards"]
    ]
    return {**definition, "cards": cards}


def replay_record(record: Json, *, may_be_live: bool = False) -> Replay:
    if hash_seed(record["seed"]) != record["seed_hash"]:
        raise RecordError("The seed does not match its hash.")
    replay = _deal(record)
    for version, entry in enumerate(record["moves"], start=1):
        if entry["version"] != version:
            raise RecordError(f"Log entry {version} is missing.")
        act = Act(entry["kind"], entry["seat"], entry["move"], entry["details"])
        try:
            replay.rulings.append(judge(replay.rules, replay.last, act))
        except RulesError as error:
            what = act.move or act.kind
            raise RecordError(f"Log entry {version} ({what}) breaks the rules: {error}") from None
    outcome, kinds = replay.rules.outcome(replay.last.state), {e["kind"] for e in record["moves"]}
    result = {**outcome.dump(), "annulled": ANNUL in kinds} if outcome else None
    if outcome is None and not may_be_live:
        raise RecordError("Its moves stop before the game has ended.")
    if record["result"] != (None if ABORT in kinds else result):
        raise RecordError("The result is not the one that the moves lead to.")
    return replay


def _deal(record: Json) -> Replay:
    try:
        ruleset = find_ruleset(record["ruleset"], record["ruleset_version"])
        ruleset.check_seat_count(len(record["seats"]))
        options = ruleset.complete_options(record["options"])
        cards = (
            ruleset.deck_format.check(record["deck_definition"] or {})
            if ruleset.deck_format
            else None
        )
        rules = ruleset.rules(options, len(record["seats"]), cards)
        if handicap := record.get("handicap"):
            rules = rules.with_handicap(handicap)
        order = rules.parse_order(record["deck"])
    except RulesError as error:
        raise RecordError(str(error)) from None
    if not record["custom_deal"] and order != shuffled(rules.cards, record["seed"]):
        raise RecordError("The deck is not the one that the seed shuffles.")
    return Replay(rules, Standing(rules.start(record["seed"], order)), [], cards)
