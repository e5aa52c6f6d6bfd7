"""What holds for every form that acts: it acts once, and loses nothing that was typed."""

import re
from html import unescape

import httpx
import pytest
from django.test import Client

from accounts.models import User
from cuttle_api.review.forms import MatchActionForm
from cuttle_api.review.models import AuditEntry
from games.models import Match
from tests.cuttle_api.review.conftest import act
from tests.support.clients import PASSWORD, RATED, at_once, ok
from tests.support.sweeps import sweep
from tests.support.tournaments import Event, match_of

ACTS = [
    *("add_time", "abort", "suspend", "mute", "remove_name", "annul_wins"),
    *("cancel", "remove_title", "remove_message"),
]
TYPED = "A <long> story."


def hidden(name, page):
    return re.search(rf'name="{name}" value="([^"]+)"', page.text)[1]


def in_the_form(page):
    return unescape(re.search(r'<textarea name="reason"[^>]*>\s*([^<]*)', page.text)[1])


@pytest.fixture
def form(request, ada, bob, eve, match):
    """An act's page, its address, and what it needs beside a reason."""
    name, more = request.param, {}
    if name in ("add_time", "abort"):
        more = {"action": name, "seat": 1, "minutes": 5}
        return match["page"], match["page"].replace("change", "act"), more
    if name == "remove_message":
        ok(ada.act(match, "messages", text="Rude"), 201)
        report = ok(bob.act(match, "reports", reason="Rude"), 201)
        page = f"/admin/games/report/{report['id']}/messages/1/"
        return page, f"{page}remove/", more
    if name in ("cancel", "remove_title"):
        subject = f"/admin/games/tournament/{Event(eve, [ada, bob]).created['id']}"
    else:
        ok(eve.act(ada.start(eve, **RATED), "resign"))
        subject, more = (
            f"/admin/accounts/user/{ada.user['user_id']}",
            {"username": "on", "is_sure": "on"},
        )
    return f"{subject}/change/", f"{subject}/{name}/", more


@pytest.mark.parametrize("form", ACTS, indirect=True)
def test_a_form_that_is_sent_twice_acts_once(staff, form):
    client, (page, address, more) = staff("Moderators"), form
    sent = {"reason": TYPED, "nonce": hidden("nonce", client.get(page)), **more}

    [first], [second] = (client.post(address, sent, follow=True).context["messages"] for _ in "12")

    assert (first.level_tag, second.level_tag) == ("success", "success")
    assert str(second) == f"{first} The form was sent more than once, and this was done once."
    assert AuditEntry.objects.filter(reason=TYPED).count() == 1


def test_a_fresh_page_or_a_changed_form_acts_again(staff, match):
    client = staff("Moderators")
    first, second = (hidden("nonce", client.get(match["page"])) for _ in "12")
    for nonce, minutes in [(first, 5), (second, 5), (second, 6), ("", 6), ("", 6)]:
        page = act(client, match, "add_time", seat=1, minutes=minutes, nonce=nonce)
        assert f"Added {minutes} minutes to the clock of bob.</li>" in page.text
    assert AuditEntry.objects.count() == 5


def test_forms_that_race_act_once(site):
    ada, bob, moderator = (site.anyone.sign_up() for _ in range(3))
    match = ada.start(bob, clock={"per_move": 600})
    site.shell(
        f"User.objects.filter(id={moderator.user['user_id']!r})"
        ".update(is_staff=True, is_superuser=True)"
    )
    page = f"/admin/games/match/{match['id']}"
    with httpx.Client(base_url=site.anyone.http.base_url.join("/"), follow_redirects=True) as web:
        token = hidden("csrfmiddlewaretoken", web.get("/admin/login/"))
        login = {"username": moderator.user["username"], "password": PASSWORD}
        shown = web.post(
            f"/admin/login/?next={page}/change/", data={**login, "csrfmiddlewaretoken": token}
        )
        sent = {name: hidden(name, shown) for name in ("nonce", "csrfmiddlewaretoken")}
        sent.update(action="add_time", seat=0, minutes=5, reason="Downtime.")
        answers = at_once(*[lambda: web.post(f"{page}/act/", data=sent)] * 4)
    assert all("Added 5 minutes" in each.text for each in answers)
    assert [entry["kind"] for entry in ada.log(match)] == ["time_gift"]


@pytest.mark.parametrize("form", ACTS, indirect=True)
def test_the_reason_comes_back_after_signing_in(staff, form):
    client, (page, address, more) = staff("Moderators"), form
    moderator = User.objects.get(username="moderators")
    moderator.set_password(PASSWORD)
    moderator.save()
    if more.get("action") == "abort":
        # Django empties a session that was another account's.
        client.force_login(User.objects.get(username="eve"))

    sign_in = client.post(address, {"reason": TYPED, **more}).url
    back = client.post(sign_in, {"username": "moderators", "password": PASSWORD}, follow=True)

    assert (back.request["PATH_INFO"], in_the_form(back)) == (page, TYPED)
    assert "Nothing was done. Your session had ended." in back.text
    assert not AuditEntry.objects.filter(reason=TYPED).exists()
    assert in_the_form(client.get(page)) == ""


