"""Whole games from two other engines, with the legal moves and the position at every step."""

import gzip
import json
from pathlib import Path

import pytest

from games.rules.values import IllegalMove
from tests.games.rules.playing import rules_of

SAMPLE = Path(__file__).with_name("recorded")
"""Every fifth game of two rule sets."""
ALL = Path(__file__).parents[4].parent / "shared" / "games"
needs_all = pytest.mark.skipif(not ALL.is_dir(), reason="only the sample is in this repository")


def position(state):
    return {
        "hands": [list(hand) for hand in state.hands],
        "points": [list(points) for points in state.points],
        "jacks": {card: list(jacks) for card, jacks in state.jacks},
        "royals": [list(royals) for royals in state.royals],
        "scrap": list(state.scrap),
        "deck": len(state.deck),
        "frozen": [state.frozen] if state.frozen else [],
    }


def replay(rules, game):
    state = rules.start("unused", rules.parse_order(game["deck"]))
    for number, step in enumerate(game["steps"], start=1):
        where = f"{game['id']}, move {number}: {step['move']}"
        assert (rules.to_act(state), state.phase) == (step["seat"], step["phase"]), where
        assert sorted(map(str, rules.legal_moves(state))) == step["legal"], where
        for tempting in step.get("illegal", ()):
            with pytest.raises(IllegalMove):
                rules.apply(state, rules.parse_move(tempting))
        state, _ = rules.apply(state, rules.parse_move(step["move"]))
        assert position(state) == step["after"], where
    return rules.outcome(state)


@pytest.mark.parametrize(
    ("folder", "ruleset", "count"),
    [
        (SAMPLE, "cuttle", 40),
        (SAMPLE, "cuttle-traditional", 20),
        pytest.param(ALL, "cuttle", 200, marks=needs_all),
        pytest.param(ALL, "cuttle-cards", 300, marks=needs_all),
        pytest.param(ALL, "cuttle-traditional", 100, marks=needs_all),
    ],
)
def test_every_recorded_game_replays(folder, ruleset, count):
    with gzip.open(folder / f"{ruleset}.jsonl.gz", "rt") as lines:
        games = [json.loads(line) for line in lines]
    assert len(games) == count
    for game in games:
        outcome = replay(rules_of(game["ruleset"]), game)
        winner = game["result"]["winner"]
        expected = ((), True) if winner is None else ((winner,), False)
        assert (outcome.winners, outcome.draw) == expected, game["id"]
