from random import Random

import pytest

from games.models import Match, Move
from games.records import fault_in
from games.rules.cuttle import notation as cuttle_notation
from games.rules.scuttle import notation as scuttle_notation
from tests.support.clients import arranged, ok, refusal
from tests.support.sweeps import pass_time, sweep

DECK = arranged("3C 4C 5C 9C TC KC", "2D 3D 7D JD QD", top="KS QS JS")


@pytest.fixture
def match(clock, ada, bob):
    """Ada has drawn, and waits."""
    match = ada.start(bob, deck=DECK, clock={"per_move": 600})
    return ada.play(match, "draw")


@pytest.fixture
def settle(clock):
    def carry_out_what_is_due():
        while Match.objects.filter(order_due_at__isnull=False).exists():
            pass_time(clock, 3)
            sweep()

    return carry_out_what_is_due


def lines_of(*lines):
    """Each is written like "draw > points TC, any > draw"."""
    return [
        [dict(zip(("if", "play"), step.split(" > "), strict=True)) for step in line.split(", ")]
        for line in lines
    ]


def give(player, match, *lines, **more):
    body = {"version": player.view(match)["version"], "lines": lines_of(*lines), **more}
    return player.put(f"/matches/{match['id']}/plan", **body)


def plan_of(player, match):
    return ok(player.get(f"/matches/{match['id']}/plan"))["lines"]


def moves_in(player, match):
    return [entry["move"] or entry["kind"] for entry in player.log(match)]


def test_a_tree_is_followed_along_the_first_line_that_fits(ada, bob, match, settle):
    lines = [
        "points 3D > scuttle 9C 3D",
        "points > points TC, royal > draw",
        "points > points TC, draw > royal KC, any > points 4C",
        "any > draw",
    ]
    assert ok(give(ada, match, *lines)) == {"version": 1, "lines": lines_of(*lines)}

    bob.play(match, "points 7D"), settle()
    assert plan_of(ada, match) == lines_of("royal > draw", "draw > royal KC, any > points 4C")
    bob.play(match, "draw"), settle()

    assert moves_in(ada, match) == ["draw", "points 7D", "points TC", "draw", "royal KC"]
    assert plan_of(ada, match) == lines_of("any > points 4C")
    assert ada.feed().count("your_turn") == 1, "only for her first move"
    assert set(Move.objects.filter(seat=0, version__gt=1).values_list("source")) == {("plan",)}


@pytest.mark.parametrize(
    "lines",
    [["points > points TC"], ["draw > points AH"], ["draw > resolve", "any > points TC"]],
    ids=["nothing fits", "she lacks the card", "the first that fits is not legal"],
)
def test_a_plan_that_cannot_go_on_is_dropped_and_she_is_told(ada, bob, match, settle, lines):
    ok(give(ada, match, *lines))
    bob.play(match, "draw"), settle()
    assert (ada.view(match)["to_act"], plan_of(ada, match)) == ([0], [])
    assert ada.feed()[-1] == "your_turn"


def test_with_no_move_between_only_any_fits(ada, bob, settle):
    match = ada.start(bob, deck=DECK)
    ada.play(match, "royal KC")
    ok(give(ada, match, "oneoff > resolve, oneoff > draw", "oneoff > resolve, any > points TC"))
    bob.play(match, "oneoff 2D KC"), settle()
    assert moves_in(ada, match)[2:] == ["resolve", "points TC"]


def test_the_condition_is_the_first_of_the_others_moves_though_it_came_before_the_plan(
    ada, bob, eve, settle
):
    deck = [each["card"] for each in ok(ada.get("/rulesets/scuttle/guide"))["cards"]]
    match = ada.start(bob, eve, ruleset="scuttle", deck=deck)
    ada.play(match, "draw"), bob.play(match, "draw")
    ok(give(ada, match, "treasure > pass", "draw > draw"))
    ok(give(bob, match, "treasure > draw"))
    treasure = next(m for m in eve.view(match)["legal_moves"] if m["kind"] == "treasure")
    eve.play(match, treasure["move"]), settle()
    assert moves_in(ada, match)[2:] == [treasure["move"], "draw", "draw"]


def test_it_shows_to_nobody_else_and_makes_no_revision(ada, bob, match):
    before = bob.view(match), bob.feed()
    ok(give(ada, match, "draw > points TC"))
    assert (bob.view(match), bob.feed()) == before
    assert plan_of(bob, match) == []


def test_moves_are_read_as_people_type_them(ada, match):
    answer = ok(give(ada, match, " One-Off  > Resolve, POINTS 10♦ > scuttle 9c 7♦, Any > DRAW"))
    assert answer["lines"] == lines_of("oneoff > resolve, points TD > scuttle 9C 7D, any > draw")


@pytest.mark.parametrize(
    ("lines", "more", "status", "code"),
    [
        (["sneeze > draw"], {}, 400, "invalid_move"),
        (["any > any"], {}, 400, "invalid_move"),
        (["any > draw"] * 33, {}, 400, "max_length"),
        ([", ".join(["any > draw"] * 9)], {}, 400, "max_length"),
        (["any > draw"], {"version": 0}, 409, "stale_version"),
        (["any > draw"], {"version": 2}, 409, "stale_version"),
    ],
)
def test_a_refused_plan_leaves_the_old_one(ada, match, lines, more, status, code):
    ok(give(ada, match, "draw > points TC"))
    assert refusal(give(ada, match, *lines, **more)) == (status, code)
    assert plan_of(ada, match) == lines_of("draw > points TC")