@pytest.mark.parametrize("name", ["act", "verify"])
def test_a_stale_token_leads_back_to_the_page_but_another_site_is_refused(staff, match, name):
    client = Client(enforce_csrf_checks=True, SERVER_NAME="localhost")
    client.cookies = staff("Moderators").cookies
    address = match["page"].replace("change", name)
    sent = {"action": "abort", "reason": TYPED, "csrfmiddlewaretoken": "a" * 64}

    assert client.post(address, sent, headers={"Origin": "http://other.test"}).status_code == 403
    assert in_the_form(client.get(match["page"])) == ""
    page = client.post(address, sent, headers={"Origin": "http://localhost"}, follow=True)
    assert "Nothing was done. That page was from before" in page.text
    assert (in_the_form(page), AuditEntry.objects.count()) == (TYPED, 0)
    assert client.get(address).url == match["page"]


def test_a_refused_form_keeps_what_was_typed_even_if_nothing_is_left_to_do(staff, match):
    client = staff("Moderators")
    page = act(client, match, "add_time", TYPED, seat=1, minutes=0)
    assert (in_the_form(page), page.context["form"]["seat"].value()) == (TYPED, "1")

    assert "Aborted the match." in act(client, match, "abort", seat="x", minutes=0).text
    assert f"Your reason was: “{TYPED}”" in unescape(act(client, match, "abort", TYPED).text)


@pytest.mark.parametrize("name", ["act", "verify"])
def test_the_position_and_the_viewpoint_are_kept(staff, match, name):
    client, address = staff("inspector" if name == "verify" else "superuser"), match["page"]
    shown, address = f"{address}?as=1&at=0", address.replace("change", name)
    assert client.post(f"{address}?as=1&at=0&other=1").url == shown
    assert client.post(address, headers={"Referer": f"http://localhost{shown}"}).url == shown


def test_only_acts_and_seats_that_can_be_used_are_offered(ada, bob, eve):
    def offered(match):
        form = MatchActionForm(Match.objects.get(id=match["id"]))
        seats = re.findall(r'<option value="(\d)" data-for="([^"]*)"', str(form))
        return [name for name, _ in form.actions if name != "wake_bot"], dict(seats)

    clock = {"per_move": 600}
    three = ada.start(bob, eve, ruleset="scuttle", clock=clock)
    ok(bob.act(three, "resign"))
    both = "award add_time"
    assert offered(three) == (["add_time", "award", "abort"], {"0": both, "2": both})
    assert offered(ada.create("me", "bot:easy", clock=clock))[1] == {"0": both, "1": "award"}
    assert offered(ada.start(bob))[0] == ["award", "abort"]
    assert offered(ada.create("me", "open")) == (["abort"], {})


def test_a_reason_comes_back_only_to_its_author(staff, match):
    other, client = staff("superuser"), staff("Moderators")
    author = hidden("author", other.get(match["page"]))
    client.logout()
    sent = {"action": "abort", "reason": TYPED, "author": author}
    client.post(match["page"].replace("change", "act"), sent)
    client.force_login(User.objects.get(username="moderators"))
    assert client.session["drafts"]
    assert in_the_form(client.get(match["page"])) == ""


@pytest.mark.parametrize("form", ["remove_message", "remove_title"], indirect=True)
def test_only_a_superuser_removes_what_staff_wrote(staff, form):
    _, address, _ = form
    User.objects.filter(username__in=["ada", "eve"]).update(is_staff=True)
    assert staff("Moderators").post(address, {"reason": TYPED}).status_code == 403
    assert staff("superuser").post(address, {"reason": TYPED}).status_code == 302
    assert AuditEntry.objects.filter(reason=TYPED).count() == 1


def test_a_reports_notes_outlive_a_stale_token(staff, ada, match):
    report = ok(ada.act(match, "reports", reason="Rude"), 201)
    page, client = (
        f"/admin/games/report/{report['id']}/change/",
        Client(enforce_csrf_checks=True, SERVER_NAME="localhost"),
    )
    client.cookies = staff("Moderators").cookies
    sent = {
        "status": "open",
        "notes": "Keep me",
        "author": hidden("author", client.get(page)),
    }
    assert client.post(page, sent, headers={"Origin": "http://other.test"}).status_code == 403
    back = client.post(page, sent, follow=True).text
    assert "Nothing was saved" in back
    assert "Keep me" in back
    assert not AuditEntry.objects.exists()


def test_an_entrant_cannot_act_on_the_other_matches_of_their_tournament(
    staff, anyone, ada, bob, eve
):
    event = Event(ada, [ada, bob, eve, anyone.sign_up()])
    for _ in range(3):
        sweep()
    [other] = (
        each for each in event.pairings() if each["match_ids"] and ada not in event.players(each)
    )
    assert act(staff("Moderators", "ada"), match_of(other), "abort").status_code == 403
    assert "Aborted the match." in act(staff("Moderators"), match_of(other), "abort").text
