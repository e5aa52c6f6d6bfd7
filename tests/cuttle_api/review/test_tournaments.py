import pytest

from cuttle_api.review.models import AuditEntry
from tests.cuttle_api.review.conftest import act
from tests.support.clients import ok
from tests.support.sweeps import sweep
from tests.support.tournaments import Event, match_of


@pytest.fixture
def event(ada, bob, eve):
    made = Event(eve, [ada, bob], name="<b>Cup</b>", best_of=3)
    made.page = f"/admin/games/tournament/{made.created['id']}"
    return made


def test_reviewers_find_it_and_go_between_it_and_its_matches(staff, event):
    reviewer, match_id = staff("Reviewers"), match_of(event.pairings()[0])["id"]
    assert "/admin/games/tournament/" in reviewer.get("/admin/").text
    assert event.page in reviewer.get("/admin/games/tournament/?q=eve").text
    assert event.page in reviewer.get(f"/admin/games/match/{match_id}/change/").text
    page = reviewer.get(f"{event.page}/change/").text
    assert match_id in page
    for unwanted in ("<b>Cup", "Cancel the tournament", event.created["invite_code"]):
        assert unwanted not in page


def test_a_moderator_cancels_it_once_with_a_reason(staff, ada, event):
    moderator = staff("Moderators")
    for reason, answer in [
        ("", "Give a reason"),
        ("Spam", "Cancelled the"),
        ("Again", "was cancelled"),
    ]:
        page = moderator.post(f"{event.page}/cancel/", {"reason": reason}, follow=True)
        assert answer in page.text
    sweep()
    assert event.view()["cancel_summary"] == "A moderator cancelled it."
    assert ada.view(match_of(event.pairings()[0]))["status"] == "aborted"
    assert list(AuditEntry.objects.values_list("action", "reason")) == [("cancel", "Spam")]


@pytest.mark.parametrize(("role", "username"), [("Reviewers", None), ("superuser", "bob")])
def test_a_reviewer_or_an_entrant_cannot(staff, event, role, username):
    assert staff(role, username).post(f"{event.page}/cancel/", {"reason": "No"}).status_code == 403
    assert event.view()["status"] == "active"


def test_inviting_a_moderator_does_not_shut_them_out(staff, bob, eve):
    event = Event(eve, start=False)
    ok(event.act("entrants", entrant=bob.seat), 201)
    page = f"/admin/games/tournament/{event.created['id']}"
    staff("Moderators", "bob").post(f"{page}/cancel/", {"reason": "Spam"})
    assert event.view()["status"] == "cancelled"


def test_a_title_is_removed_everywhere_and_the_organiser_is_told(staff, eve, event):
    moderator, before = staff("Moderators"), event.view()["revision"]
    page = moderator.post(f"{event.page}/remove_title/", {"reason": "A slur."}, follow=True).text

    assert "A slur." in page
    assert "Cup" not in page
    assert "Remove the title" not in page
    assert event.view()["name"] == "Title removed by a moderator"
    assert event.view()["revision"] > before
    assert [each["kind"] for each in ok(eve.get("/me"))["moderation_notices"]] == ["title_removed"]
    assert AuditEntry.objects.get().action == "remove_title"


@pytest.mark.parametrize("username", ["bob", "eve"])
def test_an_entrant_or_the_organiser_cannot_remove_the_title(staff, event, username):
    answer = staff("superuser", username).post(f"{event.page}/remove_title/", {"reason": "No"})
    assert (answer.status_code, event.view()["name"]) == (403, "<b>Cup</b>")


def test_its_page_marks_an_annulled_game(staff, bob, event):
    moderator, game = staff("Moderators"), match_of(event.pairings()[0])
    ok(bob.act(game, "resign"))
    assert "<mark>annulled" not in moderator.get(f"{event.page}/change/").text
    assert "(annulled)</h1>" in act(moderator, game, "annul").text
    assert "Game 1</a> <mark>annulled" in moderator.get(f"{event.page}/change/").text
