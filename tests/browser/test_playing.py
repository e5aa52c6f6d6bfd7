import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.table import card, match_on, player_of, seated, shows, take_a_turn, tap_move
from tests.support.clients import arranged, ok

DECK = arranged("3C 4C 7C 9S TC JC", "2D 3D 5D 6D 8D", top="KS QS JS")
READ_QR = """async () => {
    const canvas = new OffscreenCanvas(300, 300).getContext("2d");
    canvas.fillStyle = "white", canvas.fillRect(0, 0, 300, 300), canvas.fillStyle = "black";
    const qr = document.querySelector(".qr"), scale = 300 / qr.viewBox.baseVal.width;
    canvas.scale(scale, scale), canvas.fill(new Path2D(qr.firstChild.getAttribute("d")));
    return jsQR(canvas.getImageData(0, 0, 300, 300).data, 300, 300).data;
}"""


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.fixture
def duel(site):
    ada, bob = site.anyone.guest(name="Ada"), site.anyone.guest(name="<img src=x onerror=boom()>")
    return ada, bob, ada.start(bob, deck=DECK)


def test_a_newcomer_plays_the_computer_to_the_end_replays_it_and_plays_again(visit, site):
    page = visit(site)
    click(page, "Play the computer")
    match = match_on(page)
    while take_a_turn(page, player_of(site, page), match):
        assert table.fits(page)

    expect(page.locator(".status.ended")).to_be_visible()
    page.get_by_role("link", name="Replay").click()
    click(page, "Next")
    expect(page.locator(".news")).to_contain_text("1. ")
    expect(page.locator(".chart polyline")).to_have_count(2)
    page.go_back()
    click(page, "Rematch")
    expect(page).not_to_have_url(f"/match/{match['id']}")


def test_a_friend_joins_by_the_qr_code_and_each_sees_the_other_move(visit, site):
    host = visit(site)
    click(host, "Play a friend")
    expect(host.locator(".qr")).to_be_visible()
    host.evaluate((table.NODE_MODULES / "jsqr/dist/jsQR.js").read_text())
    friend = visit(site, host.evaluate(READ_QR))
    expect(friend.get_by_role("heading")).to_contain_text("invites you to Cuttle")
    friend.get_by_label("Your name").fill("Bea")
    click(friend, "Join")

    match = match_on(friend)
    first, second = (
        (friend, host) if player_of(site, friend).view(match)["you"] == 0 else (host, friend)
    )
    expect(host.locator(".bar").first).to_contain_text("Bea")
    first.locator("[data-move^='draw']").click()
    expect(second.locator(".news")).to_contain_text("Draw a card")
    expect(second.locator(".held .back")).to_have_count(7)

    click(second, "Menu"), click(second, "Offer a draw"), click(first, "Accept")
    expect(second.locator(".status")).to_contain_text("A draw")


@pytest.mark.parametrize(
    ("players", "turns", "tag"), [("1", 200, "Robot Pirate"), ("5", 6, "Davy Jones")]
)
def test_scuttle_is_played_solo_and_at_five(visit, site, players, turns, tag):
    page = visit(site, "/new")
    page.get_by_label("Game").select_option("scuttle")
    page.get_by_label("Players").select_option(players)
    click(page, "Start")
    match = match_on(page)
    expect(page.locator(".table")).to_contain_text(tag)

    for _ in range(turns):
        if not take_a_turn(page, player_of(site, page), match):
            break
        assert table.fits(page)
    assert player_of(site, page).view(match)["version"] > 1


def test_a_card_says_what_it_can_do_and_its_target_lights_up(visit, site, duel):
    ada, bob, match = duel
    ada.play(match, "draw"), bob.play(match, "points 6D")
    page = seated(visit, site, ada, match)

    card(page, "7C").click(position={"x": 6, "y": 8})

    expect(page.locator(".move")).to_contain_text(
        ["for points", "Scuttle 6♦ with 7♣", "top of the deck"]
    )
    expect(page.locator(".target")).to_have_attribute("data-card", "6D")
    card(page, "6D").click()
    expect(page.locator(".news")).to_contain_text("You: Scuttle 6♦")


