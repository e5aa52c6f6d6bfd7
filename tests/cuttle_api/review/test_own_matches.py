"""Staff, even superusers, see nothing of the work on their own matches, or on themselves."""

from accounts.models import User
from cuttle_api.review import player_actions
from cuttle_api.review.models import AuditEntry
from cuttle_api.review.visibility import audit_for, reports_for
from games.models import Report
from tests.cuttle_api.review.conftest import act
from tests.support.clients import RATED, ok
from tests.support.sweeps import sweep
from tests.support.tournaments import Event

CLOSING = {"status": "closed", "outcome": "upheld", "notes": "Secret notes"}


def test_no_page_search_or_export_has_it(staff, ada, bob, match):
    other, accused = staff("superuser"), staff("superuser", "bob")
    ok(ada.act(match, "reports", reason="Secret complaint"), 201)
    Report.objects.create(player_id=bob.user["user_id"], reason="Secret flag")
    other.get(match["page"], {"as": "all"})
    act(other, match, "add_time", reason="Secret kings", seat=0, minutes=5)
    players = [f"/admin/accounts/user/{each.user['user_id']}" for each in (ada, bob)]
    for form in ({}, {"reinstate": "1"}):
        other.post(f"{players[0]}/suspend/", {"reason": "Secret hand", **form})
    reports = [f"/admin/games/report/{each.id}" for each in Report.objects.all()]
    for report in reports:
        other.post(f"{report}/change/", CLOSING)
    entries = [f"/admin/review/auditentry/{each.id}" for each in AuditEntry.objects.all()]
    assert len(entries) == 6

    for page in (f"{row}/{view}/" for row in reports + entries for view in ("change", "history")):
        assert (other.get(page).status_code, accused.get(page).status_code) == (200, 302)
    for path in ("games/report", "review/auditentry"):
        for term in ("", "secret", "bob", match["id"]):
            lists = [each.get(f"/admin/{path}/", {"q": term}) for each in (other, accused)]
            assert [each.context["cl"].result_count > 0 for each in lists] == [True, False]
    for query in ({"reported": "yes"}, {"q": Report.objects.get(player=None).id}):
        lists = [each.get("/admin/games/match/", query) for each in (other, accused)]
        assert [each.context["cl"].result_count for each in lists] == [1, 0]
    for page in ("/admin/", match["page"], *(f"{each}/change/" for each in players)):
        assert "Secret" not in accused.get(page).text
    assert "Secret" not in bob.get("/me/export").text


def test_nor_of_an_annulment_of_all_their_rivals_wins(staff, ada, bob):
    other, loser, match = staff("Moderators"), staff("superuser", "bob"), ada.start(bob, **RATED)
    ok(bob.act(match, "resign"))
    sweep()
    moderator, winner = (User.objects.get(username=name) for name in ("moderators", "ada"))
    player_actions.annul_wins(staff=moderator, player=winner, reason="Secret")
    lists = [each.get("/admin/review/auditentry/", {"q": match["id"]}) for each in (other, loser)]
    assert ["Secret" in each.text for each in lists] == [True, False]


def test_nor_of_a_tournament_that_they_play_in(staff, anyone, ada, bob, eve):
    event, other = Event(eve, [ada, bob, eve, anyone.sign_up("dan")]), staff("Moderators")
    staff("superuser", "bob")
    for pairing in event.pairings():
        for match_id in pairing["match_ids"]:
            Report.objects.create(match_id=match_id, reason="Odd")
            act(other, {"id": match_id}, "add_time", seat=0, minutes=1)
    assert Report.objects.exclude(match__seats__user__username="bob").exists()
    other.post(f"/admin/games/tournament/{event.created['id']}/cancel/", {"reason": "Spam"})

    entrant, outsider = (User.objects.get(username=name) for name in ("bob", "moderators"))
    assert (reports_for(entrant).count(), audit_for(entrant).count()) == (0, 0)
    assert reports_for(outsider).count() + 1 == audit_for(outsider).count()
    found = other.get("/admin/review/auditentry/", {"q": event.created["invite_url"]})
    assert found.context["cl"].result_count == AuditEntry.objects.count()
