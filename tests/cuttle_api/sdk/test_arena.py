import json
import re
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from cuttle_api.sdk import Game
from games.rules.records import replay_record
from tests.support.environment import clean_environment
from tests.support.sites import CUTTLE

BOT = """
import random, sys

def choose(turn):
    return random.choice(turn.legal_moves)

def crash(turn):
    return choose(turn) if random.random() > 0.01 else turn.view["nothing"]

def cheat(turn):
    return "points KS"

def forget(turn):
    turn.legal_moves.clear()

def leave(turn):
    sys.exit(0)
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "my bot.py").write_text(BOT)
    return tmp_path / "my bot.py"


def failure(*arguments):
    with pytest.raises(CommandError) as failed:
        call_command("bots", "arena", *map(str, arguments))
    return str(failed.value)


def test_a_bot_plays_on_either_side_and_the_records_replay(bot, tmp_path, capsys):
    file, mine = tmp_path / "games.jsonl", f"{bot}:choose"
    table = ["--ruleset", "scuttle", "--seats", "3", "--games", "6", "--records", str(file)]
    call_command("bots", "arena", "easy", mine, *table)
    records = [json.loads(line) for line in file.read_text().splitlines()]
    assert all(replay_record(record).rulings for record in records)
    seated = [[seat["name"] for seat in record["seats"]] for record in records]
    assert seated[:2] == [["easy", mine, mine], [mine, "easy", mine]]
    won = sum(
        names.index("easy") in each["result"]["winners"]
        for names, each in zip(seated, records, strict=True)
    )
    assert f"{won / 6:.1%} ± " in capsys.readouterr().out


def test_a_crash_names_the_bot_and_the_position_and_can_be_repeated(bot):
    told = failure("easy", f"{bot}:crash")
    assert told.startswith(f"{bot}:crash failed in seat ")
    assert all(each in told for each in ("line 8, in crash", "KeyError: 'nothing'", "turn.view: {"))
    assert failure("easy", f"{bot}:crash", *told.split()[-2:]) == told


@pytest.mark.parametrize(
    ("function", "cause"),
    [("cheat", "KS is not in your hand"), ("forget", "returned None"), ("leave", "SystemExit")],
)
def test_a_bad_answer_is_explained_with_the_games_seed(bot, function, cause):
    told = failure(f"{bot}:{function}", "easy", "--deal", 0)
    assert cause in told
    game = Game(seed=re.search("seed is '(.*)'", told)[1])
    assert f"turn.legal_moves: {json.dumps(game.legal_moves)}" in told


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("exprt", "is not a bot"),
        ("{folder}/missing.py:choose", "There is no file"),
        ("no_such.module:choose", "There is no module"),
        ("{bot}:chose", "has no function chose. It has: choose, crash"),
        ("{folder}/broken.py", "SyntaxError"),
    ],
)
def test_a_bot_that_cant_be_loaded_leaves_the_records_alone(bot, tmp_path, name, cause):
    (tmp_path / "broken.py").write_text("def choose(turn)")
    (file := tmp_path / "games.jsonl").write_text("earlier games")
    name = name.format(folder=tmp_path, bot=bot)
    assert cause in failure(name, "easy", "--records", file, "--deal", 0)
    assert file.read_text() == "earlier games"


def test_a_bot_may_be_called_bots_and_have_its_own_games(tmp_path):
    (tmp_path / "games.py").write_text("FIRST = 0")
    (tmp_path / "bots.py").write_text(
        "from cuttle_api.sdk import builtin_bot\nimport games\n"
        "def choose(turn): return turn.legal_moves[games.FIRST]\nother = builtin_bot('medium')"
    )
    printed = subprocess.check_output(
        [*CUTTLE, "bots", "arena", "bots.py:choose", "bots:other", "--games", "4"],
        cwd=tmp_path,
        env={**clean_environment(), "CUTTLE_DATA": str(tmp_path / "data")},
        text=True,
    )
    assert "over 4 games" in printed
