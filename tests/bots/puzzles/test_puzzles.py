import json
import subprocess
from collections import Counter
from random import Random

import pytest

from bots.puzzles.collection import RULES, SHIPPED, read_puzzles, shipped_puzzles
from bots.puzzles.mining import puzzle_in_game
from bots.strategies import STRATEGIES, Turn
from cuttle_api.sdk import Game
from cuttle_api.terminal.puzzles import main
from games.rules.cuttle.cards import POINTS
from tests.support import plain_search
from tests.support.environment import clean_environment
from tests.support.sites import CUTTLE

# By turns, and by whether it is an endgame. With a deck, three turns take a plain search minutes.
SAMPLED = {(1, False): 10, (1, True): 10, (2, False): 4, (2, True): 10, (3, True): 3}


def of_length(turns):
    return [puzzle for puzzle in shipped_puzzles() if puzzle.turns == turns]


def test_there_are_enough_of_each_length_in_a_small_file():
    counts = Counter(puzzle.turns for puzzle in shipped_puzzles())
    assert len({puzzle.id for puzzle in shipped_puzzles()}) == counts.total() >= 1000
    assert (set(counts), min(counts.values()) >= 100) == ({1, 2, 3}, True)
    assert SHIPPED.stat().st_size < 1_000_000


def test_the_obvious_moves_fail():
    for puzzle in shipped_puzzles():
        state = puzzle.state()
        scoring = [move for move in RULES.legal_moves(state) if move.kind == "points"]
        obvious = max(scoring, key=lambda move: POINTS[move.cards[0]], default=None)
        assert (state.phase, str(obvious) in puzzle.solutions) == ("main", False)
        by_easy = STRATEGIES["easy"](Turn.at(RULES, state, Random(0)))
        assert puzzle.turns == 1 or str(by_easy) not in puzzle.solutions


@pytest.mark.parametrize(("turns", "is_endgame"), SAMPLED)
def test_a_plain_search_finds_the_same_solutions_and_none_sooner(turns, is_endgame):
    alike = [each for each in of_length(turns) if ("endgame" in each.themes) == is_endgame]
    for puzzle in Random(0).sample(alike, SAMPLED[turns, is_endgame]):
        found = plain_search.winning_moves(RULES, puzzle.state(), turns)
        assert sorted(map(str, found)) == puzzle.solutions, puzzle.id
        assert turns == 1 or not plain_search.winning_moves(RULES, puzzle.state(), turns - 1)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_shipped_puzzle_is_what_its_seed_gives(turns):
    for puzzle in (of_length(turns)[0], of_length(turns)[-1]):
        assert puzzle_in_game(turns, "endgame" in puzzle.themes, puzzle.seed) == puzzle


def test_mining_writes_the_first_puzzles_of_its_seed(tmp_path):
    main(["mine", str(tmp_path / "few.gz"), "--counts", "2", "0", "0"])
    assert read_puzzles(tmp_path / "few.gz") == [of_length(1)[0], of_length(1)[70]]
    with pytest.raises(SystemExit, match="can't write"):
        main(["mine", str(tmp_path / "missing" / "few.gz")])


def test_the_export_needs_no_database_and_leads_to_each_position(tmp_path):
    environment = {**clean_environment(), "CUTTLE_DATA": str(tmp_path / "data")}
    printed = subprocess.check_output([*CUTTLE, "puzzles", "export"], env=environment, text=True)
    exported = [json.loads(line) for line in printed.splitlines()]
    assert (len(exported), list(tmp_path.iterdir())) == (len(shipped_puzzles()), [])
    for puzzle in exported[::50]:
        game = Game(puzzle["ruleset"], deck=puzzle["deck"])
        for move in puzzle["moves"]:
            game.play(move)
        assert set(game.legal_moves) > set(puzzle["solutions"]) > set()
