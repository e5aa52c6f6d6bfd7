"""The inbox, plans, orders, past matches, and being told."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import DECK
from tests.browser.table import (
    HAND,
    click,
    match_on,
    opened_by,
    seated,
    serious_faults,
    shows,
)
from tests.support.clients import PASSWORD, ok
from tests.support.receivers import PushService


def test_the_inbox_counts_its_turns_and_one_tap_leads_from_each_to_the_next(visit, site):
    ada, bob = site.anyone.guest(), site.anyone.guest(name="Bob")
    later, sooner = (bob.start(ada, deck=DECK, clock={"per_move": n * 86400}) for n in (3, 1))
    bob.play(later, "points TC"), bob.play(sooner, "draw")
    ok(bob.act(later, "draw", action="offer"))
    bob.start(ada, clock={"per_move": 86400}), ok(bob.put("/me/vacation"))
    page = opened_by(visit, site, ada, "/")

    expect(page).to_have_title(re.compile(r"^\(2\) "))
    rows = ["23 h left.*Bob drew a card", "2 days.*Offers a draw.*You 0.10", "Away"]
    expect(page.locator(".listed")).to_have_text([re.compile(each) for each in rows])
    assert serious_faults(page) == []
    page.get_by_role("link", name="Play next").click()
    click(page, "Draw a card")
    onward = page.get_by_role("button", name="Next match (1)", disabled=False)
    onward.evaluate("""(button) => new MutationObserver(() => (window.wasDisarmed = true))
        .observe(button, { attributeFilter: ["aria-disabled"] })""")
    shows(page, ada.view(sooner))
    assert not page.evaluate("window.wasDisarmed")
    onward.click()
    expect(page).to_have_url(f"/match/{later['id']}")
    click(page, "Draw a card")
    expect(page).to_have_title("Cuttle")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Nothing waits for you")


def test_a_plan_takes_two_taps_and_is_played(visit, site, duel):
    ada, bob, match = duel
    ada.play(match, "draw")
    page = seated(visit, site, ada, match)
    click(page, "Plan"), click(page, "Play 10♣ for points")
    expect(page.locator(".planned")).to_contain_text("draws: Play 10♣ for points")
    click(page, "Add a move after it"), click(page, "Play 9♠ for points")
    expect(page.locator(".planned li")).to_have_count(2)
    assert serious_faults(page) == []

    bob.play(match, "draw")
    expect(page.locator(".news")).to_contain_text("You played 10♣ for 10 points.")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="Planned")).to_be_visible()


def test_a_matchs_orders_are_pinned_only_by_a_change_and_its_note_is_kept(visit, site, duel):
    ada, _, match = duel
    page, path = seated(visit, site, ada, match), f"/matches/{match['id']}"
    follows = []
    for change in (None, "Never ask me", "reset"):
        click(page, "Menu"), click(page, "Standing orders")
        if change == "Never ask me":
            page.get_by_label(change).check()
        click(page, "Go back to my defaults" if change == "reset" else "Save for this match")
        expect(page.locator("dialog")).to_have_count(0)
        follows.append(ok(ada.get(f"{path}/orders"))["from_defaults"])
    assert follows == [True, False, True]

    click(page, "Menu"), click(page, "Private note")
    page.get_by_label("Only you can see this").fill("He has a 2.")
    click(page, "Close")
    expect(page.locator("#toast")).to_have_text("Your note is saved.")
    expect(page.locator(".news")).to_contain_text("Your note: He has a 2.")


def test_the_history_pages_and_filters_and_the_profile_sums_it_up(visit, site):
    ada, bob = site.anyone.sign_up(), site.anyone.sign_up()
    ok(bob.act(ada.start(bob, rated=True, seating="random"), "resign"))
    for _ in range(20):
        ok(bob.act(ada.create("me", bob.seat), "leave"))
    page = opened_by(visit, site, ada, "/history")
    expect(page.locator(".listed").first).to_contain_text("declined the challenge.")
    click(page, "Show more")
    expect(page.locator(".listed")).to_have_count(21)
    page.get_by_text("Filter by").click()
    page.get_by_label("Ending").select_option("finished")
    expect(page.locator(".listed")).to_have_text([re.compile("Won.*resigned")])

    ada.wait_until(ada.all_pages("/matches")[-1], lambda view: view["seats"][0]["rating_change"])
    page.get_by_role("link", name="Profile of").click()
    expect(page.get_by_text("You have won 1, drawn 0 and lost 0.")).to_be_visible()
    expect(page.locator(".rating-chart")).to_contain_text("from 1500")
    assert serious_faults(page) == []


def test_the_replay_jumps_to_the_worst_move_opens_the_hands_and_says_who_won(visit, site, duel):
    ada, bob, match = duel
    for number, move in enumerate(["points TC", "draw", "points 9S", "draw", "draw"]):
        (ada, bob)[number % 2].play(match, move)
    ok(ada.act(match, "resign"))
    page = opened_by(visit, site, ada, f"/replay/{match['id']}")
    click(page, "Worst move"), click(page, "Show hands")
    expect(page.locator(".advice")).to_contain_text("Move 5 of 6. Your worst mistake.")
    expect(page.locator(HAND)).to_have_count(12)
    click(page, "Tell me")
    expect(page.locator(".advice")).to_contain_text("You had a win here: Play")
    expect(page.locator(HAND)).to_have_count(11)
    analysis = ok(ada.get(f"/matches/{match['id']}/analysis"))["moves"]
    expect(page.locator(".chart circle")).to_have_count(sum(each["mistake"] for each in analysis))
    click(page, "Next")
    expect(page.locator(".banner")).to_contain_text("You lost: you resigned.")


def test_a_link_to_a_public_match_asks_its_player_to_sign_in(visit, site):
    ada = site.anyone.sign_up()
    match = ada.start(site.anyone.guest(), visibility="public")
    page = visit(site, f"/match/{match['id']}?as={ada.user['username']}")
    expect(page.get_by_role("link", name="Just watch it")).to_be_visible()
    page.get_by_label("Password").fill(PASSWORD)
    click(page, "Sign in")
    expect(page.locator(HAND)).to_have_count(6)
    assert match_on(page)["id"] == match["id"]


SUBSCRIBES_TO = """
PushManager.prototype.subscribe = async ({{ applicationServerKey }}) => (
    (window.key = applicationServerKey), {subscription}
);
"""


def test_a_push_is_turned_on_shown_and_leads_to_its_match(whole_chromium, visit, own_site):
    """The test carries it from the push service to the worker, as the browser's maker would."""
    with own_site(CUTTLE_WEBHOOK_NETWORKS="127.0.0.1") as site, PushService() as service:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        match = ada.start(bob)
        page = opened_by(
            visit, site, bob, "/", browser=whole_chromium, permissions=["notifications"]
        )
        page.evaluate(
            f"() => {{ {SUBSCRIBES_TO.format(subscription=json.dumps(service.subscription))} }}"
        )
        click(page, "Turn on")
        expect(page.locator("#toast")).to_contain_text("Notifications are on")
        assert page.evaluate("key") == ok(bob.get("/push-key"))["key"]

        view = ada.play(match, "draw")
        while not (pushes := [each for each in service.bodies if each["kind"] == "your_turn"]):
            page.wait_for_timeout(100)
        page.reload()
        expect(page.get_by_role("link", name="Play next")).to_be_visible()
        [worker] = page.context.service_workers
        shown = worker.evaluate(DELIVER_AND_TAP, pushes[0])
        assert shown == ["It is your turn", match["id"]]
        shows(page, view)


DELIVER_AND_TAP = """async (push) => {
    const fire = (type, fields) => new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event(type), { waitUntil, ...fields })));
    let shown;
    registration.showNotification = (title, options) => (shown = { title, ...options, close() {} });
    // Only a real tap may move the focus.
    WindowClient.prototype.focus = function () { return this; };
    await fire("push", { data: { json: () => push } });
    await fire("notificationclick", { notification: shown });
    return [shown.title, shown.tag];
}"""
