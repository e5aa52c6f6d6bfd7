import pytest

from tests.support.clients import arranged, ok, refusal


@pytest.fixture
def match(ada, bob):
    """At version 5, ada needs 4 points and holds a 10."""
    match = ada.start(bob, deck=arranged("KC TC TH AC 3S", "2D 3D 9D JD QD", top="3H 4H"))
    for number, move in enumerate(["royal KC", "draw", "points TC", "draw", "points 3S"]):
        (ada, bob)[number % 2].play(match, move)
    return match


def retry(caller, match, version, *moves, **more):
    path = f"/matches/{match['id']}/moves/{version}/attempts"
    return caller.post(path, moves=list(moves), **more)


def test_a_mistake_is_set_again_and_judged(ada, match):
    ok(ada.act(match, "resign"))
    ended, start = ada.view(match), ok(retry(ada, match, 5))
    assert start["position"]["state"] == ok(ada.get(f"/matches/{match['id']}/states/4"))["state"]
    assert [seat["label"] for seat in start["position"]["seats"]] == ["ada", "bob"]
    wrong = ok(retry(ada, match, 5, "points AC"))
    assert (wrong["status"], wrong["message"][:26]) == ("failed", "That lets a forced win go.")
    right = ok(retry(ada, match, 5, "points TH"))
    assert right["status"] == "solved"
    assert right["message"] == "That is the best move. This wins at once."
    assert ok(retry(ada, match, 5, give_up=True))["reply"] == ["points TH"]
    assert ada.view(match) == ended


def test_only_a_players_own_move_of_a_finished_match(ada, match):
    assert refusal(retry(ada, match, 5)) == (409, "match_not_finished")
    ok(ada.act(match, "resign"))
    for version in (0, 4, 6, 10**30):
        assert refusal(retry(ada, match, version)) == (404, "not_found")
    assert refusal(retry(ada, match, 5, "points 9D")) == (422, "illegal_move")
    assert refusal(retry(ada, match, 5, "draw", "draw")) == (422, "illegal_move")
