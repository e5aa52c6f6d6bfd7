import pytest
from django.contrib.auth.models import Group, Permission
from django.core.exceptions import PermissionDenied
from django.core.management import call_command

from accounts.models import User
from cuttle_api.review import player_actions
from cuttle_api.review.audit_wording import action_of, actor_of, details_of
from cuttle_api.review.groups import create_groups
from cuttle_api.review.models import AuditEntry
from tests.support.clients import ok

GROUPS = "/admin/auth/group"


def trail():
    entries = AuditEntry.objects.order_by("id")
    return [
        (action_of(each), each.player and str(each.player), details_of(each)) for each in entries
    ]


def ids(*codenames):
    return [Permission.objects.get(codename=each).id for each in codenames]


def page_of(username):
    return f"/admin/accounts/user/{User.objects.get(username=username).id}/change/"


def test_every_change_of_a_group_or_a_player_is_audited_in_words(staff, ada):
    root = staff("superuser")
    root.post(f"{GROUPS}/add/", {"name": "Night", "permissions": ids("view_report")})
    group = Group.objects.get(name="Night")
    for _ in range(2):
        root.post(f"{GROUPS}/{group.id}/change/", {"name": "Day", "permissions": ids("view_user")})
    own = ids("look_into_live_match")
    root.post(page_of("ada"), {"is_staff": "on", "groups": [group.id], "user_permissions": own})
    assert "lose its rights: ada" in root.get(f"{GROUPS}/{group.id}/delete/").text
    root.post(f"{GROUPS}/{group.id}/delete/", {"post": "yes"})
    ok(ada.delete("/me"), 204)

    gone = User.objects.get(id=ada.user["user_id"]).username
    assert trail() == [
        ("Added a group", None, "“Night”. Gained “Can see reports”."),
        (
            "Changed a group",
            None,
            "“Day”. Renamed from “Night”. Gained “Can see players”. Lost “Can see reports”.",
        ),
        (
            "Changed rights",
            gone,
            "Made staff. Added to “Day”. Gained “Can see the hands of a live match”.",
        ),
        ("Deleted a group", None, "“Day”. It gave “Can see players”."),
        ("Changed rights", gone, "Removed from “Day”, as that group was deleted."),
        ("Changed rights", gone, "No longer staff: they deleted their account."),
    ]


def test_a_bulk_delete_is_audited_whole_and_a_restart_does_not_undo_it(staff):
    root, doomed = staff("superuser"), list(Group.objects.order_by("id"))
    doomed[0].permissions.set(Permission.objects.all())
    Group.objects.create(name="Kept")
    selected = [each.id for each in doomed]
    root.post(f"{GROUPS}/", {"action": "delete_selected", "_selected_action": selected, "post": 1})
    create_groups(using="default")

    [(_, _, first), (_, _, second)] = trail()
    assert (first.count("“Can "), second[:12]) == (
        len({each.codename for each in Permission.objects.all()}),
        "“Moderators”",
    )
    assert list(Group.objects.values_list("name", flat=True)) == ["Kept"]


def test_createsuperuser_is_audited(db, monkeypatch):
    command = "cuttle_api.review.management.commands.createsuperuser"
    monkeypatch.setattr(f"{command}.call_command", lambda *_, **__: None)
    call_command("createsuperuser", "--noinput", username="root", email="root@example.org")
    assert trail() == [("Changed rights", "root", "Made a superuser.")]
    assert actor_of(AuditEntry.objects.get()) == "The command line"


@pytest.mark.parametrize("other", [{"is_staff": False}, {"is_active": False}, {"password": "!"}])
def test_the_last_working_superuser_stays(staff, other):
    root, _ = staff("superuser"), staff("superuser", "other")
    earlier, last = (User.objects.get(username=name) for name in ("other", "superuser"))
    User.objects.filter(username="other").update(**other)

    assert "last superuser" in root.post(page_of("superuser"), {}).text
    with pytest.raises(PermissionDenied, match="last superuser"):
        player_actions.suspend(staff=earlier, player=last, suspended=True, reason="A race")

    assert (root.get("/admin/").status_code, trail()) == (200, [])
    staff("superuser", "third")
    root.post(page_of("superuser"), {})
    assert trail() == [("Changed rights", "superuser", "No longer staff.")]


@pytest.mark.parametrize(
    ("action", "stored", "shown"),
    [
        ("report", "in_review", "In review"),
        ("add_time", "5 minutes for seat 1", "5 minutes for bob"),
        (
            "grant",
            "Day: {'name': \"Ada's\", 'permissions': []}",
            "The group “Day”. Named “Ada's”. Rights set to: nothing.",
        ),
        (
            "grant",
            "Day: {'permissions': ['view_user', 'add_token', 'view_m",
            "The group “Day”. Rights set to: Can see players; Can add token. "
            "The rest was not recorded.",
        ),
    ],
)
def test_old_entries_are_worded_when_shown(match, action, stored, shown):
    assert details_of(AuditEntry(action=action, details=stored, match_id=match["id"])) == shown
