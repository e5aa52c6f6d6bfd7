"""The reasons that hints and the analysis give for moves."""

from collections import Counter
from random import Random

import pytest

from bots.strategies import STRATEGIES, Turn
from bots.strategies.proofs import prover_for
from bots.strategies.review import hints, ranked_moves, review_move
from tests.bots.strategies.claims import cuttle, scuttle
from tests.bots.strategies.test_every_strategy import TABLES, twins
from tests.games.rules.cuttle.diagram import parse
from tests.games.rules.playing import rules_of
from tests.games.rules.scuttle.game import HIGH_SEAS, Game

CUTTLE = rules_of("cuttle")
CLAIMS = {"cuttle": cuttle, "scuttle": scuttle}
EVERY_TABLE = {**TABLES, **{f"high seas-{n}": rules_of("scuttle", n, HIGH_SEAS) for n in (1, 3, 5)}}
at_every_table = pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)


def reasons_at(rules, state):
    turn = Turn.at(rules, state, Random(0))
    return prover_for(turn).reasons(turn, {})


def positions(rules, count):
    """From games in which each move is `easy`'s or a random one."""
    rng, state = Random(0), None
    for number in range(count):
        if not state or state.outcome:
            state = rules.start(f"seed {number}")
        yield state
        level = rng.choice(("easy", "random"))
        state = rules.play(state, STRATEGIES[level](Turn.at(rules, state, rng)))[0]


def kinds_checked(rules, count):
    kinds = Counter()
    for state in positions(rules, count):
        for move, reason in reasons_at(rules, state).items():
            for kind, is_false in CLAIMS[rules.game].faults(rules, state, move, reason):
                assert not is_false, (kind, reason, move, state)
                kinds[kind] += 1
    return kinds


@at_every_table
def test_every_fact_is_true_of_the_real_game(rules):
    assert len(kinds_checked(rules, 120)) >= 8


@at_every_table
def test_reasons_depend_on_no_hidden_card_whether_real_or_guessed(rules, monkeypatch):
    pairs = list(twins(rules, 3)) + [(state, state) for state in positions(rules, 40)][::4]
    expected = [reasons_at(rules, state) for state, _ in pairs]
    sample = rules.sample
    monkeypatch.setattr(rules, "sample", lambda view, seat, _: sample(view, seat, Random(1)))
    assert [reasons_at(rules, twin) for _, twin in pairs] == expected


def test_a_pass_warns_of_the_draw():
    state = parse("0> hand 3C \n 1 hand 4D \n scrap ...")._replace(passes=1)
    move = CUTTLE.parse_move("pass")
    reason = reasons_at(CUTTLE, state)[move]
    assert list(cuttle.faults(CUTTLE, state, move, reason)) == [(reason.facts[0], False)]


def said(rules, state):
    return {str(hint.move): hint.reason for hint in hints(Turn.at(rules, state, Random(0)))}


THREATENED = "0> hand AC 9S 3C | points 4C \n 1 hand 4D 5D | points 6H 8H"
ANY_7 = "next turn with any card from 7 to 10 or a king"


@pytest.mark.parametrize(
    ("diagram", "move", "expected"),
    [
        (
            THREATENED,
            "oneoff AC",
            f"They can win {ANY_7}, and this stops that, unless it is countered.",
        ),
        (THREATENED, "points 3C", f"They can still win {ANY_7}."),
        (
            "0> hand 9C TC | points 4C \n 1 hand 4D",
            "points TC",
            "You then threaten to win with 9♣. 3 of the 49 unseen cards can scuttle 10♣.",
        ),
        (
            "0> hand AC | points 4C | royals QC \n 1 hand 2D | points 6H",
            "oneoff AC",
            "You lose 4 points and they lose 6 points. Your queen stops any counter.",
        ),
        (
            "0> hand JH \n 1 hand 4D | points 9S \n scrap ...",
            "jack JH 9S",
            "You then need 12 instead of 21, and they need 21 instead of 12. "
            "They hold nothing that can scuttle or steal 9♠.",
        ),
        ("0> hand 9C TC 8C \n 1 hand 4D", "draw", None),
    ],
)
def test_the_words_of_cuttle(diagram, move, expected):
    assert reasons_at(CUTTLE, parse(diagram))[CUTTLE.parse_move(move)].text == expected


@pytest.mark.parametrize(
    ("diagram", "deck", "move", "expected"),
    [
        (
            "0> hand grappling-hook-1 | treasures chest-1 kraken-1 \n 1 treasures map-1 dagger-1",
            None,
            "ability grappling-hook-1",
            "This wins at once, if you choose Map.",
        ),
        (
            "0> hand chest-1 | treasures chest-2 dagger-1 \n 1 hand dagger-2",
            HIGH_SEAS,
            "treasure chest-1",
            "This wins at once, if nobody cancels.",
        ),
        (
            "0> hand parrot-1 \n 1 hand map-1 \n 2 hand map-2 | treasures chest-1 cutlass-1",
            None,
            "ability parrot-1",
            "The player before you can still win with a treasure of 7 or more.",
        ),
        (
            "0> hand lookout-1 | treasures chest-1 \n"
            "robot row grappling-hook-1 | treasures chest-2 cutlass-1",
            None,
            "ability lookout-1",
            "The robot can still win with a treasure of 7 or more. "
            "The robot's Grappling Hook then takes nothing.",
        ),
    ],
)
def test_the_words_of_scuttle(diagram, deck, move, expected):
    game = Game(diagram, deck)
    assert reasons_at(game.rules, game.state)[game.rules.parse_move(move)].text == expected


def test_a_hint_tells_a_threat_once_and_then_refers_to_it():
    texts = list(said(CUTTLE, parse(THREATENED)).values())
    assert sum("this stops that" in text for text in texts) == 1
    assert sum(f"still win {ANY_7}" in text for text in texts) == 1
    assert all("threat" in text or "win next turn" in text for text in texts)


def test_the_analysis_explains_a_mistake_and_the_better_move():
    def review(move):
        state = parse("0> hand QC 8D | points 4C \n 1 hand 4D 5D | points 6H 8H 2H")
        return review_move(CUTTLE, state, CUTTLE.parse_move(move), Random(0))

    for move in ("draw", "royal QC", "glasses 8D"):
        assert "still win" in review(move).reason
        assert "stops that" in review(move).best_reason


def test_the_analysis_leaves_out_what_is_as_true_of_the_better_move():
    game = Game("""
        0> hand dagger-1 chest-1
        1  hand map-1 | treasures chest-2 cutlass-1 | permanents lookout-1
    """)
    move = game.rules.parse_move("treasure chest-1")
    review = review_move(game.rules, game.state, move, Random(0))
    assert "still win" in reasons_at(game.rules, game.state)[move].text
    assert (review.reason, review.best_reason) == (
        None,
        "Your hand has only 11 of the 21 doubloons you need.",
    )


def test_ranked_moves_are_the_hints_without_the_work_of_reasons(monkeypatch):
    turn = Turn.at(CUTTLE, parse(THREATENED), Random(0))
    expected = [hint.move for hint in hints(turn)]
    monkeypatch.delattr("bots.strategies.cuttle.reasons._Explainer")
    assert [move for move, _ in ranked_moves(turn)] == expected
