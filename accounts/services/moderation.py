"""What staff can do to a locked user's names, and how the user is told of any act."""

from accounts import emails
from accounts.models import ModerationNotice, RetiredUsername, User
from accounts.services.users import announce_change
from accounts.signals import email_requested
from accounts.usernames import generate_replacement, retired_digest

Kind = ModerationNotice.Kind


def notify(user: User, kind: Kind, summary: str) -> None:
    if not user.is_deleted:
        user.moderation_notices.create(kind=kind, summary=summary)


def remove_display_name(user: User) -> None:
    user.name = ""
    announce_change(user)
    user.save()
    notify(
        user, Kind.NAME_REMOVED, "A moderator removed your display name. You can choose another."
    )


def replace_username(user: User) -> None:
    RetiredUsername.objects.update_or_create(
        digest=retired_digest(user.username), defaults={"user": user}
    )
    user.username = _free_username()
    # Before the save, for the order of locks, as when a guest claims their account.
    announce_change(user)
    user.save()
    notify(user, Kind.NAME_REMOVED, emails.username_replaced(user))
    email_requested.send(User, user=user, kind=emails.USERNAME_REPLACED)


def _free_username() -> str:
    while True:
        username = generate_replacement()
        if not User.objects.signing_in_as(username).exists():
            return username
