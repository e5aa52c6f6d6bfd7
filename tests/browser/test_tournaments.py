"""Series and tournaments."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table import HAND, click, match_on, opened_by, serious_faults
from tests.support.clients import PASSWORD, ok

MARKUP = "<img src=x onerror=boom()>"


def open_tournament(organiser, **terms):
    return ok(organiser.post("/tournaments", name="Club night", **terms), 201)


def test_a_fast_series_waits_for_the_rival_goes_on_by_itself_and_can_be_conceded(visit, site):
    ada, bob = site.anyone.guest(name="Ada"), site.anyone.guest(name="Bob")
    first = ada.start(bob, best_of=3, clock={"per_move": 600})
    page = opened_by(visit, site, ada, "/help", reduced_motion="reduce")
    page.clock.install()
    page.goto(f"/match/{first['id']}")
    expect(page.locator(".context")).to_contain_text("Game 1, best of 3")
    ok(bob.act(first, "resign"))
    expect(page.locator(".banner")).to_contain_text("You lead 1")
    expect(page.get_by_role("button", name="Next game in")).to_be_visible()
    for _ in range(8):
        page.clock.run_for(1000)
    expect(page.locator(".grace")).to_contain_text("Waiting for Bob to arrive.")

    for step in ("Menu", "Concede the series", "Yes, concede"):
        click(page, step)
    expect(page.locator(".banner h2")).to_have_text("You lost the series")
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()


def test_a_knockout_is_held_from_its_form_to_its_results(visit, site):
    page = opened_by(visit, site, site.anyone.guest(name="Ada"), "/tournaments/new")
    page.get_by_label("Name of the tournament").fill(MARKUP)
    page.get_by_label("Lose one pairing").check()
    page.get_by_label("I play too").uncheck()
    click(page, "Create the tournament")
    guest = visit(site, page.get_by_label("The invitation's link").input_value())
    guest.get_by_label("Your name").fill("Bob")
    click(guest, "Enter the tournament")
    for step in ("Add a bot", "Add easy", "Close", "Start the tournament", "Yes, start"):
        click(page, step)

    guest.get_by_role("link", name="Your next match").click()
    match_on(guest)
    expect(guest.locator(HAND).first).to_be_visible()
    page.locator(".bracket .live").click()
    click(page, "Decide the pairing")
    page.get_by_label("Result").select_option(label="Bob wins")
    click(page, "Decide: Bob wins")
    expect(page.locator(".outcome")).to_have_text("Won by Bob")
    assert serious_faults(page) == []
    with page.expect_download() as saving:
        click(page, "Standings (CSV)")
    assert "Bob" in Path(saving.value.path()).read_text(encoding="utf-8")

    click(guest, "Back to the tournament")
    expect(guest.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(guest.get_by_role("log")).to_contain_text("decided")


def test_a_private_link_outlasts_signing_in_and_any_screen_leads_to_the_match(visit, site):
    organiser, ada = site.anyone.sign_up(), site.anyone.sign_up()
    made = open_tournament(organiser, format="swiss", rated=True, clock={"per_move": 600})
    ok(organiser.post(f"/tournaments/{made['id']}/join"))
    page = visit(site, made["invite_url"])
    page.get_by_role("link", name="Sign in to enter").click()
    page.get_by_label("Username or e-mail").fill(ada.user["username"])
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    click(page, "Sign in"), click(page, "Enter the tournament")
    expect(page.locator(".entrants li")).to_have_count(2)
    ok(organiser.post(f"/tournaments/{made['id']}/start"))
    expect(page.locator(".standings .live")).to_have_count(2)
    assert serious_faults(page) == []

    page.goto("/help")
    click(page, "Go to the table")
    expect(page).to_have_url(re.compile("/match/"))
    expect(page.locator(".context")).to_have_text("Club night")
