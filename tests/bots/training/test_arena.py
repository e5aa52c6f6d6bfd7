import math
from random import Random

import pytest
from django.core.management import CommandError, call_command

from bots.training import arena
from bots.training.calibration import bands_of
from bots.training.open_hand import play_open_hand, worth_to
from tests.games.rules.cuttle.diagram import parse
from tests.games.rules.playing import random_game, rules_of

CUTTLE = rules_of("cuttle")


def test_the_yardstick_counts_cards_and_the_turn():
    state = parse("0> hand 2C 3C | points 5C+JC \n 1 hand 4D | royals KD 8D")
    assert worth_to(0, state) == (2 + 2 + 0.5) - (1 + 4)


def test_the_yardstick_picks_at_random_among_the_best_by_plain_minimax():
    def plain(state, seat, depth):
        if state.outcome or not depth:
            return worth_to(seat, state)
        worths = (
            plain(CUTTLE.play(state, m)[0], seat, depth - 1) for m in CUTTLE.legal_moves(state)
        )
        return max(worths) if state.actor == seat else min(worths)

    states = [state for seed in range(2) for state, move in random_game(CUTTLE, seed) if move]
    for state in states[:40]:
        worths = {
            m: plain(CUTTLE.play(state, m)[0], state.actor, 2) for m in CUTTLE.legal_moves(state)
        }
        best = {move for move, worth in worths.items() if worth == max(worths.values())}
        chosen = {play_open_hand(CUTTLE, state, Random(seed)) for seed in range(8)}
        assert chosen <= best
        assert len(chosen) > 1 or len(best) < 3


@pytest.mark.parametrize(
    ("ruleset", "stronger", "weaker"),
    [("cuttle", "easy", "random"), ("cuttle", "medium", "random"), ("scuttle", "medium", "random")],
)
def test_a_higher_level_clearly_wins(ruleset, stronger, weaker):
    results = [arena.play_deal(arena.Table(ruleset), stronger, weaker, str(n)) for n in range(30)]
    score = arena.score_of(results)
    assert (score.games, score.share - score.margin > 0.5) == (60, True)


def test_the_interval_is_taken_over_deals():
    results = [arena.DealResult(scores, []) for scores in ([1, 1], [1, 0], [0, 1], [0, 0])]
    score = arena.score_of(results)
    assert (score.share, score.margin) == (0.5, pytest.approx(1.96 * math.sqrt(1 / 6) / 2))


def test_a_level_against_itself_wins_each_deal_once(capsys):
    call_command("bots", "arena", "hard", "hard", "--games", "4")
    assert "50.0% ± 0.0% (95%) over 4 games" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "told"), [("--ruleset scuttle", "only Cuttle"), ("--seats 3", "is for 2 players")]
)
def test_an_impossible_table_is_refused(arguments, told):
    with pytest.raises(CommandError, match=told):
        call_command("bots", "arena", "easy", "open-hand", *arguments.split())


def test_the_yardstick_is_never_served(ada):
    assert ada.post("/matches", seats=["me", "bot:open-hand"]).status_code == 400


def test_forecasts_are_grouped_in_tenths():
    assert bands_of([(0.75, 1), (0.75, 0), (1, 1)]) == [(2, 0.75, 0.5), (1, 1, 1)]
