"""Several people at one browser, and choosing a handicap and a deck."""

import json

from playwright.sync_api import expect

from tests.browser.table import (
    HAND,
    click,
    match_on,
    opened_by,
    player_of,
    seated,
    serious_faults,
    signed_in_as,
    tap_move,
)
from tests.support.clients import Caller, arranged, ok

DADS, MIAS = "AC 4C 7C 9S TC JC", "3D 5D 6D 8D TD"
STILL = {"reduced_motion": "reduce"}


def shared_table(visit, site, *, is_open=False, **terms):
    dad, mia = site.anyone.guest(name="Dad"), site.anyone.guest(name="Mia")
    deck = arranged(DADS, MIAS, top="KS QS")
    match = dad.create("me", "invite", one_device=True, deck=deck, **terms)
    ok(mia.act(match, "join", invite_code=match["invite_code"]))
    guest = {"name": "Mia", "id": mia.user["user_id"], "token": mia.token}
    kept = json.dumps({"guests": [guest], "open": [match["id"]] * is_open})
    state = signed_in_as(site, dad)
    state["origins"][0]["localStorage"].append(
        {"name": f"cuttle.household.{dad.user['user_id']}", "value": kept}
    )
    return visit(site, f"/match/{match['id']}", storage_state=state, **STILL), dad, mia, match


def curtain_for(page, name):
    curtain = page.get_by_role("button", name=f"Pass to {name}")
    expect(curtain).to_be_visible()
    expect(page.locator(".card, [role=log]")).to_have_count(0)
    return curtain


def play(page, player, match, move):
    view = player.view(match)
    title = player.user["name"] + (" answers" if move == "resolve" else "'s go")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    tap_move(page, next(each for each in view["legal_moves"] if each["move"] == move))
    player.wait_until(match, lambda later: later["version"] > view["version"])


def face_up(page):
    return set(page.locator(HAND).evaluate_all("(cards) => cards.map((c) => c.dataset.card)"))


def guests_at(site, page, host):
    kept = page.evaluate("(key) => localStorage.getItem(key)", f"cuttle.household.{host}")
    return [Caller(site.anyone.http, each["token"]) for each in json.loads(kept)["guests"]]


def test_the_curtain_shows_each_hand_only_to_its_player(visit, site):
    page, dad, mia, match = shared_table(visit, site)
    curtain = curtain_for(page, "Dad")
    assert serious_faults(page) == []
    curtain.click()
    play(page, dad, match, "draw")
    expect(page.get_by_role("button", name="Hide my cards")).to_be_visible()
    assert face_up(page) == {*DADS.split(), "KS"}
    page.get_by_role("button", name="Hide my cards").dblclick()
    curtain_for(page, "Mia")

    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("link", name="It is Mia's go")).not_to_contain_text("drew")
    page.go_back()
    curtain_for(page, "Mia")
    page.goto(f"/replay/{match['id']}")
    curtain_for(page, "Mia").click()
    expect(page.get_by_role("log")).to_contain_text("Dad drew a card.")
    assert face_up(page) == set(MIAS.split())
    expect(page.get_by_role("button", name="Chat")).to_have_count(0)

    play(page, mia, match, "oneoff 6D")
    expect(page.get_by_text("Will you counter it?")).to_be_visible()
    curtain_for(page, "Dad").click()
    play(page, dad, match, "resolve")
    play(page, dad, match, "points TC")
    assert player_of(site, page).token == dad.token

    elsewhere = seated(visit, site, dad, match)
    expect(elsewhere.get_by_text("on the device where it was started")).to_be_visible()
    expect(elsewhere.locator(".card")).to_have_count(0)


def test_a_curtain_can_be_lowered_at_will_and_pass_over_those_with_no_counter(visit, site):
    page, dad, mia, match = shared_table(visit, site)
    curtain_for(page, "Dad").click()
    click(page, "Menu")
    with page.expect_response("**/orders"):
        page.get_by_label("Pass it round less").check()
    click(page, "Hide my cards")
    curtain_for(page, "Dad").click()
    play(page, dad, match, "oneoff AC")
    mia.wait_until(match, lambda view: view["version"] == 2)
    curtain_for(page, "Mia").click()
    play(page, mia, match, "draw")


