import json

import pytest

from games.rules.referee import (
    DRAW_ACCEPT,
    DRAW_DECLINE,
    DRAW_OFFER,
    MOVE,
    RESIGN,
    Act,
    DrawAlreadyOffered,
    DrawOffer,
    NoDrawOffer,
    OutOfGame,
    Standing,
    UnknownAct,
    judge,
    replay,
)
from games.rules.values import IllegalMove, InvalidMove, NotYourTurn, Outcome
from tests.games.rules.cuttle.diagram import parse
from tests.games.rules.playing import rules_of

RULES = rules_of("cuttle")
START = Standing(
    parse("""
    0> hand AC 9C | points TC TD
    1  royals KH
""")
)
OFFER = Act(DRAW_OFFER, 0)


def after(*acts, rules=RULES):
    return list(replay(rules, START, acts))[-1].standing


def test_a_move_is_played_and_described():
    ruling = judge(RULES, START, Act(MOVE, 0, " Draw "))
    assert RULES.to_act(ruling.standing.state) == 1
    assert (ruling.text, [event.kind for event in ruling.events]) == ("Draw a card", ["drew"])


@pytest.mark.parametrize(
    ("act", "error"),
    [
        (Act(MOVE, 1, "draw"), NotYourTurn),
        (Act(MOVE, 0, "pass"), IllegalMove),
        (Act(MOVE, 0, "fold"), InvalidMove),
        (Act(MOVE, 0), InvalidMove),
        (Act(RESIGN, 2), OutOfGame),
        (Act(RESIGN, None), OutOfGame),
        (Act("undo", 0), UnknownAct),
        (Act(DRAW_ACCEPT, 1), NoDrawOffer),
        (Act(DRAW_DECLINE, 1), NoDrawOffer),
    ],
)
def test_each_refusal_has_its_own_error(act, error):
    with pytest.raises(error):
        judge(RULES, START, act)


@pytest.mark.parametrize("seat", [0, 1])
def test_either_seat_can_resign_which_drops_an_offer(seat):
    standing = after(OFFER, Act(RESIGN, seat))
    assert RULES.outcome(standing.state) == Outcome((1 - seat,), False, "resignation")
    assert standing.draw_offer is None


@pytest.mark.parametrize("kind", [MOVE, RESIGN, DRAW_OFFER, DRAW_ACCEPT, DRAW_DECLINE])
def test_nothing_is_done_after_the_end(kind):
    with pytest.raises(OutOfGame):
        after(Act(RESIGN, 1), Act(kind, 0, "draw"))


def test_a_draw_can_be_offered_out_of_turn():
    assert after(Act(DRAW_OFFER, 1)).draw_offer == DrawOffer(1, waiting_for=(0,))


@pytest.mark.parametrize("answer", [DRAW_ACCEPT, DRAW_OFFER])
def test_accepting_or_offering_back_draws_the_game(answer):
    standing = after(OFFER, Act(answer, 1))
    assert RULES.outcome(standing.state) == Outcome.drawn("agreement")
    assert standing.draw_offer is None


@pytest.mark.parametrize("answer", [DRAW_ACCEPT, DRAW_DECLINE])
def test_nobody_answers_their_own_offer(answer):
    with pytest.raises(NoDrawOffer):
        after(OFFER, Act(answer, 0))


def test_an_offer_outlasts_its_makers_move_and_not_the_rivals():
    assert after(OFFER, Act(MOVE, 0, "draw")).draw_offer == DrawOffer(0, (1,))
    assert after(OFFER, Act(MOVE, 0, "draw"), Act(MOVE, 1, "draw")).draw_offer is None


def test_a_winning_move_drops_an_offer():
    assert after(OFFER, Act(MOVE, 0, "points AC")).draw_offer is None


def test_an_open_offer_cannot_be_repeated():
    with pytest.raises(DrawAlreadyOffered):
        after(OFFER, OFFER)


def test_a_declined_offer_can_be_made_again_only_after_a_move():
    declined = (OFFER, Act(DRAW_DECLINE, 1))
    assert after(*declined).draw_offer is None
    with pytest.raises(DrawAlreadyOffered):
        after(*declined, OFFER)
    assert after(*declined, Act(MOVE, 0, "draw"), OFFER).draw_offer == DrawOffer(0, (1,))


def test_talk_of_a_draw_is_no_move_and_thaws_nothing():
    rules = rules_of("cuttle-cards")
    freeze = (Act(MOVE, 0, "oneoff 9C KH"), Act(MOVE, 1, "resolve"))
    state = after(*freeze, Act(DRAW_OFFER, 1), Act(DRAW_DECLINE, 0), rules=rules).state
    assert (state.frozen, state.move_count) == ("KH", 2)


@pytest.mark.parametrize("acts", [[OFFER], [OFFER, Act(DRAW_DECLINE, 1)], [Act(RESIGN, 0)]])
def test_a_standing_survives_json(acts):
    standing = after(*acts)
    assert Standing.load(RULES, json.loads(json.dumps(standing.dump(RULES)))) == standing
