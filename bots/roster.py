"""The built-in bots are user rows, so that seats and the log need no special case for them."""

import uuid
from typing import Any

from django.apps.registry import Apps
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX

from accounts.models import UserKind

DESCRIPTIONS = {
    "random": "Plays any legal move.",
    "easy": "Follows a few rules of thumb.",
    "medium": "Has good instincts, and misjudges close calls.",
    "hard": "Trusts its trained network, with a glance ahead.",
    "expert": "Looks ahead with care, over guesses at the hidden cards.",
}

_NAMESPACE = uuid.UUID("6f1c1a52-8d0b-4f0e-9a37-0c5f6b7e2d14")


def bot_user_id(name: str) -> uuid.UUID:
    """The same on every server, so that a store can be loaded into a newly migrated one."""
    return uuid.uuid5(_NAMESPACE, name)


def create_bot_users(*, apps: Apps, using: str, **_: Any) -> None:
    try:
        users = apps.get_model("accounts", "User").objects.using(using)
    except LookupError:
        return  # The accounts have been migrated away.
    for name in DESCRIPTIONS:
        users.get_or_create(
            id=bot_user_id(name),
            defaults={
                "username": name,
                "kind": UserKind.BUILTIN_BOT,
                "password": UNUSABLE_PASSWORD_PREFIX,
            },
        )
