"""The client when answers are lost, sockets die, and the server goes away or refuses."""

import shutil

from playwright.sync_api import expect

from tests.browser.conftest import DECK
from tests.browser.table import click, match_on, opened_by, seated, shows
from tests.browser.test_playing import on_home
from tests.support.clients import ok


def not_yet_loaded(visit, site, player, **settings):
    """For setting routes up. A client that is already running would race them with its requests."""
    return opened_by(visit, site, player, "/healthz", **settings)


def test_a_double_tap_and_a_lost_answer_each_play_once(visit, site):
    ada = site.anyone.guest()
    # In one deal in thirteen, she must discard before she can draw again.
    deck = [each["card"] for each in ok(site.anyone.get("/rulesets/scuttle/guide"))["cards"]]
    match = ada.create("me", ruleset="scuttle", deck=deck)
    page = seated(visit, site, ada, match, service_workers="block")
    shows(page, match)
    page.locator("[data-move=draw]").evaluate("(draw) => (draw.click(), draw.click())")
    shows(page, ada.wait_until(match, lambda view: view["version"]))
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.fetch())
        route.fulfill(response=sent[-1]) if len(sent) > 1 else route.abort()

    page.route("**/moves", lose_the_first_answer)
    with page.expect_response("**/moves"):
        page.locator("[data-move=draw]").click()

    assert [each.status for each in sent] == [201, 200]
    assert len(ada.log(match)) == 2


def test_without_a_socket_it_polls_and_does_not_spin_when_a_proxy_spoils_the_tag(visit, site, duel):
    ada, bob, match = duel
    page = not_yet_loaded(visit, site, bob, service_workers="block")
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    polls = []

    def spoil(route):
        polls.append(route.request)
        route.continue_(headers={**route.request.headers, "if-none-match": '"other"'})

    page.route("**wait=*", spoil)
    page.goto(f"/match/{match['id']}")
    while len(polls) < 3:
        page.wait_for_timeout(100)
    first, second = (each.timing["startTime"] for each in polls[:2])
    assert second - first > 500
    ada.play(match, "points TC")
    expect(page.locator(".news")).to_contain_text("Ada played 10♣")


def test_a_socket_is_kept_while_it_has_a_heartbeat_and_replaced_when_it_falls_silent(visit, site):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    match = ada.start(bob, clock={"per_move": 600})
    page = not_yet_loaded(visit, site, bob)
    sockets, beats = [], []

    def pass_on_three_beats(socket):
        def forward(message):
            if len(beats) < 3:
                socket.send(message)
                beats.extend([len(sockets)] * ("heartbeat" in message))

        sockets.append(socket)
        socket.connect_to_server().on_message(forward)

    page.route_web_socket("**/ws/v1/matches/**", pass_on_three_beats)
    page.goto(f"/match/{match['id']}")
    while len(beats) < 3:
        page.wait_for_timeout(100)
    shows(page, ada.play(match, "draw"))
    assert beats == [1, 1, 1]


def test_a_wifi_portals_page_counts_as_being_offline(visit, site, duel):
    ada, bob, match = duel
    page = seated(visit, site, bob, match, service_workers="block")
    shows(page, match)
    page.route("**/api/**", lambda route: route.fulfill(body="<html>Sign in to the hotel's Wi-Fi"))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#offline")).to_contain_text("Offline")
    page.unroute("**/api/**")
    shows(page, ada.play(match, "draw"))


def test_it_goes_on_after_an_outage_and_goes_back_after_a_restore(visit, own_site, tmp_path):
    with own_site() as site:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        match = ada.start(bob, deck=DECK)
        ada.play(match, "oneoff 4C")
        site.cuttle("backup", tmp_path / "backup")
        page = seated(visit, site, bob, match)
        expect(page.locator(".status")).to_contain_text("Counter it")

        site.kill()
        expect(page.locator("#offline")).to_contain_text("Offline")
        click(page, "Counter with 2♦")
        expect(page.get_by_text("Sending your move")).to_be_visible()
        site.start()

        expect(page.locator(".news")).to_contain_text("You countered")
        expect(page.locator("#offline")).to_be_empty()
        ada.play(match, "resolve")
        expect(page.locator(".status")).to_contain_text("Your turn")

        site.kill()
        for file in (site.folder / "data").glob("cuttle.sqlite3*"):
            file.unlink()
        shutil.copy(tmp_path / "backup", site.folder / "data/cuttle.sqlite3")
        site.start()
        expect(page.locator(".status")).to_contain_text("Counter it")


def test_a_refusal_shows_the_servers_reason(visit, site, duel):
    ada, _, match = duel
    page = seated(visit, site, ada, match)
    ok(ada.act(match, "draw", action="offer"))
    for step in ("Menu", "Offer a draw", "Yes, offer it"):
        click(page, step)
    expect(page.locator("dialog")).to_contain_text("A draw is already on offer.")


def test_a_dead_token_and_a_rate_limit_show_no_programmers_message(visit, site):
    page = visit(site, service_workers="block")
    expect(page.get_by_role("region", name="Cuttle", exact=True)).to_be_visible()
    page.evaluate("localStorage.setItem('cuttle.token', 'dead')")
    throttled = {"errors": [{"code": "throttled", "detail": "Request was throttled."}]}
    page.route(
        "**/guests",
        lambda route: route.fulfill(status=429, json=throttled, headers={"Retry-After": "1200"}),
        times=1,
    )
    on_home(page, "Cuttle", "Play the computer")
    expect(page.locator("#toast")).to_contain_text("Try again in 20 minutes.")
    on_home(page, "Cuttle", "Play the computer")
    assert match_on(page)["id"]