def test_it_is_given_only_while_waiting_and_goes_with_the_match(ada, bob, match):
    assert refusal(give(bob, match, "any > draw")) == (409, "your_turn")
    ok(give(ada, match, "any > draw"))
    ok(bob.act(match, "resign"))
    assert Match.objects.get().plans is None
    assert refusal(give(ada, match, "any > draw")) == (409, "match_not_active")


def test_a_late_worker_costs_no_time_and_an_unseen_draw_offer_stays(ada, bob, match, clock, settle):
    ok(give(ada, match, "draw > points TC"))
    ok(bob.act(match, "draw", action="offer"))
    bob.play(match, "draw")
    pass_time(clock, 700), settle()
    view = ada.view(match)
    assert (view["to_act"], view["draw_offer"]["waiting_for"]) == ([1], [0])


def test_withdrawn_just_before_it_is_played_it_tells_her_of_the_turn(ada, bob, match, settle):
    ok(give(ada, match, "draw > points TC"))
    bob.play(match, "draw")
    assert ok(ada.get("/me/inbox"))["turns"] == []
    ok(ada.delete(f"/matches/{match['id']}/plan"), 204), settle()
    assert (ada.feed()[-1], ok(ada.get("/me/inbox"))["turns"]) == ("your_turn", [match["id"]])


def test_her_own_other_move_drops_it(ada, bob, match):
    ok(give(ada, match, "draw > points TC, any > draw"))
    bob.play(match, "draw"), ada.play(match, "points 9C")
    assert plan_of(ada, match) == []


def test_a_plan_comes_before_a_standing_order_which_answers_when_it_fails(ada, bob, settle):
    ok(bob.put("/me/orders", orders={"resolve_always": True}))
    for line, answer in [("oneoff > counter 2D", "counter 2D"), ("draw > draw", "resolve")]:
        match = ada.start(bob, deck=DECK)
        ok(give(bob, match, line))
        ada.play(match, "oneoff 5C"), settle()
        assert moves_in(ada, match)[1] == answer


def test_the_guide_offers_the_likely_steps_and_words_the_plan(ada, bob):
    match = ada.start(bob, deck=DECK)
    ada.play(match, "royal KC"), bob.play(match, "oneoff 2D KC"), ada.play(match, "resolve")
    ada.play(match, "oneoff 3C")
    path = f"/matches/{match['id']}/plan/guide"
    first = ok(ada.get(path))["next_steps"][0]
    assert (first["if"], first["text"]) == ("resolve", "If bob doesn't counter")
    assert {each["move"] for each in first["plays"]} == {"take KC", "take 2D"}

    ok(give(ada, match, "resolve > take KC"))
    guide = ok(ada.get(path, line=0))
    assert guide["texts"] == [["If bob doesn't counter: Take K♣ from the scrap"]]
    assert guide["next_steps"][0]["if"] == "draw"
    assert "royal KC" in [each["move"] for each in guide["next_steps"][0]["plays"]]
    assert refusal(ada.get(path, line=1)) == (400, "invalid")


def test_the_guide_to_the_largest_plan_stops_simulating(anyone):
    players = [anyone.guest() for _ in range(5)]
    match = players[0].play(players[0].start(*players[1:], ruleset="scuttle"), "draw")
    ok(give(players[0], match, *[", ".join(["any > draw"] * 8)] * 32))
    texts = ok(players[0].get(f"/matches/{match['id']}/plan/guide"))["texts"]
    assert (texts[0][0], texts[-1][0]) == ("On your next move: Draw", "On your next move: draw")


@pytest.mark.parametrize(("ruleset", "size"), [("cuttle-cards", 2), ("scuttle", 2), ("scuttle", 5)])
def test_whole_games_on_the_guides_steps_verify(anyone, clock, settle, ruleset, size):
    rng, players = Random(size), [anyone.guest() for _ in range(size)]
    deck = [each["card"] for each in ok(anyone.get(f"/rulesets/{ruleset}/guide"))["cards"]]
    rng.shuffle(deck)
    match = view = players[0].start(*players[1:], ruleset=ruleset, deck=deck)
    while view["to_act"] and view["version"] < 40:
        player = players[view["to_act"][0]]
        view = player.play(match, rng.choice(player.view(match)["legal_moves"])["move"])
        steps = (
            view["to_act"] and ok(player.get(f"/matches/{match['id']}/plan/guide"))["next_steps"]
        )
        if steps:
            ok(
                give(
                    player, match, *(f"{s['if']} > {rng.choice(s['plays'])['move']}" for s in steps)
                )
            )
        settle()
        view = player.view(match)
    assert Move.objects.filter(source="plan").count() > 3
    assert fault_in(Match.objects.get()) is None


@pytest.mark.parametrize(
    ("ruleset", "kinds"), [("cuttle", cuttle_notation.KINDS), ("scuttle", scuttle_notation.KINDS)]
)
def test_every_kind_of_move_can_be_a_condition(ada, ruleset, kinds):
    ada.create("me", "open", ruleset=ruleset)
    assert set(Match.objects.get().rules.words.deeds) == set(kinds)
