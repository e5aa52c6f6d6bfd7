import re
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

import pytest
from django.test import Client

from cuttle_api.monitoring.backlog import overdue_work
from cuttle_api.review import demo, wording
from games.models import Match, Report
from games.models.match import ABORT_REASONS, RESULT_REASONS
from games.rules.catalogue import RULESET_IDS
from tests.cuttle_api.review.awkward import make_awkward_cases
from tests.cuttle_api.review.conftest import act
from tests.support.clients import ok
from tests.support.sweeps import sweep

RAW_ANYWHERE = re.compile(
    r"\b[a-z]+(_[a-z]+)+\b|\bNone's|\b(True|False)\b|[{\[]['\"]|<\w+[: ]|\bcuttle-\w+"
    r"|\((open|invite|challenge|taken)\)|\b[Ss]eat 0(?!: \w)|\b\d{3,} s\b|\bIf (any|draw):"
)
RAW_ALONE = {"None", "open", "invite", "challenge", "taken", "goal", "timeout", *RULESET_IDS}
SECTIONS = ["Matches", "Reports", "Players", "Tournaments", "Audit trail", "Groups"]


class Page(HTMLParser):
    """What a person reads on it, and where it leads."""

    def __init__(self, response):
        super().__init__()
        self.texts, self.links, self._tag = [], [], None
        self.feed(response.text)
        self.text = " ".join(self.texts)

    def handle_starttag(self, tag, attrs):
        self._tag = tag
        self.links += [value for name, value in attrs if (tag, name) == ("a", "href")]

    def handle_data(self, data):
        if data.strip() and self._tag not in ("script", "style"):
            self.texts.append(" ".join(data.split()))

    def raw_values(self):
        found = [each.group() for each in RAW_ANYWHERE.finditer(self.text)]
        return found + [text for text in self.texts if text in RAW_ALONE]


def walk(client):
    """Every page that a link leads to, but for most viewpoints, orders and filters."""
    pages, waiting = {}, ["/admin/"]
    while waiting:
        if (path := waiting.pop()) in pages:
            continue
        response = client.get(path, follow=True)
        assert response.status_code == 200, path
        pages[path] = Page(response)
        for link in (urldefrag(urljoin(path, each)).url for each in pages[path].links):
            if re.fullmatch(r"/admin/[^?]*(?<!record/)(\?as=all|\?annulled=yes)?", link):
                waiting.append(link)
    return pages


def test_no_page_has_a_raw_value_or_lacks_the_menu(staff, anyone, monkeypatch):
    monkeypatch.setattr(demo, "MATCHES", len(demo.TABLES))
    demo.fill_with_demo()
    cases, client = make_awkward_cases(anyone), staff("superuser")
    act(client, cases.to_annul, "annul")
    act(client, cases.live, "add_time", seat=1, minutes=5)
    report = Report.objects.latest("id")
    client.post(f"/admin/games/report/{report.id}/change/", {"status": "in_review"})
    rights = {"is_staff": "on", "groups": [1]}
    client.post(f"/admin/accounts/user/{report.reporter_id}/change/", rights)
    sweep()

    pages = walk(client)

    assert {f"/admin/games/match/{each.id}/change/" for each in Match.objects.all()} <= set(pages)
    raw = Counter(
        (re.sub(r"[\da-f-]{36}|\d+", "ID", path), value)
        for path, page in pages.items()
        for value in page.raw_values()
    )
    assert not raw, list(raw)
    assert [path for path, page in pages.items() if " ".join(SECTIONS) not in page.text] == []
    assert "Scuttle!, solo" in pages["/admin/"].texts
    assert "1 annulled result" in pages["/admin/"].texts
    assert "/admin/games/match/?annulled=yes" in pages["/admin/"].links
    assert "1 match" in pages["/admin/games/match/?annulled=yes"].texts


def test_every_ending_and_kind_of_work_has_its_words(db):
    assert set(wording.ENDINGS) == {*RESULT_REASONS, *ABORT_REASONS}
    assert set(wording.WORK) == {each.work for each in overdue_work()}


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (0.4, "0 seconds"),
        (600, "10 minutes"),
        (3601, "1 hour"),
        (90061, "1 day 1 hour"),
    ],
)
def test_a_duration_has_its_two_largest_units(seconds, words):
    assert wording.duration(seconds) == words


def test_a_match_shows_each_clock_and_whose_runs(clock, staff, match):
    clock.shift(90)
    text = Page(staff("Reviewers").get(match["page"])).text
    assert "10 minutes a move" in text
    assert "ada 10 minutes left bob to move, clock running 8 minutes 30 seconds left" in text


def test_a_display_name_cannot_pass_for_the_rival(staff, ada, bob, match):
    ok(ada.patch("/me", name="bob"))
    ok(ada.act(match, "resign"))
    assert "bob won: ada resigned." in Page(staff("Reviewers").get(match["page"])).texts


def test_a_plan_is_told_in_words(staff, ada, match):
    lines = [[{"if": "draw", "play": "points TC"}]]
    ok(ada.put(f"/matches/{match['id']}/plan", version=1, lines=lines))
    [told] = ok(ada.get(f"/matches/{match['id']}/plan/guide"))["texts"][0]
    assert f"{told}." in Page(staff("inspector").get(match["page"], {"as": "0"})).texts


def test_a_players_page_has_their_own_results_and_filters_the_annulled(staff, ada, bob):
    matches, client = [ada.start(bob), ada.start(bob)], staff("Moderators")
    for match in matches:
        ok(ada.act(match, "resign"))
    act(client, matches[0], "annul")

    def results(player, **query):
        page = Page(client.get(f"/admin/accounts/user/{player.user['user_id']}/change/", query))
        return [text for text in page.texts if "resignation" in text]

    annulled = "Annulled (won by resignation)"
    assert results(ada) == ["Lost by resignation", annulled]
    assert results(bob) == ["Won by resignation", annulled]
    assert results(bob, annulled="yes") == [annulled]
    assert (
        "Cuttle: ada, bob"
        in Page(client.get(f"/admin/accounts/user/{ada.user['user_id']}/change/")).texts
    )


@pytest.mark.parametrize(
    ("path", "status", "title"),
    [
        ("nothing/here", 404, "Not found"),
        ("games/match/nonsense/change/", 404, "Not found"),
        ("auth/group/", 403, "Not allowed"),
        ("games/match/?seed__gt=8", 400, "Bad request"),
        ("logout/", 405, "Not a page to open"),
    ],
)
def test_a_wrong_address_gets_a_page_with_the_menu(staff, path, status, title):
    response = staff("Moderators").get(f"/admin/{path}")
    assert (response.status_code, response["Content-Type"]) == (status, "text/html; charset=utf-8")
    assert {title, "Back to the dashboard", *SECTIONS[:-1]} <= set(Page(response).texts)
    stranger = Client(SERVER_NAME="localhost").get(f"/admin/{path}", follow=True)
    assert "Log in" in Page(stranger).text


def test_a_stranger_gets_pages_for_a_stale_form_and_too_many_attempts(db, rate_limits_on):
    form = {"username": "root", "password": "guess"}
    stale = Client(SERVER_NAME="localhost", enforce_csrf_checks=True).post("/admin/login/", form)
    *_, limited = (Client(SERVER_NAME="localhost").post("/admin/login/", form) for _ in range(21))
    for response, title in [(stale, "This form has expired"), (limited, "Too many attempts")]:
        texts = set(Page(response).texts)
        assert {title, "Back to the dashboard"} <= texts
        assert texts.isdisjoint(SECTIONS)
    assert (stale.status_code, limited.status_code) == (403, 429)
