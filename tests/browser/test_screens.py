import gzip

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.table import fits, match_on, player_of, seated, serious_faults, shows
from tests.browser.test_playing import click
from tests.support.clients import PASSWORD, arranged, ok


def crowded_cuttle(site):
    """Eight cards in hand, and most of a table."""
    ada, bob = (
        site.anyone.guest(name="Ada"),
        site.anyone.guest(name="Bartholomew the Unready of Tidewater"),
    )
    top = "AH AS 2H 2S JD JH QC 8C 3H 3S 4H 4S 5H 6H 7H 9H TH KH"
    match = ada.start(
        bob, deck=arranged("AC 2C 3C 4C JC 8S", "AD 2D 3D KD 8D", top), clock={"per_move": 600}
    )
    moves = [
        "points AC",
        "points AD",
        "points 2C",
        "points 2D",
        "points 3C",
        "points 3D",
        "points 4C",
    ]
    moves += ["royal KD", "jack JC 3D", "glasses 8D", "glasses 8S", "draw", *["draw"] * 14]
    for number, move in enumerate(moves):
        (ada, bob)[number % 2].play(match, move)
    return ada, ada.view(match)


def crowded_scuttle(site, size):
    players = [site.anyone.guest(name=f"Pirate {number}") for number in range(size)]
    match = view = players[0].start(*players[1:], ruleset="scuttle", clock={"per_move": 86_400})
    while view["to_act"] and (view["version"] < 4 * size or view["to_act"] != [0]):
        player = players[view["to_act"][0]]
        moves = [each["move"] for each in player.view(match)["legal_moves"]]
        wanted = "treasure" if view["version"] < 2 * size else "draw"
        view = player.play(
            match, next((move for move in moves if move.startswith(wanted)), moves[0])
        )
    return players[0], players[0].view(match)


@pytest.mark.parametrize(
    ("size", "scheme"), [(0, "light"), (0, "dark"), (1, "light"), (3, "dark"), (5, "light")]
)
def test_a_crowded_table_fits_a_small_phone_and_is_accessible(visit, site, size, scheme):
    player, match = crowded_scuttle(site, size) if size else crowded_cuttle(site)
    page = seated(visit, site, player, match, color_scheme=scheme, reduced_motion="reduce")
    shows(page, match)
    page.locator(".table button.card").last.click()

    assert (fits(page), serious_faults(page)) == (True, [])
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_other_screen_is_accessible(visit, site, scheme):
    ada = site.anyone.sign_up()
    ended, waiting = ada.create("me", "bot:easy"), ada.create("me", "invite")
    ok(ada.act(ended, "resign"))
    theirs = site.anyone.guest().create("me", "invite")
    page = seated(visit, site, ada, ended, color_scheme=scheme)
    for path in (
        *("/", "/new", "/lobby", "/leaders", "/help", "/you", "/player/easy", theirs["invite_url"]),
        *(f"/match/{waiting['id']}", f"/replay/{ended['id']}", f"/match/{ended['id']}"),
    ):
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).not_to_have_text("That didn't work")
        assert serious_faults(page) == [], path
    click(page, "Menu")
    assert serious_faults(page) == []


def test_the_first_load_is_small_strict_and_installable(visit, site):
    page = visit(site)
    expect(page.get_by_role("button", name="Play the computer")).to_be_visible()
    loaded = [
        page.url,
        *page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)"),
    ]
    responses = [httpx.get(url, trust_env=False) for url in loaded]

    assert sum(len(gzip.compress(each.content)) for each in responses) < 150_000
    policy = responses[0].headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], "standalone" in manifest["data"]) == ([], True)


def test_a_guest_claims_the_account_sets_it_up_and_follows_a_mails_link_elsewhere(visit, site):
    page = visit(site)
    click(page, "Play the computer")
    match = match_on(page)
    page.goto("/you")
    page.get_by_label("Choose a username").fill("easy")
    page.get_by_label("Choose a password").fill(PASSWORD)
    click(page, "Create the account")
    expect(page.locator("#toast")).to_have_text("That username is reserved.")
    page.get_by_label("Choose a username").fill("grace")
    click(page, "Create the account")
    for box, save in [("A match ends", "Save mail choices"), ("Never ask me", "Save orders")]:
        expect(page.get_by_role("heading", name="grace")).to_be_visible()
        page.get_by_label(box).click()
        with page.expect_response("**/me/*"):
            click(page, save)
    click(page, "Go on vacation")
    expect(page.get_by_text("You are away until")).to_be_visible()

    grace = player_of(site, page)
    assert ok(grace.get("/me/orders"))["orders"] == {"resolve_always": True}
    assert "match_ended" not in ok(grace.get("/me/notifications"))["email"]
    elsewhere = visit(site, f"/match/{match['id']}")
    elsewhere.get_by_role("link", name="sign in").click()
    elsewhere.get_by_label("Username", exact=True).fill("grace")
    elsewhere.get_by_label("Password", exact=True).fill(PASSWORD)
    click(elsewhere, "Sign in")
    expect(elsewhere.locator(".hand button").first).to_be_visible()


def test_the_lobby_seats_one_visitor_and_lets_another_watch_without_hands(visit, site):
    host = site.anyone.guest(name="Hosting Hal")
    match = host.create("me", "open", visibility="public")
    joiner = visit(site, "/lobby")
    joiner.get_by_role("link", name="Hosting Hal").click()
    click(joiner, "Join")
    expect(joiner.locator(".hand button")).to_have_count(5)

    watcher = visit(site, "/lobby")
    watcher.get_by_role("link", name="Hosting Hal").click()
    host.play(match, "draw")
    expect(watcher.locator(".news")).to_contain_text("Hosting Hal: Draw a card")
    expect(watcher.locator(".table [data-card]")).to_have_count(0)

    joiner.goto("/")
    joiner.get_by_role("link", name="Hosting Hal").click()
    for step in ("Menu", "Report"):
        click(joiner, step)
    joiner.get_by_label("What went wrong?").fill("Too good.")
    for step in ("Send", "Menu", "Resign", "Yes, resign"):
        if step == "Menu":
            expect(joiner.locator("#toast")).to_contain_text("Thank you")
        click(joiner, step)
    expect(watcher.locator(".status")).to_contain_text("Hosting Hal wins")
