"""Messages, finding and blocking players, the lobby, and settings."""

import json
import re

from playwright.sync_api import expect

from tests.browser.table import HAND, click, match_on, opened_by, seated, serious_faults, shows
from tests.support.clients import PASSWORD, ok


def test_a_message_arrives_live_as_text_and_is_answered_in_a_tap(visit, site, duel):
    ada, bob, match = duel
    page = seated(visit, site, ada, match)
    shows(page, match)
    ok(bob.act(match, "messages", text="<img src=x onerror=boom()>"), 201)
    click(page, "Chat 1")
    expect(page.locator(".message p")).to_have_text(["<img src=x onerror=boom()>"])
    click(page, "Good luck!")
    expect(page.locator(".message")).to_have_count(2)
    page.get_by_label("Write a message").fill("And you")
    page.keyboard.press("Enter")
    expect(page.locator(".message.own p")).to_have_text(["Good luck!", "And you"])
    assert serious_faults(page) == []
    click(page, "Mute")
    expect(page.locator("dialog")).to_contain_text("You have muted this match.")
    assert ok(ada.get("/me/inbox"))["unread_messages"] == []


def test_a_visitor_finds_follows_and_challenges_a_player(visit, site):
    bob = site.anyone.sign_up()
    page = visit(site, "/people")
    page.get_by_label("Find a player").fill(f"@{bob.user['username'].upper()}")
    click(page, "Follow")
    expect(page.get_by_role("button", name="Unfollow")).to_be_visible()
    assert serious_faults(page) == []
    click(page, "Challenge")
    assert [match_on(page)["id"]] == ok(bob.get("/me/inbox"))["challenges"]


def test_a_challenge_shows_its_senders_username_and_they_can_be_blocked_from_it(visit, site):
    ada, namesake = site.anyone.guest(), site.anyone.sign_up(name="Your friend")
    match, username = (
        namesake.create("me", ada.seat, visibility="public"),
        namesake.user["username"],
    )
    page = opened_by(visit, site, ada, "/")
    page.get_by_role("link", name=re.compile(f"@{username} .Your friend.*Public")).click()
    click(page, "Decline and block"), click(page, "Yes, block")
    expect(page.locator(".listed")).to_contain_text("You declined the challenge.")
    assert namesake.view(match)["status"] == "aborted"
    page.get_by_role("link", name="You", exact=True).click()
    click(page, "Unblock")
    expect(page.get_by_text("You have blocked nobody")).to_be_visible()


def test_a_seeker_plays_a_bot_until_a_visitor_sees_the_seat_and_takes_it(visit, site):
    visitor, seeker = visit(site, "/lobby"), visit(site, "/new?open")
    seeker.get_by_label("Your name").fill("Seeking Sue")
    with seeker.expect_request("**/lobby/pair") as asked:
        click(seeker, "Start")
    assert asked.value.post_data_json["rivals"] == "people"
    offer = match_on(seeker)
    seeker.get_by_role("button", name="Play the computer meanwhile").click()
    expect(seeker.locator(HAND).first).to_be_visible()

    visitor.get_by_role("link", name="Seeking Sue").click()
    visitor.get_by_label("Your name").fill("Vic")
    click(visitor, "Join"), click(seeker, "Go to that match")
    expect(seeker).to_have_url(f"/match/{offer['id']}")
    expect(visitor.locator(HAND).first).to_be_visible()


def test_settings_say_what_is_saved_keep_what_is_not_and_let_a_guest_leave(visit, site):
    guest = site.anyone.guest()
    page = opened_by(visit, site, guest, "/you")
    page.get_by_label("Never ask me whether to counter").check()
    page.get_by_label("Let others see when I am online").uncheck()
    click(page, "Save privacy")
    expect(page.get_by_text("Saved. Others can't see")).to_be_in_viewport()
    page.get_by_label("Days").fill("40")
    click(page, "Go on vacation")
    expect(page.get_by_text("but had only 30 days left")).to_be_in_viewport()
    expect(page.get_by_label("Never ask me whether to counter")).to_be_checked()
    expect(page.get_by_text("Not saved yet.")).to_have_count(1)

    with page.expect_download() as download:
        click(page, "Download my data")
    assert json.loads(download.value.path().read_text())["privacy"]["shows_online"] is False
    click(page, "Delete my account"), click(page, "Delete it for good")
    expect(page).to_have_url("/")
    assert guest.get("/me").status_code == 401


def test_a_visitor_finds_a_bot_and_challenges_it_on_terms_that_it_takes(visit, site):
    hal, picky = site.anyone.sign_up(), site.anyone.sign_up()
    takes = {"rulesets": ["scuttle"], "min_move_seconds": 61}
    for bot, accepts in ((hal, takes), (picky, {"rated": True})):
        ok(bot.post("/me/bot"))
        ok(bot.patch("/me/bot-profile", description="<b>Bold</b>", accepts=accepts))
    page = visit(site, "/")
    page.get_by_role("link", name="Play people's bots").click()
    row, other = (page.get_by_role("group", name=bot.user["username"]) for bot in (hal, picky))
    expect(row).to_contain_text("<b>Bold</b>Plays Scuttle!")
    expect(other.get_by_role("link", name="Sign in for a rated match")).to_be_visible()
    row.get_by_role("button", name="Challenge").click()
    page.get_by_label("Clock").select_option(index=1)
    assert serious_faults(page) == []
    click(page, "Send the challenge")
    match = hal.view(match_on(page))
    assert (match["ruleset"], match["clock"]) == ("scuttle", {"per_move": 86400})
    ok(hal.act(match, "decline", reason="busy"))
    expect(page.get_by_text("Try again later.")).to_be_visible()

    page.goto("/bots")
    other.get_by_role("link", name="Sign in for a rated match").click()
    page.locator("[name=username]").first.fill(f"{hal.user['username']}-fan")
    page.locator("[name=password]").first.fill(PASSWORD)
    page.keyboard.press("Enter")
    ok(picky.patch("/me/privacy", shows_online=False))
    other.get_by_role("button", name="Challenge").click()
    click(page, "Send the challenge")
    assert picky.view(match_on(page))["rated"]
    expect(page.get_by_role("main")).to_contain_text("is not online")


def test_a_member_turns_their_account_into_a_bot(visit, site):
    hal = site.anyone.sign_up()
    page = opened_by(visit, site, hal, "/you")
    click(page, "Turn this into a bot account"), click(page, "Make it a bot for good")
    expect(page.get_by_role("main")).to_contain_text("This is a bot account.")
    assert ok(hal.get("/me"))["kind"] == "bot_account"
