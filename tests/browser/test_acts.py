"""A moderator's forms, and what the players then see."""

from playwright.sync_api import expect

from tests.browser.conftest import DECK, DESKTOP
from tests.browser.table import click, seated, shows
from tests.support.clients import PASSWORD, ok


def test_a_moderator_acts_and_the_open_client_follows(visit, site):
    ada, staff = site.anyone.guest(name="Ada"), site.anyone.sign_up()
    rude = site.anyone.guest(name="Vile")
    site.shell(
        f"User.objects.filter(id={staff.user['user_id']!r})"
        ".update(is_staff=True, is_superuser=True)"
    )
    match = rude.start(ada, deck=DECK, clock={"per_move": 600})
    rude.play(match, "draw")
    ok(rude.act(match, "messages", text="Vile words"), 201)
    report = ok(ada.act(match, "reports", reason="Abuse"), 201)
    player = seated(visit, site, ada, match)
    shows(player, ada.view(match))
    desk = visit(site, f"/admin/games/match/{match['id']}/change/", DESKTOP)

    def sign_in():
        desk.get_by_label("Username").fill(staff.user["username"])
        desk.get_by_label("Password").fill(PASSWORD)
        click(desk, "Log in")

    def act(button):
        desk.get_by_label("Reason").fill("Abuse.")
        click(desk, button)
        expect(desk.locator(".messagelist .success")).to_be_visible()

    sign_in()
    expect(desk.locator("#caption")).to_contain_text("1 of 1")
    click(desk, "Previous position")
    desk.get_by_label("Action").select_option("add_time")
    desk.get_by_label("Minutes").fill("0")
    desk.get_by_label("Action").select_option("abort")
    desk.get_by_label("Reason").fill("Typed once.")
    desk.context.clear_cookies()
    click(desk, "Do it")
    sign_in()
    expect(desk.get_by_label("Reason")).to_have_value("Typed once.")
    click(desk, "Do it")
    expect(desk.get_by_text("Aborted the match.", exact=True)).to_be_visible()
    expect(desk.locator("#caption")).to_contain_text("0 of 2")

    click(player, "Chat 1")
    expect(player.locator(".message p")).to_have_text(["Vile words"])
    desk.goto(f"/admin/games/report/{report['id']}/change/")
    desk.get_by_role("link", name="Remove message 1").click()
    act("Remove the message")
    desk.locator(".sent").get_by_role("link", name=rude.user["username"]).click()
    desk.get_by_label("Display name: Vile").check()
    act("Remove what is ticked")
    act("Stop their messages")
    player.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.locator(".message p")).to_have_text(["A moderator removed this message."])
    expect(player.locator("body")).not_to_contain_text("Vile")

    owner = seated(visit, site, rude, match)
    click(owner, "Chat")
    expect(owner.locator("dialog")).to_contain_text("A moderator has stopped you")
    owner.goto("/")
    expect(owner.get_by_text("A moderator removed your display name.")).to_be_visible()
    click(owner, "I understand")
    expect(owner.get_by_text("From the moderators")).to_have_count(0)
