"""Which usernames may be chosen."""

import hashlib
import re
import secrets

from django.core.exceptions import ValidationError

MAX_LENGTH = 30
BUILTIN_BOTS = ("random", "easy", "medium", "hard", "expert")
GUEST_PREFIX = "guest-"
DELETED_PREFIX = "deleted-"

# ASCII alone, so that nobody can pose as another with look-alike letters.
_WELL_FORMED = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_.-]{{1,{MAX_LENGTH - 1}}}")


def validate_username(username: str) -> None:
    if not _WELL_FORMED.fullmatch(username):
        raise ValidationError(
            f"A username has 2 to {MAX_LENGTH} ASCII letters, digits, dots, dashes or "
            "underscores, and starts with a letter or a digit.",
            code="invalid",
        )
    lowered = username.lower()
    if lowered in BUILTIN_BOTS or lowered.startswith((GUEST_PREFIX, DELETED_PREFIX)):
        raise ValidationError("That username is reserved.", code="username_taken")


def generate_username(prefix: str) -> str:
    return prefix + secrets.token_hex(6)


def generate_replacement() -> str:
    """For a username that a moderator removes. It is short enough to be a seat's label."""
    return f"player-{secrets.token_hex(4)}"


def retired_digest(username: str) -> str:
    lowered = username.removeprefix("@").lower()
    return hashlib.sha256(lowered.encode(errors="replace")).hexdigest()
