"""An attempt as its player sees it, in the terms of a match, so that one table can show both."""

from collections.abc import Sequence

from games.presenters import present_play, told_change
from games.rules.guides import guide
from games.rules.practice import PLAYING, Attempt, Step
from games.rules.referee import MOVE, Act
from games.rules.summaries import result_summary
from games.rules.values import Json
from games.rules.words import Names, Transition

LABELS = ("Player", "Rival")
"""For a table of two, with the player's own first."""


def present_attempt(attempt: Attempt, ruleset: str, labels: Sequence[str] = ()) -> Json:
    rules, you, state = attempt.rules, attempt.seat, attempt.state
    names = Names(labels or [LABELS[seat != you] for seat in range(len(rules.teams))], you)
    version, outcome = len(attempt.steps), rules.outcome(state)
    position = {
        "game": rules.game,
        "ruleset": ruleset,
        "version": version,
        "you": you,
        "seats": [
            {"seat": seat, "label": label, "team": rules.teams[seat]}
            for seat, label in enumerate(names.labels)
        ],
        "result": outcome
        and {**outcome.dump(), "annulled": False, "summary": result_summary(rules, state, names)},
        **present_play(rules, state, you),
    }
    if attempt.status != PLAYING:
        position.update(to_act=[], legal_moves=[], prompt=None)
    return {
        "status": attempt.status,
        "message": attempt.message,
        "reply": [str(step.move) for step in attempt.steps[attempt.sent :]],
        "position": position,
        "entries": [
            {"version": number, **_entry(attempt, step, names)}
            for number, step in enumerate(attempt.steps, start=1)
        ],
        "guide": {
            "version": version,
            "rules": rules.words.short_rules(),
            **guide(rules, position["state"], you),
        },
    }


def _entry(attempt: Attempt, step: Step, names: Names) -> Json:
    rules, seat = attempt.rules, attempt.rules.to_act(step.before)
    after, events = rules.play(*step)
    change = Transition(step.before, after, seat, step.move, events)
    return {
        "kind": MOVE,
        "seat": seat,
        "move": str(step.move),
        "details": None,
        "text": rules.describe(*step),
        "events": [event.seen_by(attempt.seat) for event in events],
        **told_change(rules, Act(MOVE, seat, str(step.move)), change, names),
    }
