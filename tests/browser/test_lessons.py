from playwright.sync_api import expect

from tests.browser.table import click, match_on, player_of, tap_card, tap_move
from tests.support.clients import ok


def at_step(page, words):
    expect(page.locator(".task")).to_contain_text(words)


def play(page, card, use):
    expect(page.locator(f".playable[data-card='{card}']")).to_be_visible()
    tap_card(page, card)
    page.locator(f"[data-use={use}]").click()


def test_a_first_visitor_learns_by_a_mistake_and_goes_on_to_a_match(visit, site):
    page = visit(site, reduced_motion="reduce")
    expect(page.get_by_role("button", name="Play the computer").first).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Learn Cuttle in 8 short lessons").click()
    play(page, "TD", "points")
    at_step(page, "tap the deck")
    expect(page.locator(".steps.at-deck")).to_be_visible()
    click(page, "Draw a card")
    play(page, "8H", "glasses")
    at_step(page, "As glasses an 8 scores nothing")
    click(page, "Try again")
    play(page, "8H", "points")
    at_step(page, "you win")

    page.goto("/")
    expect(page.get_by_role("link", name="Continue learning")).to_contain_text("2 of 8: Scuttling")
    assert player_of(site, page).token is None

    page.goto("/lesson/countering")
    click(page, "Counter with 2♣")
    click(page, "Counter with 2♥")
    play(page, "TD", "points")
    click(page, "Play the computer")

    match, guest = match_on(page), player_of(site, page)
    [only] = guest.all_pages("/matches")
    assert only["id"] == match["id"]
    assert "easy" in [seat["username"] for seat in only["seats"]]
    lessons = ok(guest.get("/lessons"))["results"]
    assert [each["id"] for each in lessons if each["finished"]] == ["points", "countering"]

    page.goto("/")
    expect(page.get_by_role("link", name="Lessons")).to_be_visible()
    expect(page.get_by_role("link", name="Continue learning")).to_have_count(0)


def test_a_scuttle_with_too_low_a_suit_is_explained(visit, site):
    page = visit(site, "/lesson/scuttling", reduced_motion="reduce")
    expect(page.locator(".playable[data-card='8C']")).to_be_visible()
    tap_move(page, {"kind": "scuttle", "cards": ["8C"], "target": "7D"})
    expect(page.locator(".playable[data-card='TC']")).to_be_visible()
    tap_card(page, "TC"), tap_card(page, "TH")
    expect(page.locator("#toast")).to_contain_text("in a higher suit")
