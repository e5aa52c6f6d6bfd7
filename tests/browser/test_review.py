import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DECK, DESKTOP
from tests.cuttle_api.review.awkward import make_awkward_cases
from tests.support.clients import PASSWORD, eventually, ok
from tests.support.sites import CUTTLE, SiteOfThisRun

STAFF = f"""
from django.contrib.auth.hashers import make_password
for name, group in [("moderator", "Moderators"), ("reviewer", "Reviewers"), ("newcomer", "")]:
    user = User.objects.create(username=name, password=make_password({PASSWORD!r}), is_staff=True)
    user.groups.set(Group.objects.filter(name=group))
"""
MARKUP = "<img src=x onerror=boom()>"
OVERFLOWING = """
[...document.querySelectorAll("html, h1, .panel, .form-row, .choices, .breadcrumbs")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.className || each.tagName)
"""
SMALL_WINDOWS = """
import django
def setup(*arguments, setup=django.setup, **more):
    setup(*arguments, **more)
    from cuttle_api.review import windows
    windows.WINDOW, windows.EMBEDDED_BYTES = 2, 0
django.setup = setup
from cuttle_api.cli import main
main()
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    made = SiteOfThisRun(
        tmp_path_factory.mktemp("review"),
        command=[CUTTLE[0], "-c", SMALL_WINDOWS],
        DJANGO_SUPERUSER_PASSWORD=PASSWORD,
    )
    created = made.cuttle(
        "createsuperuser", "--noinput", "--username", "root", "--email", "r@example.org"
    )
    assert created.returncode == 0, created.stderr
    made.shell(STAFF)
    with made:
        yield made


def signed_in(visit, site, username):
    page = visit(site, "/admin/", DESKTOP)
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("heading", name="How the service is doing")).to_be_visible()
    return page


def test_a_moderator_finds_watches_understands_and_acts(visit, site):
    ada, cheat = site.anyone.sign_up("ada"), site.anyone.sign_up("cheat", name=MARKUP)
    match = ada.start(cheat, rated=True, seating="random")
    for player in [ada, cheat][:: 1 - 2 * match["you"]] * 2:
        player.play(match, "draw")
    last = ok(ada.act(match, "resign"))["version"]
    ok(ada.act(match, "reports", reason=f"My opponent cheated {MARKUP}"), 201)
    ada.analysis(match)
    page = signed_in(visit, site, "moderator")
    caption = page.locator("#caption")

    page.get_by_role("link", name=match["id"][:8]).click()
    expect(caption).to_contain_text(f"{last} of {last}")
    expect(page.locator(".chart polyline")).to_have_count(2)
    page.keyboard.press("Home")
    expect(page.locator("#table [data-card]")).to_have_count(11)
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text("1 of")
    page.locator("tr[data-version='3']").click()
    page.reload()
    expect(caption).to_contain_text("3 of")
    page.get_by_label("Position", exact=True).fill("0")
    page.get_by_role("link", name="ada's view").click()
    expect(page.locator("#table [data-card]")).to_have_count(6 - match["you"])

    page.get_by_role("button", name="Verify").click()
    expect(page.get_by_text("agree with it")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_text())["id"] == match["id"]

    page.get_by_label("Action").select_option("annul")
    page.get_by_label("Reason").fill("Saw the hand.")
    page.get_by_role("button", name="Do it").click()
    page.locator(".seats").get_by_role("link", name="cheat").click()
    page.get_by_label("Reason").fill("Cheating.")
    page.get_by_role("button", name="Suspend").click()
    page.get_by_role("link", name="Open", exact=True).click()
    page.get_by_label("Status").select_option("closed")
    page.get_by_label("Outcome").select_option("upheld")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="Audit trail").click()

    own = page.get_by_role("row").filter(has=page.locator(".field-who", has_text="moderator"))
    expect(own.locator(".field-what")).to_have_text(
        ["Worked on a report", "Suspended", "Annulled the result"]
    )
    assert (ada.view(match)["result"]["annulled"], cheat.get("/me").status_code) == (True, 401)


def test_positions_are_fetched_when_wanted_however_late_or_badly_they_come(visit, site):
    players = [site.anyone.guest() for _ in range(2)]
    match = players[0].start(players[1], deck=DECK)
    for turn, move in enumerate(["draw"] * 4 + ["points 3C"]):
        players[turn % 2].play(match, move)
    page, held = signed_in(visit, site, "root"), []
    page.route("**/positions/*", lambda route: held.append(route))
    slider, cards = page.get_by_label("Position", exact=True), page.locator("#table [data-card]")
    failure, waiting = page.get_by_role("alert"), page.locator("#table[aria-busy]")

    def next_fetch():
        # Playwright hands over a request only during one of its own calls.
        return eventually(lambda: page.title() and held and held.pop())

    page.goto(f"/admin/games/match/{match['id']}/change/?as=all&at=4")
    expect(cards).to_have_count(11 + 4)
    assert held == []

    for version in "301":
        slider.fill(version)
    late = next_fetch()
    assert ("start=2" in late.request.url, held) == (True, [])
    late.continue_()
    wanted = next_fetch()
    expect(waiting).to_have_count(1)
    wanted.abort()
    expect(failure).to_contain_text("could not be fetched")
    page.get_by_role("button", name="Try again").click()
    next_fetch().continue_()
    expect(cards).to_have_count(11 + 1)
    expect(failure).to_be_hidden()
    expect(waiting).to_have_count(0)

    # The match moves on, and the page stays with what its audit entry says.
    players[1].play(match, "draw")
    page.keyboard.press("End")
    next_fetch().continue_()
    expect(page.locator("#table .in-points")).to_have_count(1)
    page.reload()
    expect(page.locator("#caption")).to_contain_text("5 of 6")
    expect(page.get_by_text("As All hands, up to version")).to_have_count(2)


@pytest.mark.parametrize(
    ("username", "looks", "acts", "sees_hands"),
    [
        ("root", 200, 1, 200),
        ("moderator", 200, 1, 403),
        ("reviewer", 200, 0, 403),
        ("newcomer", 403, 0, 403),
    ],
)
def test_each_role_gets_its_own_pages(visit, site, username, looks, acts, sees_hands):
    host, *others = (site.anyone.guest(name=MARKUP) for _ in range(5))
    match = host.start(*others, ruleset="scuttle")
    report = ok(host.act(match, "reports", reason=MARKUP), 201)
    page = signed_in(visit, site, username)

    for path in (
        *("games/match/", "games/report/", "accounts/user/", "review/auditentry/"),
        f"games/report/{report['id']}/change/",
        f"accounts/user/{host.user['user_id']}/change/",
        f"games/match/{match['id']}/change/",
    ):
        assert page.goto(f"/admin/{path}").status == looks, path
    expect(page.locator("#table .bar")).to_have_count(5 if looks == 200 else 0)
    expect(page.get_by_role("button", name="Do it")).to_have_count(acts)
    assert page.goto(re.sub(r"\?.*|$", "?as=all", page.url, count=1)).status == sees_hands
    assert page.goto("/admin/auth/group/").status == (200 if username == "root" else 403)


def test_the_longest_names_break_no_page(visit, site):
    cases, page = make_awkward_cases(site.anyone), signed_in(visit, site, "root")
    paths = ["/admin/", f"/admin/games/match/{cases.live['id']}/change/?as=all"]
    for name in ("games/match", "games/report", "games/tournament", "accounts/user"):
        page.goto(f"/admin/{name}/")
        links = page.locator("#result_list tbody th a", has_text="WWWW")
        paths += [page.url, links.first.get_attribute("href")]

    for path in paths:
        page.goto(path)
        for width in (1280, 390):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(OVERFLOWING) == [], (path, width)
