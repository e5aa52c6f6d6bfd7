from html import unescape

import pytest
from django.core.management import call_command
from django.db import IntegrityError, transaction

from cuttle_api.review.models import AuditEntry
from games.models import Match, Rating, Report
from games.services.bot_queue import claim_next_bot_turn
from tests.cuttle_api.review.conftest import act
from tests.support.clients import PASSWORD, RATED, close_code, next_push, ok, refusal
from tests.support.sweeps import sweep


@pytest.mark.parametrize(
    ("action", "more", "kind", "told"),
    [
        ("abort", {}, "abort", lambda view: (view["status"], view["result"]) == ("aborted", None)),
        ("award", {"seat": 0}, "award", lambda view: view["result"]["winners"] == [0]),
        (
            "add_time",
            {"seat": 1, "minutes": 10},
            "time_gift",
            lambda view: view["seats"][1]["time_left"] > 1000,
        ),
    ],
)
def test_an_act_is_logged_reaches_the_players_and_is_audited(
    staff, bob, match, action, more, kind, told
):
    cursor = ok(bob.get("/me/feed"))["cursor"]

    act(staff("Moderators"), match, action, "A <b>reason</b>", **more)

    assert told(bob.view(match))
    assert [bob.log(match)[-1][key] for key in ("kind", "seat", "move")] == [kind, None, None]
    assert len(bob.feed(cursor)) == 1
    assert list(AuditEntry.objects.values_list("action", "reason")) == [(action, "A <b>reason</b>")]
    call_command("verify")


@pytest.mark.parametrize(("role", "username"), [("Reviewers", None), ("superuser", "bob")])
def test_without_the_right_an_act_is_forbidden(staff, ada, match, role, username):
    assert act(staff(role, username), match, "abort").status_code == 403
    assert (ada.view(match)["version"], AuditEntry.objects.count()) == (1, 0)


@pytest.mark.parametrize(
    ("form", "complaint"),
    [
        ({"action": "abort", "reason": " "}, "Give a reason."),
        ({"action": "award"}, "Choose the player whom it is for."),
        ({"action": "annul"}, "That can't be done to this match as it now stands."),
        ({"action": "add_time", "seat": 0, "minutes": 0}, "Give a whole number of minutes"),
        ({"action": "award", "seat": 7}, "That can't be done for that seat."),
    ],
)
def test_a_faulty_form_says_why_nothing_was_done(staff, ada, match, form, complaint):
    response = act(staff("Moderators"), match, **form)
    assert response.status_code == 200
    assert f"Nothing was done. {complaint}" in unescape(response.text)
    assert (ada.view(match)["version"], AuditEntry.objects.count()) == (1, 0)


def test_annulling_leaves_the_ratings_as_if_it_had_never_been_played(staff, ada, bob, eve):
    def ratings():
        return dict(Rating.objects.values_list("user__username", "mu"))

    tainted, later = ada.start(bob, **RATED), ada.start(eve, **RATED)
    ok(bob.act(tainted, "resign")), ok(eve.act(later, "resign"))
    sweep()
    ended_at = ada.view(tainted)["ended_at"]

    act(staff("Moderators"), tainted, "annul")
    sweep()

    view = bob.view(tainted)
    assert (view["result"]["annulled"], view["ended_at"]) == (True, ended_at)
    assert set(ratings()) == {"ada", "eve"}
    assert ratings()["ada"] - 25 == pytest.approx(25 - ratings()["eve"])
    call_command("verify")


def test_waking_a_bot_frees_its_turn_for_a_worker(staff, ada):
    match = ada.create("bot:easy", "me")
    claim_next_bot_turn()
    act(staff("Moderators"), match, "wake_bot")
    assert claim_next_bot_turn() is not None


def test_a_suspension_stops_every_way_in_until_it_is_lifted(staff, anyone, ada):
    client, path = staff("Moderators"), f"/admin/accounts/user/{ada.user['user_id']}/suspend/"
    offer = ada.create("me", "open")
    client.post(path, {"reason": "Cheating."})

    assert refusal(ada.get("/me")) == (401, "authentication_failed")
    assert anyone.post("/tokens", username="ada", password=PASSWORD).status_code == 401
    client.post(path, {"reason": "A mistake.", "reinstate": "1"})
    assert ada.view(offer)["status"] == "aborted"
    assert list(AuditEntry.objects.values_list("action", flat=True)) == ["suspend", "reinstate"]


