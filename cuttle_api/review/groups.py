"""The ready-made groups. Neither may look into a live match: that is granted by name."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.db.models.signals import post_migrate
from django.dispatch import receiver

LOOKING = ["view_match", "view_report", "view_user", "view_auditentry"]
GROUPS = {"Reviewers": LOOKING, "Moderators": [*LOOKING, "moderate", "change_report"]}
RIGHTS = {
    "view_match": "Can see matches and tournaments",
    "view_report": "Can see reports",
    "change_report": "Can work on reports",
    "view_user": "Can see players",
    "view_auditentry": "Can see the audit trail",
    "moderate": "Can act on matches and suspend players",
    "look_into_live_match": "Can see the hands of a live match",
    "view_group": "Can see groups",
    "add_group": "Can add groups",
    "change_group": "Can change groups",
    "delete_group": "Can delete groups",
}
"""By codename, the permissions that a page checks."""


def right_name(codename: str) -> str:
    return RIGHTS.get(codename, f"Can {codename.replace('_', ' ')}")


@receiver(post_migrate, sender=installed.get_app_config("review"))
def create_groups(*, using: str, apps: Any = installed, **_: Any) -> None:
    # Django makes each app's permissions on this same signal, and may not have come to these yet.
    for label in ("accounts", "games", "review"):
        create_permissions(installed.get_app_config(label), verbosity=0, using=using, apps=apps)
    groups, permissions = (
        apps.get_model("auth", name).objects.using(using) for name in ("Group", "Permission")
    )
    # This runs at every start, and must not bring back one that was deleted or renamed.
    if groups.exists():
        return
    for name, codenames in GROUPS.items():
        groups.create(name=name).permissions.set(permissions.filter(codename__in=codenames))
