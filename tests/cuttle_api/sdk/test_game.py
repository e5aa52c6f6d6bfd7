import json
import subprocess
import sys
from random import Random

import pytest

from cuttle_api.sdk import Game, IllegalMove, InvalidMove, InvalidSetup, builtin_bot, positions
from games.rules.catalogue import CURRENT
from games.rules.records import replay_record
from tests.support.clients import arranged

TABLES = [(each.id, seats) for each in CURRENT.values() for seats in each.seat_counts]


def steps(game, seed=0):
    rng = Random(seed)
    while game.result is None:
        yield (move := rng.choice(game.legal_moves))
        game.play(move)


@pytest.mark.parametrize(("ruleset", "seats"), TABLES)
def test_a_game_is_the_engines_and_its_record_replays(ruleset, seats):
    game = Game(ruleset, seats, seed=7)
    seen = [(game.view(game.to_act), move) for move in steps(game)]
    record = json.loads(json.dumps(game.record()))
    replay = replay_record(record)
    assert replay.rules.outcome(replay.last.state).dump() == game.result
    assert [(each.view(each.to_act), move) for each, move in positions(record)] == seen
    assert (game.to_act, game.legal_moves) == (None, [])


@pytest.mark.parametrize(("ruleset", "seats"), TABLES)
def test_a_sample_agrees_with_all_that_the_seat_knows(ruleset, seats):
    game = Game(ruleset, seats, seed=3)
    for _ in steps(game):
        turn = game.turn(Random(0))
        guess = turn.sample()
        assert (guess.to_act, guess.view(turn.seat)) == (turn.seat, turn.view)
        assert sorted(guess.legal_moves) == sorted(turn.legal_moves)


def test_a_sample_does_not_depend_on_the_hidden_cards():
    mine = "AC 2C 3C 4C 5C 6C"
    games = [Game(deck=arranged(mine, other)) for other in ("KS KH KD KC QS", "7D 8D 9D TD JD")]
    assert games[0].view(1) != games[1].view(1)
    one, other = (game.turn(Random(0)) for game in games)
    guesses = [[turn.sample().view(1) for _ in range(2)] for turn in (one, other)]
    assert guesses[0] == guesses[1]
    assert guesses[0][0] != guesses[0][1]


def test_a_copy_goes_its_own_way():
    game = Game(seed=1)
    before, copy = (game.view(0), game.legal_moves), game.copy()
    copy.play("draw")
    game.legal_moves.clear()
    assert (game.view(0), game.legal_moves) == before
    assert copy.to_act == 1


@pytest.mark.parametrize(
    ("move", "error"), [("points KS", IllegalMove), ("fold", InvalidMove), (None, InvalidMove)]
)
def test_a_refused_move_changes_nothing(move, error):
    game = Game(seed=1)
    before = (game.view(0), game.legal_moves)
    with pytest.raises(error):
        game.play(move)
    assert (game.view(0), game.legal_moves) == before


@pytest.mark.parametrize(
    ("terms", "told"),
    [
        ({"ruleset": "chess"}, "cuttle, "),
        ({"seats": 3}, "2 players"),
        ({"deck": ["AC"]}, "deck"),
        ({"cards": "my.toml"}, "ordinary cards"),
    ],
)
def test_an_impossible_table_is_explained(terms, told):
    with pytest.raises(InvalidSetup, match=told):
        Game(**terms)


def test_a_built_in_bot_is_a_function_like_anyones():
    game, choose = Game("scuttle", 3, seed=0), builtin_bot("medium")
    while game.result is None:
        game.play(choose(game.turn(Random(0))))
    assert game.result["reason"] == "goal"


def test_a_program_keeps_its_own_games_and_bots_and_loads_no_django(tmp_path):
    for name in ("games", "bots"):
        (tmp_path / f"{name}.py").write_text(f"MINE = {name!r}")
    (tmp_path / "main.py").write_text(
        "import sys, games\n"
        "from cuttle_api.sdk import Game, builtin_bot\n"
        "import bots\n"
        "for game in Game(seed=1), Game('scuttle', seed=1):\n"
        "    game.play(builtin_bot('hard')(game.turn()))\n"
        "print(games.MINE, bots.MINE, 'django' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, tmp_path / "main.py"], text=True)
    assert printed == "games bots False\n"
