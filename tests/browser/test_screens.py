from itertools import product

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    HAND,
    click,
    faults_at,
    match_on,
    player_of,
    seated,
    serious_faults,
    shows,
)
from tests.browser.test_playing import on_home
from tests.support.clients import PASSWORD, TLS, arranged, ok

LONG_NAME = "Wilhelmina Wolfeschlegelsteinhausenbergerdorff of Westhaven!"
SCREENS = {"portrait": (360, 640), "landscape": (640, 360), "tablet": (768, 1024)}


def crowded_cuttle(site):
    """Eight cards in hand, most of a table, and a 9 with four targets."""
    ada, bob = site.anyone.guest(name="Ada"), site.anyone.guest(name=LONG_NAME)
    top = "AH AS 2H 2S JD JH 8C 9D 3H 3S 4H 4S 5H 6H 7H 9H TH KH"
    match = ada.start(
        bob, deck=arranged("AC 2C 3C 4C JC 8S", "AD 2D 3D KD 8D", top), clock={"per_move": 600}
    )
    moves = [f"points {card}" for card in ("AC", "AD", "2C", "2D", "3C", "3D", "4C")]
    moves += ["royal KD", "jack JC 3D", "glasses 8D", "glasses 8S", *["draw"] * 15]
    for number, move in enumerate(moves):
        (ada, bob)[number % 2].play(match, move)
    assert sum(each["move"].startswith("oneoff 9") for each in ada.view(match)["legal_moves"]) >= 4
    return ada, match


def draw_offer_in_a_counter(site):
    ada, bob = site.anyone.guest(name=LONG_NAME), site.anyone.guest(name=LONG_NAME)
    match = ada.start(bob, deck=arranged("AC 3C 4C 5C 6C 7C", "2C 2D 2H 2S KD"))
    ada.play(match, "oneoff 6C"), ok(ada.act(match, "draw", action="offer"))
    return bob, match


def crowded_scuttle(site):
    players = [site.anyone.guest(name=LONG_NAME) for _ in range(5)]
    deck = [each["card"] for each in ok(site.anyone.get("/rulesets/scuttle/guide"))["cards"]]
    match = players[0].start(*players[1:], ruleset="scuttle", deck=deck, clock={"per_move": 86_400})
    for turn in range(20):
        moves = players[turn % 5].view(match)["legal_moves"]
        players[turn % 5].play(match, moves[0]["move"] if turn < 10 else "draw")
    return players[0], match


@pytest.mark.parametrize("crowded", [crowded_cuttle, draw_offer_in_a_counter, crowded_scuttle])
def test_a_crowded_table_fits_every_screen_with_large_text_too(visit, site, crowded):
    player, match = crowded(site)
    page, view = seated(visit, site, player, match, reduced_motion="reduce"), player.view(match)
    shows(page, view)
    for (name, (width, height)), text in product(SCREENS.items(), ("100%", "150%")):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
        assert faults_at(page, view) == [], (name, text)

    page.locator(HAND).first.click(position={"x": 5, "y": 8})
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert serious_faults(page) == []
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_other_screen_is_accessible(visit, site, scheme):
    ada = site.anyone.sign_up()
    ended, waiting = ada.create("me", "bot:easy"), ada.create("me", "invite")
    ok(ada.act(ended, "resign"))
    theirs = site.anyone.guest().create("me", "invite")
    page = seated(visit, site, ada, ended, color_scheme=scheme)
    for path in (
        *(
            "/",
            "/new",
            "/lobby",
            "/tournaments",
            "/tournaments/new",
            "/one-device",
            "/learn",
            "/lesson/points",
            "/leaders",
            "/puzzles",
            "/people",
            "/bots",
            "/history?ruleset=cuttle",
            "/help",
            "/help?game=scuttle",
            "/you",
            "/player/easy",
            theirs["invite_url"],
        ),
        *(f"/match/{waiting['id']}", f"/replay/{ended['id']}", f"/match/{ended['id']}"),
    ):
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).not_to_have_text("That didn't work")
        assert serious_faults(page) == [], path
    click(page, "Menu")
    assert serious_faults(page) == []


def test_the_first_load_is_small_strict_and_installable(visit, site):
    page = visit(site)
    expect(page.get_by_role("button", name="Play the computer").first).to_be_visible()
    loaded = [
        page.url,
        *page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)"),
    ]
    responses = [httpx.get(url, trust_env=False, verify=TLS) for url in loaded]

    assert sum(each.num_bytes_downloaded for each in responses) < 200_000
    policy = responses[0].headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], "standalone" in manifest["data"]) == ([], True)


def test_a_guest_claims_the_account_sets_it_up_and_follows_a_mails_link_elsewhere(visit, site):
    page = visit(site)
    on_home(page, "Cuttle", "Play the computer")
    match = match_on(page)
    page.goto("/you")
    page.get_by_label("Choose a username").fill("easy")
    page.get_by_label("Choose a password").fill(PASSWORD)
    click(page, "Create the account")
    expect(page.locator("#toast")).to_have_text("That username is reserved.")
    page.get_by_label("Choose a username").fill("grace")
    click(page, "Create the account")
    for box, save in [
        ("Mail: A match ends", "Save notifications"),
        ("Never ask me whether to counter", "Save orders"),
    ]:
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
    elsewhere.get_by_label("Username or e-mail").fill("grace")
    elsewhere.get_by_label("Password", exact=True).fill(PASSWORD)
    click(elsewhere, "Sign in")
    expect(elsewhere.locator(HAND).first).to_be_visible()


def test_the_lobby_seats_one_visitor_and_lets_another_watch_without_hands(visit, site):
    host = site.anyone.guest(name="Hosting Hal")
    match = host.create("me", "open", visibility="public")
    joiner = visit(site, "/lobby")
    joiner.get_by_role("link", name="Hosting Hal").click()
    click(joiner, "Join")
    expect(joiner.locator(HAND)).to_have_count(5)

    watcher = visit(site, "/lobby")
    watcher.get_by_role("link", name="Hosting Hal").click()
    host.play(match, "draw")
    expect(watcher.locator(".news")).to_contain_text("Hosting Hal drew a card.")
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
    expect(watcher.locator(".banner")).to_contain_text("Hosting Hal won: ")
