"""Playing at the table: finding a game, choosing moves, and following the others'."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.conftest import DESKTOP
from tests.browser.table import (
    card,
    click,
    match_on,
    opened_by,
    player_of,
    seated,
    shows,
    take_a_turn,
    tap_card,
    tap_move,
)
from tests.support.clients import arranged, ok

READ_QR = """async () => {
    const canvas = new OffscreenCanvas(300, 300).getContext("2d");
    canvas.fillStyle = "white", canvas.fillRect(0, 0, 300, 300), canvas.fillStyle = "black";
    const qr = document.querySelector(".qr"), scale = 300 / qr.viewBox.baseVal.width;
    canvas.scale(scale, scale), canvas.fill(new Path2D(qr.firstChild.getAttribute("d")));
    return jsQR(canvas.getImageData(0, 0, 300, 300).data, 300, 300).data;
}"""


def on_home(page, game, label):
    page.get_by_role("region", name=game, exact=True).get_by_role("button", name=label).click()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_newcomer_plays_the_computer_to_the_end_replays_it_and_plays_again(visit, site):
    page = visit(site)
    on_home(page, "Cuttle", "Play the computer")
    match = match_on(page)
    while take_a_turn(page, player_of(site, page), match):
        pass

    expect(page.locator(".banner")).to_be_visible()
    click(page, "Review"), click(page, "Next")
    expect(page.locator(".advice")).to_contain_text("Move 1 of")
    expect(page.locator(".chart polyline")).to_have_count(2)
    page.go_back()
    click(page, "Play again")
    expect(page).not_to_have_url(f"/match/{match['id']}")


def test_a_friend_joins_by_the_qr_code_and_a_draw_takes_a_second_tap(visit, site):
    host = visit(site)
    on_home(host, "Scuttle!", "Play a friend")
    host.get_by_label("Your name").fill("Al")
    click(host, "Get the invitation")
    expect(host.locator(".qr")).to_be_visible()
    host.evaluate((table.NODE_MODULES / "jsqr/dist/jsQR.js").read_text())
    friend = visit(site, host.evaluate(READ_QR))
    expect(friend.get_by_role("heading")).to_have_text("Al invites you to Scuttle!")
    friend.get_by_label("Your name").fill("Bea")
    click(friend, "Join")

    match = match_on(friend)
    is_first = player_of(site, friend).view(match)["you"] == 0
    first, second = (friend, host) if is_first else (host, friend)
    first.locator(".deck").click()
    expect(second.locator(".news")).to_contain_text("drew a card.")
    expect(second.locator(".in-hand.back")).to_have_count(5)

    for step in ("Menu", "Offer a draw", "Yes, offer it"):
        click(second, step)
    click(first, "Answer offer"), click(first, "Accept the draw")
    expect(second.locator(".banner")).to_contain_text("A draw: everyone agreed")


def test_a_card_says_what_it_does_and_why_not_and_its_target_lights_up(visit, site, duel):
    ada, bob, match = duel
    ada.play(match, "draw")
    page = seated(visit, site, ada, match)
    shows(page, ada.view(match))
    tap_card(page, "JC")
    expect(page.locator(".sheet")).to_contain_text(re.compile("Steals one.*It isn't your turn"))

    shows(page, bob.play(match, "points 6D"))
    tap_card(page, "3C")
    expect(page.locator(".sheet")).to_contain_text("Your rival has no lower point card.")
    tap_card(page, "7C")
    expect(page.locator(".target")).to_have_attribute("data-card", "6D")
    tap_card(page, "6D")
    expect(page.locator(".news")).to_contain_text("You scuttled <img src=x oner…'s 6♦ with 7♣.")


def test_a_full_hand_is_told_why_it_cannot_draw(visit, site, duel):
    ada, bob, match = duel
    view = [player.play(match, "draw") for player in (ada, bob, ada, bob)][-1]
    page = seated(visit, site, ada, match)
    shows(page, view)
    expect(page.locator(".status")).to_contain_text("too full to draw")
    page.get_by_role("button", name="Deck").click()
    expect(page.locator("#toast")).to_contain_text("you can't draw with 8 cards")


def test_a_card_is_explained_on_hover_and_dragged_to_its_place(visit, site, duel):
    ada, bob, match = duel
    page = seated(visit, site, ada, match, screen=DESKTOP, reduced_motion="reduce")

    def drag(name, onto):
        shows(page, ada.view(match))
        card(page, name).hover()
        expect(page.locator(".panel .sheet")).to_contain_text("of clubs")
        page.mouse.down(), page.mouse.move(*centre(onto), steps=4), page.mouse.up()

    drag("TC", page.locator(".placeholder"))
    expect(page.locator(".news")).to_contain_text("You played 10♣ for 10 points.")
    bob.play(match, "points 6D")
    drag("JC", card(page, "6D"))
    expect(page.locator(".in-jacks")).to_have_attribute("data-card", "JC")
    shows(page, bob.play(match, "draw"))
    tap_card(page, "3C")
    page.get_by_role("button", name="Play 3♣ for points").click(position={"x": 20, "y": 20})
    expect(page.locator(".news")).to_contain_text("You played 3♣ for 3 points.")


def test_moves_come_one_at_a_time_on_return_and_a_card_keeps_its_element(visit, site, duel):
    ada, bob, match = duel
    for player, move in [(ada, "oneoff 4C"), (bob, "resolve"), (bob, "discard 5D 6D")]:
        player.play(match, move)
    bob.play(match, "glasses 8D")
    page = opened_by(visit, site, ada, "/help")
    # From before the page loads, and at every change, so that a slow machine misses nothing.
    page.add_init_script("""
        window.seen = new Set();
        new MutationObserver(() => {
            window.four ??= document.querySelector(".in-playing[data-card='4C']");
            if (!window.four || document.querySelector(".board[data-version]")) return;
            seen.add(document.querySelector(".news").lastChild.textContent.slice(-12));
            window.hasFlown ||= four.getAnimations().length > 0;
        }).observe(document, { subtree: true, childList: true, attributes: true });
    """)
    page.goto(f"/match/{match['id']}")
    page.wait_for_selector(".board[data-version]")

    endings = ["d two cards.", "took effect.", "d 5♦ and 6♦.", "e your hand."]
    assert page.evaluate("[...seen]") == endings
    assert page.evaluate("[hasFlown, four.isConnected, four.matches('.in-scrap')]") == [True] * 3
    expect(page.locator("[data-card='8D'] .lenses")).to_be_visible()


def test_the_scrap_shows_its_latest_card(visit, site, duel):
    ada, bob, match = duel
    for player, move in [(ada, "oneoff 7C"), (bob, "counter 2D"), (ada, "resolve")]:
        player.play(match, move)
    bob.play(match, "oneoff 5D")
    page = seated(visit, site, ada, match)
    shows(page, ada.play(match, "resolve"))
    layers = "(cards) => cards.sort((a, b) => b.style.zIndex - a.style.zIndex)[0].dataset.card"
    assert page.locator(".in-scrap").evaluate_all(layers) == "5D"


def test_each_kind_of_decision_has_its_prompt_and_survives_a_reload(visit, site, duel):
    ada, bob, match = duel
    pages = [seated(visit, site, player, match) for player in (ada, bob)]
    for move, prompt in [
        ("oneoff 4C", "Your turn"),
        ("resolve", "Counter it with a 2?"),
        ("discard 5D 6D", "Choose 2 cards to discard"),
        ("oneoff 3D", "Your turn"),
        ("resolve", "you have none"),
        ("take 5D", "Take a card from the scrap"),
        ("oneoff 7C", "Your turn"),
        ("resolve", "Counter it with a 2?"),
        ("royal KS", "turned over: K♠"),
    ]:
        seat = ada.view(match)["to_act"][0]
        view, page = (ada, bob)[seat].view(match), pages[seat]
        page.reload()
        shows(page, view)
        expect(page.locator(".status")).to_contain_text(prompt)
        tap_move(page, next(each for each in view["legal_moves"] if each["move"] == move))
        shows(page, {"version": view["version"] + 1})
    expect(pages[0].locator(".in-hand[data-card='5D']")).to_be_visible()


def test_it_can_be_played_with_the_keyboard_alone(visit, site, duel):
    ada, _, match = duel
    page = seated(visit, site, ada, match)
    shows(page, match)
    for wanted in ("[data-card=TC]", "[data-use=points]"):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.evaluate("(wanted) => document.activeElement.matches(wanted)", wanted):
                break
        page.keyboard.press("Enter")
    expect(page.locator(".news")).to_contain_text("You played 10♣ for 10 points.")
    expect(page.locator(".status")).to_be_focused()


def test_the_second_half_of_a_double_tap_does_not_press_what_has_just_appeared(visit, site, duel):
    ada, bob, match = duel
    ada.play(match, "draw")
    page = seated(visit, site, ada, match)
    shows(page, bob.play(match, "points 6D"))
    tap_card(page, "7C")
    page.locator("[data-use=scuttle]").click()
    expect(page.get_by_role("button", name="Back")).to_be_enabled()
    # In one go, so that a slow machine can't stretch it into two taps.
    was_under_it = page.evaluate("""async () => {
        const tap = (detail) => document.querySelector(".ask button")
            .dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
        tap(1), await new Promise((resolve) => queueMicrotask(resolve)), tap(2);
        return document.querySelector(".ask button").textContent;
    }""")
    tap_move(page, {"kind": "points", "cards": ["TC"], "target": None})
    shows(page, {"version": 3})
    assert (was_under_it, ada.log(match)[2]["move"]) == ("Draw a card", "points TC")


def test_a_rematch_that_was_called_off_is_no_longer_offered(visit, site, duel):
    ada, bob, match = duel
    ok(bob.act(match, "resign"))
    page = seated(visit, site, ada, match)
    rematch = bob.act(match, "rematch").json()
    expect(page.get_by_role("button", name="Accept the rematch")).to_be_visible()
    ok(bob.act(rematch, "leave"))
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


@pytest.mark.parametrize("is_on", [True, False])
def test_sound_and_vibration_follow_their_switches(visit, site, duel, is_on):
    ada, _, match = duel
    page = seated(visit, site, ada, match)
    page.evaluate("""() => {
        window.felt = new Set();
        navigator.vibrate = () => felt.add("vibration");
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => felt.add("sound");
    }""")
    click(page, "Menu")
    for switch in ("Sounds", "Vibration"):
        page.get_by_label(switch).set_checked(is_on)
    click(page, "Close")
    page.evaluate("felt.clear()")
    click(page, "Draw a card")
    expect(page.locator(".news")).to_contain_text("You drew")
    assert page.evaluate("felt.size") == 2 * is_on


def test_closing_a_dialog_does_not_arm_what_lay_under_it(visit, site, duel):
    ada, _, match = duel
    page = seated(visit, site, ada, match)
    expect(page.get_by_role("button", name="Draw a card")).to_be_enabled()
    click(page, "Menu")
    states = page.evaluate("""async () => {
        document.querySelector("dialog header button").click(), await null;
        return [".deck", "[data-move=draw]"].map((it) => document.querySelector(it).ariaDisabled);
    }""")
    assert states == ["true", "true"]


def test_a_card_that_is_put_back_or_held_as_the_match_ends_plays_nothing(visit, site):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    match = ada.start(bob, deck=arranged("3C 4C 7C 9S TC JC", "2D 3D 5D 6D 8D", top="AS"))
    ada.play(match, "oneoff 7C")
    page = seated(visit, site, ada, match, screen=DESKTOP, reduced_motion="reduce")
    shows(page, bob.play(match, "resolve"))
    x, y = centre(card(page, "AS"))
    for is_released in (True, False):
        page.mouse.move(x, y), page.mouse.down(), page.mouse.move(x + 30, y, steps=3)
        expect(page.locator(".held")).to_have_count(1)
        page.mouse.up() if is_released else ok(bob.act(match, "resign"))
        expect(page.locator(".held")).to_have_count(0)

    expect(page.locator(".banner")).to_be_visible()
    assert [entry["kind"] for entry in ada.log(match, after=2)] == ["resign"]


def test_a_solo_table_explains_itself_until_the_first_tap(visit, site):
    page = visit(site, "/new")
    page.get_by_label("Game").select_option("scuttle")
    page.get_by_label("Players").select_option("1")
    click(page, "Start")
    expect(page.locator(".sheet")).to_contain_text(re.compile("Robot Pirate.*Davy Jones"))
    click(page, "Close")
    page.locator(".in-row").last.click()
    expect(page.locator(".sheet")).to_contain_text("The robot uses this card next.")
    expect(page.locator(".sheet")).not_to_contain_text("Scores")
