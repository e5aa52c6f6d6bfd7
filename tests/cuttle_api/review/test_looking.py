import re

import pytest

from bots.analysis import compute_analysis
from cuttle_api.review.models import AuditEntry
from games.models import Match, Report
from games.orders.services import carry_out_order
from tests.support.clients import ok

ADAS = {"AC", "4C", "5C", "TC", "KC", "TH", "KS"}
BOBS = {"3D", "6D", "9D", "JD", "QD"}


def cards_in(response):
    assert response.status_code == 200
    return set(re.findall(r"\b[2-9ATJQK][CDHS]\b", response.text))


@pytest.mark.parametrize("role", ["Reviewers", "Moderators", "inspector", "superuser"])
def test_a_live_match_opens_as_a_spectator_sees_it_and_has_no_record(staff, match, role):
    client = staff(role)
    assert cards_in(client.get(match["page"])) == set()
    assert client.get(f"/admin/games/match/{match['id']}/record/").status_code == 403
    assert not AuditEntry.objects.exists()


@pytest.mark.parametrize("role", ["Reviewers", "Moderators"])
@pytest.mark.parametrize("viewpoint", ["0", "all"])
def test_a_live_hand_needs_its_own_permission(staff, match, role, viewpoint):
    assert staff(role).get(match["page"], {"as": viewpoint}).status_code == 403


@pytest.mark.parametrize(("viewpoint", "cards"), [("0", ADAS), ("1", BOBS), ("all", ADAS | BOBS)])
def test_each_look_is_audited_and_shows_neither_deck_nor_seed(staff, match, viewpoint, cards):
    page = staff("inspector").get(match["page"], {"as": viewpoint})
    assert cards_in(page) == cards
    assert Match.objects.get().seed not in page.text
    assert [(each.action, str(each.actor)) for each in AuditEntry.objects.all()] == [
        ("look", "inspector")
    ]


def test_a_superuser_cannot_look_into_their_own_match_even_when_it_is_over(staff, ada, match):
    client = staff("superuser", "bob")
    for _ in ("live", "finished"):
        assert cards_in(client.get(match["page"])) == set()
        assert client.get(match["page"], {"as": "0"}).status_code == 403
        assert client.get(f"/admin/games/match/{match['id']}/record/").status_code == 403
        ada.act(match, "resign")


def test_a_finished_match_shows_all_hands_orders_the_expert_and_its_record(staff, ada, bob, match):
    ok(bob.put("/me/orders", orders={"resolve_without_two": True}))
    bob.play(match, "points 9D")
    ada.play(match, "oneoff AC")
    carry_out_order(match["id"])
    client = staff("Reviewers")
    assert "standing order" not in client.get(match["page"]).text
    ok(ada.act(match, "resign"))
    assert "being computed" in client.get(match["page"]).text
    compute_analysis(match["id"], 0)

    page = client.get(match["page"])

    assert cards_in(page) == ADAS | BOBS
    assert "standing order" in page.text
    assert re.findall(r"\d of (\d) \(", page.text) == ["2", "1"]
    record = client.get(f"/admin/games/match/{match['id']}/record/").json()
    assert record == ok(ada.get(f"/matches/{match['id']}/record"))


@pytest.mark.parametrize(
    "damage", [{"snapshot": {"state": 5}}, {"seed": "0"}, {"ruleset": "gone"}, {"options": [1]}]
)
def test_a_damaged_match_says_so_everywhere_and_breaks_nothing(staff, ada, match, damage):
    client, base = staff("superuser"), f"/admin/games/match/{match['id']}"
    assert "agree with it" in client.post(f"{base}/verify/", follow=True).text
    ok(ada.act(match, "resign"))
    Match.objects.update(**damage)

    assert "This match is damaged" in client.get(match["page"]).text
    assert "does not verify" in client.post(f"{base}/verify/", follow=True).text
    for path in ("/admin/", "/admin/games/match/", f"{base}/record/"):
        assert client.get(path, follow=True).status_code == 200
    assert client.post(f"{base}/act/", {"action": "annul", "reason": "x"}).status_code == 302


@pytest.mark.parametrize(
    "query",
    [
        "games/match/?seed__gt=8",
        "games/match/?snapshot__state__deck__0=KH",
        "games/match/?arranged_deck__icontains=KH",
        "games/match/?invite_code__startswith=a",
        "games/match/?order_due_at__isnull=True",
        "games/match/?moves__events__icontains=KS",
        "games/report/?match__seed__gt=8",
        "review/auditentry/?match__seed__gt=8",
        "accounts/user/?password__startswith=md5",
        "accounts/user/?email__startswith=a",
        "auth/group/?user__password__startswith=md5",
    ],
)
def test_no_list_can_be_filtered_by_a_secret(staff, match, query):
    assert staff("superuser").get(f"/admin/{query}").status_code == 400


def test_a_live_plan_shows_only_with_its_planners_hand(staff, ada, match):
    lines = [[{"if": "draw", "play": "points 7H"}]]
    ok(ada.put(f"/matches/{match['id']}/plan", version=1, lines=lines))
    client = staff("inspector")
    pages = [client.get(match["page"], {"as": each}) for each in ("spectator", "1", "0", "all")]
    assert ["7H" in cards_in(page) for page in pages] == [False, False, True, True]


def test_messages_reach_staff_only_through_a_players_report(staff, ada, bob, match):
    ok(bob.act(match, "messages", text="<script>rude</script>"), 201)
    client, flag = staff("Moderators"), Report.objects.create(match_id=match["id"], reason="Odd")
    report = ok(ada.act(match, "reports", reason="Rude"), 201)
    pages = [match["page"], *(f"/admin/games/report/{n}/change/" for n in (flag.id, report["id"]))]
    shown = ["&lt;script&gt;rude" in client.get(page).text for page in pages]
    assert shown == [False, False, True]
