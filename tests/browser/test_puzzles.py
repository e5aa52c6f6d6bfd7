"""Puzzles, and trying a mistake again, at the practice table."""

from playwright.sync_api import expect

from bots.puzzles.collection import shipped_puzzles
from tests.browser.table import (
    card,
    click,
    opened_by,
    player_of,
    serious_faults,
    shows,
    tap_move,
)
from tests.support.clients import ok

STILL = {"reduced_motion": "reduce"}


def attempt_at(site, puzzle, *line):
    moves = [legal["move"] for legal in line]
    return ok(site.anyone.post(f"/puzzles/{puzzle.id}/attempts", moves=moves))


def first_moves(site, puzzle):
    """One that wins, and one that does not."""
    moves = attempt_at(site, puzzle)["position"]["legal_moves"]
    right = next(each for each in moves if each["move"] in puzzle.solutions)
    return right, next(each for each in moves if each["move"] not in puzzle.solutions)


def test_a_visitor_solves_a_puzzle_through_a_lost_request_and_keeps_a_rating(visit, site):
    puzzle = next(each for each in shipped_puzzles() if (each.turns, each.themes) == (1, ["king"]))
    right, _ = first_moves(site, puzzle)
    page = visit(site, f"/puzzle/{puzzle.id}?theme=king", service_workers="block", **STILL)
    task, asked = page.locator(".task"), []
    page.on("request", lambda sent: asked.append(sent.url))
    expect(task).to_contain_text("Win this turn.")
    expect(task).not_to_contain_text("Theme")

    page.route("**/attempts", lambda route: route.abort(), times=1)
    shows(page, {"version": 0}), tap_move(page, right)
    expect(page.locator("#toast")).not_to_be_empty()
    tap_move(page, right)
    expect(task).to_contain_text("Right")

    rating = ok(player_of(site, page).get("/me/puzzles"))["rating"]
    expect(task).to_contain_text(f"Rating {rating} (+{rating - 1000}) · Streak 1 · Theme")
    assert serious_faults(page) == []
    click(page, "Next puzzle")
    expect(task).to_contain_text("Difficulty")
    assert (puzzle.id in page.url, page.url.endswith("?theme=king")) == (False, True)
    assert [url for url in asked if "/matches/" in url] == []


def test_a_wrong_move_is_refuted_and_the_solution_is_shown(visit, site):
    for puzzle in (each for each in shipped_puzzles() if each.turns == 2):
        _, wrong = first_moves(site, puzzle)
        refuted = attempt_at(site, puzzle, wrong)
        if refuted["position"]["you"] in [entry["seat"] for entry in refuted["entries"][1:]]:
            break
    page = visit(site, f"/puzzle/{puzzle.id}", color_scheme="dark", **STILL)
    task = page.locator(".task")
    shows(page, {"version": 0}), tap_move(page, wrong)

    expect(page.locator(".practice:has(.played-out) .task")).to_contain_text("Wrong")
    shows(page, refuted["position"])
    expect(task).to_contain_text(refuted["message"])
    expect(task).not_to_contain_text("Theme")
    expect(page.get_by_role("log")).to_contain_text("Played for you")
    assert serious_faults(page) == []

    click(page, "Show the solution")
    expect(task).to_contain_text("The winning move")
    click(page, "Try again")
    expect(task).to_contain_text("Win in 2 turns")
    assert ok(player_of(site, page).get("/me/puzzles"))["failed"] == 1


def test_in_an_endgame_the_rivals_hand_is_laid_open(visit, site):
    puzzle = next(each for each in shipped_puzzles() if "endgame" in each.themes)
    state = puzzle.state()
    page = visit(site, f"/puzzle/{puzzle.id}", **STILL)
    assert state.hands[1 - state.actor]
    for held in state.hands[1 - state.actor]:
        expect(card(page, held)).to_be_visible()


def test_the_daily_puzzle_shares_its_own_link_and_is_remembered(visit, site):
    page = visit(site, "/puzzle/daily", **STILL)
    click(page, "Share")
    expect(page.locator("dialog input")).to_have_value(ok(site.anyone.get("/puzzles/daily"))["url"])
    click(page, "Close"), click(page, "Show the solution"), click(page, "Show it")
    expect(page.locator(".task")).to_contain_text("Answer")
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("link", name="Today's puzzle")).to_contain_text("You missed it")


def test_a_mistake_is_tried_again_without_its_answer_being_given_away(visit, site, duel):
    ada, bob, match = duel
    for number, move in enumerate(["points TC", "draw", "points 9S", "draw", "draw"]):
        (ada, bob)[number % 2].play(match, move)
    ok(ada.act(match, "resign")), ada.analysis(match)
    page = opened_by(visit, site, ada, f"/replay/{match['id']}?at=5", **STILL)
    advice = "Move 5 of 6. Your worst mistake. You had a win here. Can you find it?"
    expect(page.locator(".advice")).to_have_text(advice)

    click(page, "Try again")
    shows(page, {"version": 0})
    expect(card(page, "JS")).to_have_count(0)
    page.locator("[data-move=draw]").click()
    expect(page.locator(".task")).to_contain_text("Wrong")
    click(page, "Try again")
    shows(page, {"version": 0})
    tap_move(page, {"cards": ["7C"], "kind": "points", "target": None})
    expect(page.locator(".task")).to_contain_text("Right")
    click(page, "Back to the replay")
    expect(page.locator(".advice")).to_have_text(advice)
