from urllib.parse import quote

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from cuttle_api.review import demo
from cuttle_api.review.tallies import recent_tallies, store_tallies
from games.models import Match, Report
from tests.cuttle_api.review.conftest import act
from tests.support.clients import ok


def test_matches_are_found_by_id_player_and_each_filter(staff, ada, bob, eve, match):
    solo = eve.create("bot:easy", ruleset="scuttle")
    rated = bob.start(eve, rated=True, seating="random")
    ok(bob.act(rated, "resign")), ok(ada.act(match, "reports", reason="Odd"), 201)
    client = staff("Reviewers")

    def found(**query):
        page = client.get("/admin/games/match/", query).text
        return [each for each in (match, solo, rated) if each["id"] in page.partition("<tbody")[2]]

    for term in (match["id"], match["id"][:8], f"http://x/match/{match['id']}", "ADA", "bob ada"):
        assert found(q=term) == [match]
    assert found(q="nobody") == []
    assert found(game="scuttle") == found(bots="yes") == [solo]
    assert found(status__exact="finished") == found(ending="resignation") == [rated]
    assert (found(rated__exact="1"), found(reported="yes")) == ([rated], [match])
    assert found(created_at__gte="2999-01-01 00:00:00+00:00") == []


def test_each_list_finds_a_match_by_whatever_people_paste(staff, ada, bob, eve):
    match, other = ada.create("me", "invite"), bob.start(eve)
    code, client, reports = match["invite_code"], staff("Moderators"), []
    ok(bob.act(match, "join", invite_code=code))
    for each, reason in ((match, "Slow"), (other, "Rude")):
        reports.append(ok(bob.act(each, "reports", reason=reason), 201))
        act(client, each, "abort", reason=reason)
    page, link = f"/admin/games/match/{match['id']}/change/", f"https://x.org/match/{match['id']}"
    pasted = [
        *(page, f"http://x.org{page}?as=all&at=3", f"{link}?as=eve#log", f"<{link}>", f"{link}."),
        *(f"See [this one]({link}), please", f"x.org/api/v1/matches/{match['id']}/moves?limit=5"),
        *(f"/admin/login/?next={quote(page, safe='')}", f"/replay/{match['id'].upper()}?at=2"),
        *(match["id"], f"({match['id']}).", match["id"][:8], match["id"].replace("-", "")),
        *(code, f"{match['invite_url']}.", f"/api/v1/invites/{code}?x=1", "x.org/player/@ada"),
        *("ada, bob", "ada,bob", "@ada", "ada vs bob", "Ada vs. @Bob.", ada.user["user_id"]),
        f"/admin/games/report/{reports[0]['id']}/change/",
    ]

    def found(path, term):
        rows = client.get(f"/admin/{path}/", {"q": term}).text.partition("<tbody")[2]
        return [each for each in (match, other) if each["id"] in rows]

    for path in ("games/match", "games/report", "review/auditentry"):
        assert [term for term in pasted if found(path, term) != [match]] == []
        for term in ("ada, eve", "nobody", "?!", "http://[", code[:12], code.swapcase()):
            assert found(path, term) == []
    assert found("games/report", "rude") == found("review/auditentry", "aborted rude") == [other]


def test_an_annulled_result_is_marked_and_can_be_filtered(staff, ada, bob, match):
    client, other = staff("Moderators"), ada.start(bob)
    ok(ada.act(match, "resign")), ok(ada.act(other, "resign"))
    act(client, match, "annul")
    for choice, shown, hidden in (("yes", match, other), ("no", other, match)):
        rows = client.get("/admin/games/match/", {"annulled": choice}).text.partition("<tbody")[2]
        assert (shown["id"] in rows, hidden["id"] in rows) == (True, False)
        assert ("Annulled" in rows) == (shown is match)


@pytest.mark.parametrize(
    "path", ["", "games/match/", "games/report/", "accounts/user/", "review/auditentry/"]
)
def test_a_page_takes_as_many_queries_for_many_rows_as_for_one(staff, anyone, path):
    client, counts = staff("superuser"), []
    for rows in (1, 4):
        for _ in range(rows):
            player = anyone.guest()
            match = player.create("me", "bot:easy")
            ok(player.act(match, "reports", reason="Odd"), 201)
            client.post(
                f"/admin/games/match/{match['id']}/act/",
                {"action": "award", "seat": 0, "reason": "x"},
            )
        with CaptureQueriesContext(connection) as queries:
            assert client.get(f"/admin/{path}").status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_tallies_count_each_match_and_move_once_whenever_they_are_stored(clock, ada, bob):
    for _ in range(3):
        ada.play(ada.start(bob), "draw")
        store_tallies()
        clock.shift(13 * 3600)
        store_tallies(), store_tallies()
    ada.start(bob)
    days = recent_tallies(timezone.now())[-2:]
    assert [(day.matches, day.moves) for day in days] == [(2, 2), (2, 1)]


def test_the_demo_fills_only_an_empty_store_with_sound_matches_and_no_way_in(staff, monkeypatch):
    monkeypatch.setattr(demo, "MATCHES", 24)
    monkeypatch.setattr(
        "cuttle_api.review.management.commands.demo.call_command", lambda *_, **__: None
    )
    call_command("demo")

    call_command("verify")
    assert (Match.objects.count(), Report.objects.count()) == (24, 1)
    assert not any(
        user.has_usable_password() or user.tokens.exists() for user in User.objects.all()
    )
    player = Report.objects.get().reporter
    page = staff("Reviewers").get(f"/admin/accounts/user/{player.id}/change/")
    assert "Never ran out of time" in page.text
    with pytest.raises(CommandError, match="already has players"):
        call_command("demo")
