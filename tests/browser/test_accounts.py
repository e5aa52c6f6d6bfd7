from playwright.sync_api import expect

from tests.browser.table import HAND, click, match_on, player_of, seated, serious_faults, shows
from tests.browser.test_playing import on_home
from tests.support.clients import PASSWORD, ok

SUSPEND = """
from accounts.services.users import set_suspended
set_suspended(user=User.objects.get(id={id!r}), suspended={suspended})
"""


def test_a_club_admits_only_whoever_has_its_link(visit, own_site):
    club = {"CUTTLE_SITE_NAME": "<b>Ann's</b>", "CUTTLE_SIGN_UP": "invite", "CUTTLE_GUESTS": "off"}
    with own_site(**club) as site:
        page = visit(site)
        expect(page.get_by_role("heading", level=1)).to_have_text("<b>Ann's</b>")
        page.get_by_role("link", name="Play together on one device").click()
        expect(page.get_by_text("This site has guests turned off")).to_be_visible()
        page.go_back()
        on_home(page, "Cuttle", "Play the computer")
        expect(page.get_by_text("Sign-up is by invitation")).to_be_visible()
        assert serious_faults(page) == []

        page.goto(site.cuttle("invite", "--server", site.url).stdout)
        page.get_by_label("Choose a username").fill("grace")
        page.get_by_label("Choose a password").fill(PASSWORD)
        click(page, "Create the account")
        on_home(page, "Cuttle", "Play the computer")
        expect(page.locator(HAND).first).to_be_visible()


def test_a_suspended_guest_is_told_so_and_gets_the_match_back_when_reinstated(visit, site):
    guest = site.anyone.guest()
    page = seated(visit, site, guest, guest.create("me", "bot:easy"))
    site.shell(SUSPEND.format(id=guest.user["user_id"], suspended=True))
    expect(page.get_by_role("heading", level=1)).to_have_text("Your account is suspended")
    assert serious_faults(page) == []

    site.shell(SUSPEND.format(id=guest.user["user_id"], suspended=False))
    click(page, "Check again")
    expect(page.locator(HAND)).to_have_count(6)


def test_signing_out_of_the_client_signs_out_of_the_oauth_pages(visit, site):
    ada = site.anyone.sign_up()
    page = seated(visit, site, ada, ada.create("me", "invite"))
    page.goto("/oauth/sign-in?next=/oauth/sign-in")
    page.get_by_label("Username or e-mail").fill(ada.user["username"])
    page.get_by_label("Password").fill(PASSWORD)
    click(page, "Sign in")
    expect(page.get_by_text("Signed in as")).to_be_visible()

    page.goto("/you")
    with page.expect_response("**/tokens/current"):
        click(page, "Sign out")
    page.goto("/oauth/sign-in")
    assert "Signed in as" not in page.content()


def test_a_rated_ending_shows_the_change_without_a_reload(visit, site):
    ada, bob = site.anyone.sign_up(), site.anyone.sign_up()
    match = ada.create("me", bob.seat, rated=True, seating="random")
    ok(bob.act(match, "join"))
    page = seated(visit, site, ada, match)
    expect(page.locator(HAND).first).to_be_visible()
    ok(bob.act(match, "resign"))
    expect(page.locator(".banner")).to_contain_text("Your rating went up by")


def test_the_creator_stops_a_match_between_bots(visit, site):
    page = visit(site, "/new")
    page.get_by_label("Player 1", exact=True).select_option("bot:expert")
    page.get_by_label("Player 2", exact=True).select_option("bot:expert")
    for step in ("Start", "Menu", "Stop this match"):
        click(page, step)
    stopped = player_of(site, page).wait_until(match_on(page), lambda view: not view["to_act"])
    shows(page, stopped)
    expect(page.locator(".banner")).to_contain_text("Its creator stopped it")
    expect(page.locator(".bar .name")).to_have_text(["expert 2", "expert 1"])
