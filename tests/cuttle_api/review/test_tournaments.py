import pytest

from cuttle_api.review.models import AuditEntry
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
    for reason, answer in [("", "Give a reason"), ("Spam", "Done"), ("Again", "was cancelled")]:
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