def test_nobody_suspends_their_own_rival_or_as_a_reviewer(staff, ada, match):
    path = f"/admin/accounts/user/{ada.user['user_id']}/suspend/"
    for client in (staff("superuser", "bob"), staff("Reviewers")):
        assert client.post(path, {"reason": "Winning."}).status_code == 403


def test_a_suspension_closes_sockets(site):
    ada = site.anyone.sign_up()
    with ada.socket(f"/matches/{ada.create('me', 'bot:easy')['id']}") as socket:
        next_push(socket)
        site.shell(
            "from accounts.services.users import set_suspended\n"
            f"set_suspended(user=User.objects.get(id={ada.user['user_id']!r}), suspended=True)"
        )
        assert close_code(socket) == 4401


def test_not_even_a_superuser_edits_or_deletes_a_match_or_the_audit_trail(staff, match):
    client = staff("superuser")
    act(client, match, "abort")
    stored = list(Match.objects.values())
    for row in (f"games/match/{match['id']}", f"review/auditentry/{AuditEntry.objects.get().id}"):
        for action in ("change", "delete"):
            assert client.post(f"/admin/{row}/{action}/", {"post": "yes"}).status_code == 403
    for change in (lambda rows: rows.update(reason=""), lambda rows: rows.delete()):
        with pytest.raises(IntegrityError), transaction.atomic():
            change(AuditEntry.objects.all())
    assert list(Match.objects.values()) == stored


def test_no_page_has_a_token_or_sets_a_password_or_an_address(staff, anyone):
    user = anyone.sign_up(email="mine@example.org")
    client, page = staff("superuser"), f"/admin/accounts/user/{user.user['user_id']}"
    client.post(f"{page}/change/", {"email": "x@example.org", "password": "x", "is_staff": "on"})

    assert ok(user.get("/me"))["email"] == "mine@example.org"
    ok(anyone.post("/tokens", username=user.user["username"], password=PASSWORD), 201)
    assert AuditEntry.objects.get().action == "grant"
    assert "password" not in client.get(f"{page}/change/").text.replace(
        "password_change", ""
    ).replace("Change password", "")
    for path in ("/admin/accounts/token/", "/admin/games/move/", "/admin/oauth2_provider/"):
        assert client.get(path).status_code == 404
    assert staff("Moderators").post(f"{page}/change/", {"is_staff": "on"}).status_code == 403


def test_a_report_goes_through_the_queue_unseen_by_whoever_it_is_about(staff, ada, eve, match):
    report = ok(ada.act(match, "reports", reason="<i>They cheated</i>"), 201)
    assert refusal(ada.act(match, "reports", reason="Again")) == (409, "already_reported")
    assert refusal(eve.act(match, "reports", reason="Nosy")) == (404, "not_found")
    accused, moderator = staff("superuser", "bob"), staff("Moderators")
    page = f"/admin/games/report/{report['id']}/change/"

    for path in ("/admin/", "/admin/games/report/", match["page"], page):
        assert "&lt;i&gt;They cheated" in moderator.get(path).text
        assert "They cheated" not in accused.get(path, follow=True).text
    assert "needs an outcome" in moderator.post(page, {"status": "closed"}).text
    closing = {"status": "closed", "outcome": "dismissed", "notes": "Only luck."}
    assert staff("Reviewers").post(page, closing).status_code == 403
    moderator.post(page, closing)
    assert (Report.objects.get().outcome, AuditEntry.objects.get().reason) == (
        "dismissed",
        "Only luck.",
    )
    assert "Only luck" not in accused.get("/admin/review/auditentry/").text


def test_quick_resignations_between_one_pair_are_flagged_once_and_still_count(ada, bob, eve):
    flags = []
    for rival in (bob, eve, bob, bob, bob):
        ok(rival.act(ada.start(rival, **RATED), "resign"))
        sweep()
        flags.append(Report.objects.count())
    assert flags == [0, 0, 0, 1, 1]
    assert Rating.objects.get(user__username="ada").games == 5


def test_the_sign_in_is_rate_limited(client, db, rate_limits_on):
    form = {"username": "root", "password": "guess"}
    answers = [client.post("/admin/login/", form, SERVER_NAME="localhost") for _ in range(21)]
    assert [each.status_code for each in answers] == [200] * 20 + [429]
    assert int(answers[-1].headers["Retry-After"]) > 0