def test_each_kind_of_decision_has_its_prompt_and_survives_a_reload(visit, site, duel):
    ada, bob, match = duel
    pages = [seated(visit, site, player, match) for player in (ada, bob)]
    for move, prompt in [
        ("oneoff 4C", "Your turn"),
        ("resolve", "Counter it?"),
        ("discard 5D 6D", "Tap 2 cards to discard"),
        ("oneoff 3D", "Your turn"),
        ("resolve", "You can't counter"),
        ("take 5D", "Take a card from the scrap"),
        ("oneoff 7C", "Your turn"),
        ("resolve", "Counter it?"),
        ("royal KS", "turned over: king of spades"),
    ]:
        seat = ada.view(match)["to_act"][0]
        view, page = (ada, bob)[seat].view(match), pages[seat]
        page.reload()
        expect(page.locator(".status")).to_contain_text(prompt)
        tap_move(page, next(each for each in view["legal_moves"] if each["move"] == move))
        shows(page, {"version": view["version"] + 1})
    expect(pages[0].locator(".held [data-card='5D']")).to_be_visible()


def test_it_can_be_played_with_the_keyboard_alone(visit, site, duel):
    ada, _, match = duel
    page = seated(visit, site, ada, match)
    shows(page, match)
    for wanted in ("TC", "points TC"):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.dataset.key") == wanted:
                break
        page.keyboard.press("Enter")
    expect(page.locator(".news")).to_contain_text("You: Play 10♣ for points")


def test_a_double_tap_and_a_lost_answer_each_play_once(visit, site):
    ada = site.anyone.guest()
    match = ada.create("me", ruleset="scuttle")
    page = seated(visit, site, ada, match, service_workers="block")
    shows(page, match)
    page.evaluate("""async () => {
        const draw = () => document.querySelector("[data-move=draw]")?.click();
        draw(), draw();
    }""")
    view = ada.wait_until(match, lambda view: view["version"])
    shows(page, view)
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.fetch())
        route.fulfill(response=sent[-1]) if len(sent) > 1 else route.abort()

    page.route("**/moves", lose_the_first_answer)
    with page.expect_response("**/moves"):
        tap_move(page, view["legal_moves"][-1])

    assert [each.status for each in sent] == [201, 200]
    assert len(ada.log(match)) == 2


def test_without_a_socket_it_falls_back_to_long_polls(visit, site, duel):
    ada, bob, match = duel
    page = seated(visit, site, bob, match)
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    with page.expect_request("**wait=*"):
        page.reload()
    ada.play(match, "points TC")
    expect(page.locator(".news")).to_contain_text("Ada: Play 10♣")


def test_a_wifi_portals_page_counts_as_being_offline(visit, site, duel):
    ada, bob, match = duel
    page = seated(visit, site, bob, match, service_workers="block")
    shows(page, match)
    page.route("**/api/**", lambda route: route.fulfill(body="<html>Sign in to the hotel's Wi-Fi"))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#offline")).to_contain_text("Offline")
    page.unroute("**/api/**")
    shows(page, ada.play(match, "draw"))


def test_it_says_when_the_server_is_gone_and_goes_on_when_it_is_back(visit, own_site):
    with own_site() as site:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        match = ada.start(bob, deck=DECK)
        ada.play(match, "oneoff 4C")
        page = seated(visit, site, bob, match)
        expect(page.locator(".status")).to_contain_text("Counter it?")

        site.kill()
        expect(page.locator("#offline")).to_contain_text("Offline")
        click(page, "Counter with 2♦")
        site.start()

        expect(page.locator(".news")).to_contain_text("You: Counter with 2♦")
        expect(page.locator("#offline")).to_be_empty()
        ada.play(match, "resolve")
        expect(page.locator(".status")).to_contain_text("Your turn")


def test_a_refusal_shows_the_servers_reason(visit, site, duel):
    ada, _, match = duel
    page = seated(visit, site, ada, match)
    ok(ada.act(match, "draw", action="offer"))
    click(page, "Menu"), click(page, "Offer a draw")
    expect(page.locator("dialog")).to_contain_text("A draw is already on offer.")
