import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Match
from tests.games.api.conftest import DECK
from tests.support.clients import ok, refusal

TO_A_WIN = ["royal KC", "draw", "points TC", "draw"]


def play_in_turn(match, players, moves):
    for number, move in enumerate(moves):
        players[number % 2].play(match, move)


def test_a_move_is_read_forgivingly_and_logged_in_its_one_form(ada, match):
    after = ok(ada.send_move(match, "  POINTS 10\u2665 ", version=0, seat=1, state={}), 201)
    assert (after["version"], after["to_act"], after["legal_moves"]) == (1, [1], [])
    [entry] = ada.log(match)
    assert (entry["kind"], entry["seat"], entry["move"]) == ("move", 0, "points TH")


@pytest.mark.parametrize(
    ("player", "move", "version", "answer"),
    [
        ("ada", "fold", 0, (400, "invalid_move")),
        ("ada", "", 0, (400, "invalid_move")),
        ("ada", "points KC", 0, (422, "illegal_move")),
        ("ada", "draw", 5, (409, "stale_version")),
        ("bob", "draw", 0, (409, "not_your_turn")),
        ("eve", "draw", 0, (404, "not_found")),
    ],
)
def test_a_refusal_changes_nothing(request, ada, match, player, move, version, answer):
    response = request.getfixturevalue(player).send_move(match, move, version=version)
    assert refusal(response) == answer
    assert ada.view(match) == match


def test_a_spectator_cannot_act(eve, public_match):
    assert refusal(eve.send_move(public_match, "draw")) == (403, "not_seated")
    assert refusal(eve.act(public_match, "resign")) == (403, "not_seated")


def test_a_retry_is_answered_with_the_match_as_it_stands(ada, bob, match):
    play_in_turn(match, [ada, bob], ["draw", "draw"])
    assert ok(ada.send_move(match, "DRAW", version=0)) == ada.view(match)
    assert refusal(ada.send_move(match, "points AC", version=0)) == (409, "stale_version")
    assert refusal(bob.send_move(match, "draw", version=0)) == (409, "stale_version")
    assert len(ada.log(match)) == 2


def test_a_retry_after_the_end_learns_that_it_had_landed(ada, bob, match):
    play_in_turn(match, [ada, bob], TO_A_WIN)
    won = ok(ada.send_move(match, "points TH", version=4), 201)

    assert won["result"] == {
        "winners": [0],
        "draw": False,
        "reason": "goal",
        "annulled": False,
        "summary": "You won: you reached 14.",
    }
    assert ok(ada.send_move(match, "points TH", version=4)) == won
    assert refusal(bob.send_move(match, "draw", version=5)) == (409, "match_not_active")


def test_a_draw_offer_spoils_neither_a_move_nor_its_retry(ada, bob, match):
    ok(bob.act(match, "draw", action="offer"))
    ok(ada.send_move(match, "draw", version=0), 201)
    ok(ada.send_move(match, "draw", version=0), 200)


def test_one_request_shows_what_is_pending_and_who_owes_it(ada, bob, match):
    ada.play(match, "oneoff 4C")
    ok(ada.act(match, "draw", action="offer"))

    view = bob.view(match)

    assert (view["to_act"], view["state"]["pending"]["card"]) == ([1], "4C")
    assert view["draw_offer"] == {"seat": 0, "waiting_for": [1]}
    assert [legal["move"] for legal in view["legal_moves"]] == ["counter 2D", "resolve"]
    assert refusal(ada.send_move(match, "draw")) == (409, "not_your_turn")


def test_a_draw_is_offered_declined_and_agreed(ada, bob, match):
    assert refusal(bob.act(match, "draw", action="accept")) == (409, "no_draw_offer")
    ok(ada.act(match, "draw", action="offer"))
    assert ok(bob.act(match, "draw", action="decline"))["draw_offer"] is None
    ok(bob.act(match, "draw", action="offer"))

    result = ok(ada.act(match, "draw", action="accept"))["result"]

    assert (result["draw"], result["winners"], result["reason"]) == (True, [], "agreement")
    assert [entry["move"] for entry in ada.log(match)] == [None] * 4


def test_a_move_never_reads_the_log(ada, bob, match):
    play_in_turn(match, [ada, bob], TO_A_WIN)
    with CaptureQueriesContext(connection) as queries:
        ok(ada.send_move(match, "draw", version=4), 201)
    assert [each["sql"].split()[0] for each in queries if "games_move" in each["sql"]] == ["INSERT"]


def test_no_move_takes_more_than_seven_statements(ada, bob):
    match = ada.start(bob, deck=DECK, clock={"bank": 600, "increment": 5})
    Match.objects.update(rated=True)
    ok(bob.put("/me/orders", orders={"resolve_always": True, "play_only_move": True}))
    for number, move in enumerate([*TO_A_WIN, "points TH"]):
        with CaptureQueriesContext(connection) as queries:
            ok((ada, bob)[number % 2].send_move(match, move, version=number), 201)
        assert 0 < len([each for each in queries if "SAVEPOINT" not in each["sql"]]) <= 7


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite prepares every statement")
def test_a_moves_statements_are_prepared(ada, bob):
    for match in [ada.start(bob) for _ in range(4)]:
        ada.play(match, "draw")
    with connection.cursor() as cursor:
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        assert any(each.startswith("INSERT INTO games_move") for (each,) in cursor.fetchall())
