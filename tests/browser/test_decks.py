"""Making a deck of one's own."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.table import click, opened_by, serious_faults
from tests.support.clients import PASSWORD, ok

MARKUP = "<img src=x onerror=boom()>"
SOURCE = """# From the box in the attic.
name = "Zoë's deck"

[[cards]]
name = "Doubloon"
count = 30
doubloons = 5
"""


@pytest.fixture
def ada(site):
    return site.anyone.sign_up()


def decks_of(user):
    return [ok(user.get(f"/decks/{deck['id']}")) for deck in ok(user.get("/decks"))["results"]]


def row(page, name):
    return page.locator("button.card-row").filter(has=page.get_by_text(name, exact=True))


def save(page):
    click(page, "Save")
    expect(page.locator(".save-bar [role=status]")).to_have_text("Saved")


def import_file(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def test_a_guest_signs_up_changes_a_supplied_card_and_mends_a_mistake(visit, site):
    guest = site.anyone.guest(name="Ada")
    page = opened_by(visit, site, guest, "/decks")
    page.get_by_role("link", name="Sign up or sign in").click()
    page.get_by_label("Choose a username").fill(f"parent{guest.user['user_id'][:8]}")
    page.locator("[autocomplete=new-password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Start from Standard").click()

    row(page, "Dagger").click()
    page.get_by_label("Effect").select_option(label="Draw cards")
    page.get_by_label("How many").select_option("2")
    expect(page.locator(".effect")).to_have_text("What it really does: Draw 2 cards.")
    expect(row(page, "Dagger")).to_contain_text("may not say what it does")
    click(page, "Say what it does")
    expect(page.locator(".card-basics .text")).to_have_text("Draw 2 cards.")

    page.get_by_label("Name of the card").fill("")
    row(page, "Squall").click()
    click(page, "Remove card"), click(page, "Undo removing Squall"), click(page, "Save")
    click(page, "Go to Unnamed card")
    expect(page.locator(".card-form .mistake")).to_have_text("It needs a name.")
    page.get_by_text("Picture: Dagger").click()
    assert serious_faults(page) == []
    page.get_by_label("Name of the card").fill("Cannon")
    page.get_by_label("Name of the deck").fill(MARKUP)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    save(page)

    [deck] = decks_of(guest)
    first, second = deck["cards"][:2]
    assert (first["key"], first["picture"], first["text"]) == ("cannon2", "dagger", "")
    assert (second["key"], deck["card_count"]) == ("cannon", 47)
    expect(page).to_have_url(re.compile(f"/deck/{deck['id']}$"))


def test_a_save_whose_answer_is_lost_loses_nothing_and_makes_one_deck(visit, site, ada):
    page = opened_by(visit, site, ada, "/deck/new?from=standard", service_workers="block")
    page.route("**/api/v1/decks", lambda route: (route.fetch(), route.abort()), times=1)
    click(page, "Save")
    expect(page.locator(".save-bar")).to_contain_text("It was not saved.")
    page.get_by_label("Name of the deck").fill("Second thoughts")
    page.get_by_role("link", name="All your decks").click()
    page.get_by_role("link", name="Second thoughts").click()
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(page.locator(".save-bar [role=status]")).to_have_text("Saved")
    assert [deck["name"] for deck in decks_of(ada)] == ["Second thoughts"]


def test_a_file_is_imported_exported_and_deleted(visit, site, ada):
    page = opened_by(visit, site, ada, "/decks", screen=DESKTOP)
    for name, data, reason in [
        ("huge.toml", b"#" * 40_000, "too large"),
        ("old.toml", SOURCE.encode("cp1252"), "Line 2 is not UTF-8"),
    ]:
        import_file(page, name, data)
        expect(page.get_by_role("dialog")).to_contain_text(re.compile(f"{name}.*{reason}"))
        click(page, "Close")
    import_file(page, "attic.toml", SOURCE.encode("utf-16"))
    save(page)
    with page.expect_download() as saving:
        click(page, "Export the deck file")
    assert saving.value.suggested_filename == "Zoë's deck.toml"
    assert Path(saving.value.path()).read_text(encoding="utf-8") == SOURCE

    page.get_by_role("link", name="All your decks").click()
    expect(page.locator(".own-decks li")).to_have_count(1)
    assert serious_faults(page) == []
    click(page, "Delete Zoë's deck"), click(page, "Yes, delete it")
    expect(page.locator(".own-decks li")).to_have_count(0)
    assert decks_of(ada) == []


def test_a_trial_is_awaited_and_warns_of_draws_and_a_lopsided_table(visit, site, ada):
    deck = ok(ada.post("/decks", source=SOURCE), 201)
    table = {"games": 100, "median_moves": 30, "draws": 0}
    tables = [
        {**table, "seats": 1, "teams": [0], "wins": [0.52]},
        {**table, "seats": 2, "teams": [0, 1], "wins": [0.3, 0.3], "draws": 0.4},
        {**table, "seats": 4, "teams": [0, 1, 0, 1], "wins": [0.9, 0.1, 0.9, 0.1]},
    ]
    page = opened_by(visit, site, ada, f"/deck/{deck['id']}", service_workers="block")
    trial = {}

    def answer(route):
        """Real games would take seconds, and their figures would vary with the machine's speed."""
        if route.request.method == "POST":
            trial.update(status="pending", tables=[])
        return route.fulfill(json=trial) if trial else route.continue_()

    page.route("**/trial", answer)
    click(page, "Try it")
    expect(page.get_by_text("They are playing")).to_be_visible()
    trial.update(status="done", tables=tables)
    expect(page.locator(".trial-table")).to_contain_text(
        [
            re.compile("about 5 minutes.*The robot won48%No sign of trouble.*10 points"),
            "Many games end in a draw.",
            "No game ended",
            "Lopsided: players 1 and 3 won far more",
            "No game ended",
        ]
    )
    assert serious_faults(page) == []
    verdict = "It plays well at a table of 1. See the warnings for a table of 2 or 4. Too few"
    expect(page.get_by_text(verdict)).to_be_visible()
