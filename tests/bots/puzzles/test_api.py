from datetime import timedelta

from django.utils import timezone

from bots.puzzles.collection import RULES, puzzles_by_id, shipped_puzzles
from games.models import Match, PuzzleResult
from games.services.idle_guests import delete_guests_who_never_played
from tests.support.clients import ok, refusal


def is_won_at_once(puzzle):
    return RULES.play(puzzle.state(), RULES.parse_move(puzzle.solutions[0]))[0].outcome


QUICK = [puzzle for puzzle in shipped_puzzles()[:20] if is_won_at_once(puzzle)]
LONGER = next(puzzle for puzzle in shipped_puzzles() if puzzle.turns == 2)


def attempt(caller, puzzle, *moves, **more):
    return caller.post(f"/puzzles/{puzzle.id}/attempts", moves=list(moves), **more)


def solve(caller, puzzle):
    return ok(attempt(caller, puzzle, puzzle.solutions[0]))


def wrong_move(puzzle):
    legal = map(str, RULES.legal_moves(puzzle.state()))
    return next(move for move in legal if move not in puzzle.solutions)


def test_a_stranger_plays_a_puzzle_through_and_nothing_is_stored(anyone):
    shown = ok(anyone.get(f"/puzzles/{LONGER.id}"))
    state = LONGER.state()
    assert shown["start"]["position"]["state"] == RULES.view(state, state.actor)
    assert shown["start"]["message"] == "Win in 2 turns, whatever they do."
    assert (shown["url"].endswith(f"/puzzle/{LONGER.id}"), shown["your_result"]) == (True, None)
    line = [LONGER.solutions[0]]
    while (answer := ok(attempt(anyone, LONGER, *line)))["status"] == "playing":
        assert answer["message"].startswith("Right so far.")
        line.append(ok(attempt(anyone, LONGER, *line, give_up=True))["reply"][0])
    assert answer["position"]["result"]["summary"].startswith("You won")
    assert (answer["status"], answer["rating_change"], answer["progress"]) == ("solved", None, None)
    assert [each["move"] for each in answer["entries"] if each["seat"] == state.actor] == line
    assert (Match.objects.count(), PuzzleResult.objects.count()) == (0, 0)


def test_a_failure_ends_the_line_and_the_reply_is_its_refutation(anyone):
    answer = ok(attempt(anyone, LONGER, wrong_move(LONGER)))
    assert (answer["status"], answer["position"]["legal_moves"]) == ("failed", [])
    assert answer["reply"] == [each["move"] for each in answer["entries"][1:]] != []
    assert answer["message"].startswith(f"“{answer['entries'][0]['text']}” fails")
    assert ok(attempt(anyone, LONGER, wrong_move(LONGER), "draw")) == answer


def test_a_move_that_cannot_be_played_is_no_failure(ada):
    assert refusal(attempt(ada, LONGER, "dance")) == (400, "invalid_move")
    assert refusal(attempt(ada, LONGER, "resolve")) == (422, "illegal_move")
    won = QUICK[0].solutions[0]
    assert refusal(attempt(ada, QUICK[0], won, "draw")) == (422, "illegal_move")
    assert refusal(attempt(ada, QUICK[0], won, give_up=True)) == (422, "illegal_move")
    assert refusal(ada.post("/puzzles/none/attempts", moves=[])) == (404, "not_found")
    assert not PuzzleResult.objects.exists()


def test_only_the_first_verdict_on_a_puzzle_moves_the_rating_and_the_streak(ada):
    first = solve(ada, QUICK[0])
    expected = 1 / (1 + 10 ** ((QUICK[0].difficulty - 1000) / 400))
    assert (
        first["progress"]["rating"] - 1000 == first["rating_change"] == round(160 - 160 * expected)
    )
    second = solve(ada, QUICK[1])
    assert second["progress"]["streak"] == 2
    given_up = ok(attempt(ada, QUICK[2], give_up=True))
    assert (given_up["status"], given_up["reply"][0] in QUICK[2].solutions) == ("failed", True)
    assert given_up["rating_change"] < 0
    assert solve(ada, QUICK[2])["rating_change"] is None
    assert solve(ada.with_scopes("read"), QUICK[3])["progress"] is None
    assert ok(ada.get("/me/puzzles")) == {
        "rating": second["progress"]["rating"] + given_up["rating_change"],
        "streak": 0,
        "best_streak": 2,
        "solved": 2,
        "failed": 1,
    }
    results = [ok(ada.get(f"/puzzles/{each.id}"))["your_result"] for each in QUICK[1:4]]
    assert results == ["solved", "failed", None]
    assert ok(ada.get("/puzzles/next", failed=True))["id"] == QUICK[2].id
    assert refusal(ada.get("/puzzles/next", failed=True, turns=3)) == (404, "not_found")


def test_the_next_puzzle_is_untried_and_near_the_rating(ada):
    assert abs(ok(ada.get("/puzzles/next"))["difficulty"] - 1000) <= 100
    *tried, left = (puzzle for puzzle in shipped_puzzles() if puzzle.turns == 1)
    PuzzleResult.objects.bulk_create(
        PuzzleResult(None, ada.user["user_id"], each.id, True, 1700, 1) for each in tried
    )
    assert ok(ada.get("/puzzles/next", turns=1))["id"] == left.id
    assert abs(ok(ada.get("/puzzles/next"))["difficulty"] - 1700) <= 150
    ok(attempt(ada, left, give_up=True))
    assert ok(ada.get("/puzzles/next", turns=1))["your_result"] is not None


def test_each_listed_theme_can_be_chosen(anyone):
    for theme in ok(anyone.get("/puzzles/themes"))["results"]:
        assert theme["id"] in ok(anyone.get("/puzzles/next", theme=theme["id"]))["themes"]
    assert refusal(anyone.get("/puzzles/next", theme="waiting", turns=1)) == (404, "not_found")


def test_the_daily_puzzle_is_everyones_until_midnight(clock, anyone, ada):
    today = ok(anyone.get("/puzzles/daily"))
    assert (today["date"], puzzles_by_id()[today["id"]].turns > 1) == ("2031-03-01", True)
    clock.shift(86399)
    assert ok(ada.get("/puzzles/daily")) == today
    clock.shift(1)
    assert ok(ada.get("/puzzles/daily"))["id"] != today["id"]


def test_results_keep_a_guest_and_are_exported_and_deleted(anyone):
    guest = anyone.guest()
    rating = solve(guest, QUICK[0])["progress"]["rating"]
    delete_guests_who_never_played(timezone.now() + timedelta(days=1))
    [exported] = ok(guest.get("/me/export"))["puzzles"]
    assert (exported["id"], exported["solved"], exported["rating"]) == (QUICK[0].id, True, rating)
    ok(guest.delete("/me"), 204)
    assert not PuzzleResult.objects.exists()
