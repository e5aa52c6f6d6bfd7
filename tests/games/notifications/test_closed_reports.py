from ipaddress import ip_network

from games.models import Player
from games.reports.services import save_review
from tests.contract.test_upgrade import run
from tests.support.clients import ok
from tests.support.receivers import PushService
from tests.support.sweeps import pass_time, sweep


def review(report, status="closed", outcome="upheld"):
    save_review(report_id=report["id"], status=status, outcome=outcome, notes="For staff")


def test_whoever_reported_is_told_once_and_never_of_the_notes(grace, bob, collect):
    match = grace.start(bob)
    report = ok(grace.act(match, "reports", reason="Odd"), 201)
    review(report, "in_review")
    assert [(each["status"], each["outcome"]) for each in grace.all_pages("/me/reports")] == [
        ("in_review", None)
    ]
    review(report), review(report), review(report, "open", ""), review(report)

    [notice] = [each for each in grace.all_pages("/me/feed") if each["kind"] == "report_closed"]
    assert (notice["report_id"], notice["outcome"]) == (report["id"], "upheld")
    [mail] = collect()
    text = mail.get_content()
    assert text.count("A moderator upheld your report on cuttle with bob.") == 1
    assert ("/reports?as=grace" in text, "It is your turn" in text) == (True, True)
    export = grace.get("/me/export")
    assert [(each["status"], each["outcome"]) for each in export.json()["reports"]] == [
        ("closed", "upheld")
    ]
    assert "For staff" not in text + export.text
    assert ("report_closed" in bob.feed(), bob.all_pages("/me/reports")) == (False, [])


def test_its_push_neither_replaces_a_turn_nor_is_lost_behind_one(settings, clock, ada, bob):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    with PushService() as service:
        ok(ada.post("/me/push-subscriptions", **service.subscription), 201)
        review(ok(ada.act(ada.start(bob), "reports", reason="Odd"), 201))
        sweep(), pass_time(clock, 2), sweep()
    assert sorted(each["kind"] for each in service.bodies) == ["report_closed", "your_turn"]
    assert len({headers["Topic"] for headers, _ in service.calls}) == 2


def test_an_upgrade_does_not_mail_someone_who_had_unsubscribed(ada, bob):
    ok(bob.put("/me/vacation")), ok(ada.put("/me/notifications", email=[]))
    Player.objects.filter(user__username="ada").update(mail_muted=["your_turn"])
    run("games.migrations.0016_keep_chosen_notices", "mute_for_choosers")
    chosen = [ok(each.get("/me/notifications"))["email"] for each in (ada, bob)]
    assert ["report_closed" in each for each in chosen] == [False, True]