def test_open_hands_turn_the_table_and_end_for_everyone(visit, site):
    page, dad, mia, match = shared_table(visit, site, is_open=True, handicap=[0, 12])
    expect(page.locator(HAND)).to_have_count(11)
    play(page, dad, match, "oneoff AC")
    dad.wait_until(match, lambda view: view["version"] == 2)
    play(page, mia, match, "points TD")
    expect(page.locator(".banner")).to_have_text("Mia wins!Mia reached 9.")
    assert serious_faults(page) == []

    click(page, "Play again")
    page.wait_for_url(lambda url: match["id"] not in url)
    expect(page.locator(HAND)).to_have_count(11)
    assert dad.view(match_on(page))["handicap"] == [12, 0]
    click(page, "Menu"), click(page, "Call it a draw"), click(page, "We all agree")
    expect(page.locator(".banner")).to_contain_text("All square")
    page.goto("/history")
    expect(page.locator(".listed").last).to_contain_text("Dad")
    expect(page.locator(".listed").last).not_to_contain_text("Lost")


def test_a_family_sets_up_across_a_reload_plays_again_and_is_deleted(visit, site):
    page = visit(site, **STILL)
    page.get_by_role("link", name="Play together on one device").click()
    page.get_by_label("Players", exact=True).select_option("5")
    page.get_by_label("your name").fill("Dad")
    for number, name in ((2, "<b>Mia</b>"), (5, "Tom")):
        page.get_by_label(f"Name of player {number}").fill(name)
    for number in (3, 4):
        page.get_by_label(f"Player {number}", exact=True).select_option("bot:easy")
    page.get_by_label("Goal for Tom").select_option(label="Tom needs 15, not 21")
    assert serious_faults(page) == []
    page.route("**/join", lambda route: route.abort())
    with page.expect_request("**/join"):
        click(page, "Deal the cards")
    page.goto("about:blank")
    page.unroute("**/join")
    page.goto("/one-device")
    curtain_for(page, "Dad").click()

    dad = player_of(site, page)
    first = dad.view(match_on(page))
    names = [seat["name"] for seat in first["seats"]]
    assert (names[:2], names[4], first["handicap"]) == (["Dad", "<b>Mia</b>"], "Tom", [0] * 4 + [6])
    guests = guests_at(site, page, first["creator_id"])
    for guest in guests:
        ok(guest.act(first, "resign"))
    click(page, "Play again")
    curtain_for(page, "<b>Mia</b>")
    second = dad.view(match_on(page))
    assert [seat["name"] for seat in second["seats"]] == [*names[1:4], "Dad", "Tom"]
    assert len(dad.all_pages("/matches")) == 2

    page.evaluate(
        "(token) => localStorage.setItem('cuttle.token', token)", site.anyone.guest().token
    )
    page.goto("/one-device")
    expect(page.get_by_label("Name of player 2")).to_have_value("")
    expect(page.get_by_role("button", name="Forget")).to_have_count(0)

    page.evaluate("(token) => localStorage.setItem('cuttle.token', token)", dad.token)
    page.goto("/you")
    click(page, "Delete my account"), click(page, "Delete it for good")
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
    assert [guest.get("/me").status_code for guest in guests] == [401, 401]


def test_a_friend_sees_the_handicap_and_an_own_deck_before_joining(visit, site):
    ada = site.anyone.sign_up()
    cards = ok(ada.get("/rulesets/scuttle/decks/high-seas"))["cards"]
    deck = ok(ada.post("/decks", definition={"name": "<i>Ours</i>", "cards": cards}), 201)
    page = opened_by(visit, site, ada, f"/new?ruleset=scuttle&deck={deck['id']}")
    page.get_by_label("Opponent", exact=True).select_option("invite")
    expect(page.get_by_role("checkbox")).to_have_count(0)
    page.get_by_text("Handicap", exact=True).click()
    page.get_by_label("Goal for your opponent").select_option("6")
    click(page, "Start")

    friend = visit(site, ada.view(match_on(page))["invite_url"])
    terms = "Deck: <i>Ours</i> · Handicap: whoever joins needs 15, not 21"
    for each in (page, friend):
        expect(each.get_by_text(terms)).to_be_visible()
        click(each, "Read the cards")
        expect(each.get_by_role("dialog")).to_contain_text(cards[0]["name"])
