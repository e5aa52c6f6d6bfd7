"""Whole games from two other engines, with the legal moves and the position at every step."""

import gzip
import json
from pathlib import Path

import pytest

from games.rules.values import IllegalMove
from tests.games.rules.playing import rules_of

RECORDED = Path(__file__).parents[5] / "shared" / "games"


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


@pytest.mark.skipif(not RECORDED.is_dir(), reason="the recorded games are not in ../shared/games")
@pytest.mark.parametrize(
    ("ruleset", "count"), [("cuttle", 200), ("cuttle-cards", 300), ("cuttle-traditional", 100)]
)
def test_every_recorded_game_replays(ruleset, count):
    with gzip.open(RECORDED / f"{ruleset}.jsonl.gz", "rt") as lines:
        games = [json.loads(line) for line in lines]
    assert len(games) == count
    for game in games:
        outcome = replay(rules_of(game["ruleset"]), game)
        winner = game["result"]["winner"]
        expected = ((), True) if winner is None else ((winner,), False)
        assert (outcome.winners, outcome.draw) == expected, game["id"]
