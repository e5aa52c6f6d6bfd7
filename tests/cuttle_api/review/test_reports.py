import re
from html import unescape

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts.models import User
from cuttle_api.review.models import AuditEntry
from games.models import Report
from tests.support.clients import PASSWORD, ok


@pytest.fixture
def page(ada, match):
    report = ok(ada.act(match, "reports", reason="Odd"), 201)
    Report.objects.update(notes="Earlier")
    return f"/admin/games/report/{report['id']}/change/"


def form_in(response):
    """What a browser would send back from this page."""
    text = response.text
    hidden = re.findall(r'name="(seen_revision|author)" value="(.*?)"', text)
    selects = re.findall(r'<select name="(\w+)".*?value="(\w*)" selected', text, re.DOTALL)
    notes = re.search(r'name="notes".*?>\n(.*?)</textarea>', text, re.DOTALL)[1]
    return {**dict(hidden), **dict(selects), "notes": unescape(notes)}


def stored():
    return Report.objects.values_list("status", "outcome", "notes").get()


def test_the_second_of_two_moderators_is_warned_and_neither_loses_anything(staff, page):
    first, second = staff("Moderators"), staff("superuser")
    opened = form_in(second.get(page))
    first.post(page, {**opened, "status": "closed", "outcome": "upheld", "notes": "Earlier\r\nOne"})

    warned = second.post(page, {**opened, "notes": "Earlier\r\n<Two>"})

    assert "someone changed this report" in warned.text
    assert stored() == ("closed", "upheld", "Earlier\r\nOne")
    assert second.post(page, form_in(warned)).status_code == 302
    assert stored() == ("closed", "upheld", "Earlier\nOne\n\n<Two>")


def test_a_double_click_saves_once(staff, page):
    client = staff("Moderators")
    form = {**form_in(client.get(page)), "status": "in_review", "notes": "One\r\nTwo \r\n"}
    assert [client.post(page, form).status_code for _ in range(2)] == [302, 302]
    assert (AuditEntry.objects.count(), LogEntry.objects.count()) == (1, 1)


@pytest.mark.parametrize(("author", "kept"), [(None, 9000), ("forged:x", 1991)])
def test_a_save_after_the_session_ended_says_so_after_signing_in(staff, eve, page, author, kept):
    form = {**form_in(staff("Moderators", "eve").get(page)), "notes": "Earlier\r\n" + "x" * 9000}
    client = Client(SERVER_NAME="localhost")
    sign_in = client.post(page, {**form, "author": author or form["author"]}).url

    back = client.post(sign_in, {"username": "eve", "password": PASSWORD}, follow=True)

    assert "Nothing was saved" in back.text
    assert form_in(back)["notes"] == "Earlier\n\n" + "x" * kept
    assert stored() == ("open", "", "Earlier")


@pytest.mark.parametrize(
    ("meanwhile", "shown"), [(None, ("closed", "upheld")), ("in_review", ("in_review", ""))]
)
def test_the_status_comes_back_too_unless_the_report_has_changed(
    staff, eve, page, meanwhile, shown
):
    form, client = form_in(staff("Moderators", "eve").get(page)), Client(SERVER_NAME="localhost")
    sign_in = client.post(page, {**form, "status": "closed", "outcome": "upheld"}).url
    if meanwhile:
        staff("superuser").post(page, {**form, "status": meanwhile})

    assert "you get back what you typed" in client.get(sign_in).text
    back = form_in(client.post(sign_in, {"username": "eve", "password": PASSWORD}, follow=True))

    assert (back["status"], back["outcome"]) == shown


def test_a_report_about_a_player_lists_opens_and_closes(staff, ada):
    report = Report.objects.create(player=User.objects.get(username="ada"), reason="Too good")
    client, page = staff("Moderators"), f"/admin/games/report/{report.id}/change/"
    link = f'<a href="/admin/accounts/user/{report.player_id}/change/">ada</a>'
    for path in ("/admin/", "/admin/games/report/?q=ada", page):
        text = client.get(path).text
        assert (link in text, "None" in text) == (True, False)
    client.post(page, {"status": "closed", "outcome": "dismissed"})
    trail = client.get("/admin/review/auditentry/").text
    assert (link in trail, "Closed, dismissed" in trail) == (True, True)
    assert ada.feed() == []
