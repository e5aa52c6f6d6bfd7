"""The inbox is pushed; and a busy server is given the time that it asks for."""

import json
import re
import time

from playwright.sync_api import expect

from tests.browser.table import click, opened_by, shows

ONE_WAITS, NONE_WAITS = re.compile(r"^\(1\) "), re.compile(r"^[^(]")


def test_a_challenge_and_a_draw_offer_reach_the_home_page_by_push(visit, site, duel):
    ada, bob, match = duel
    page = opened_by(visit, site, bob, "/")
    expect(page.locator(".listed")).to_have_count(1)
    ada.create("me", bob.seat), ada.act(match, "draw", action="offer")
    expect(page).to_have_title(ONE_WAITS)
    expect(page.get_by_text("Offers a draw")).to_be_visible()


def test_a_late_push_does_not_bring_back_a_turn_that_was_taken(visit, site, duel):
    ada, bob, match = duel
    page = opened_by(visit, site, ada, "/healthz")
    sockets, pushes = [], []

    def hold_back(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(pushes.append)

    page.route_web_socket(re.compile("/me/inbox"), hold_back)
    page.goto(f"/match/{match['id']}")
    while not pushes:
        page.wait_for_timeout(20)
    sockets[0].send(pushes[0])
    expect(page).to_have_title(ONE_WAITS)
    click(page, "Draw a card")
    expect(page).to_have_title(NONE_WAITS)

    stale = json.loads(pushes[0])
    stale["inbox"]["challenges"] = [bob.create("me", ada.seat)["id"]]
    sockets[0].send(json.dumps(stale))
    expect(page).to_have_title(ONE_WAITS)

    stale["changed"] = {match["id"]: bob.play(match, "draw")["revision"]}
    sockets[0].send(json.dumps(stale))
    expect(page).to_have_title(re.compile(r"^\(2\) "))


def test_without_a_socket_the_inbox_is_asked_for(visit, site, duel):
    page = opened_by(visit, site, duel[0], "/healthz")
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    page.goto("/help")
    expect(page).to_have_title(ONE_WAITS)


def test_a_busy_server_is_named_and_asked_again_when_it_says(visit, site, duel):
    ada, _, match = duel
    page = opened_by(visit, site, ada, f"/match/{match['id']}", service_workers="block")
    shows(page, match)
    sent_at = []

    def refuse_once(route):
        sent_at.append(time.monotonic())
        if len(sent_at) > 1:
            return route.continue_()
        busy = {"errors": [{"code": "server_busy", "detail": "Busy.", "attr": None}]}
        return route.fulfill(status=503, headers={"Retry-After": "2"}, json=busy)

    page.route("**/moves", refuse_once)
    click(page, "Draw a card")
    expect(page.locator("#offline")).to_contain_text("The server is busy")
    expect(page.locator(".news")).to_contain_text("You drew")
    expect(page.locator("#offline")).to_be_empty()
    assert sent_at[1] - sent_at[0] >= 2
