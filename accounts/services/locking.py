"""Every write for a user locks their row first, so that it can't race their deletion."""

from collections.abc import Iterable
from uuid import UUID

from rest_framework.exceptions import AuthenticationFailed

from accounts.errors import SuspendedToken
from accounts.models import User


def lock_user(user: User) -> User:
    # A plain FOR UPDATE would also hold up whoever inserts a row that points at this user.
    return User.objects.select_for_update(no_key=True).get(id=user.id)


def lock_users(users: Iterable[User]) -> dict[UUID, User]:
    """In order of id, as everywhere that locks several. Returns them as they now stand."""
    rows = User.objects.select_for_update(no_key=True).filter(id__in={user.id for user in users})
    return {each.id: each for each in rows.order_by("id")}


def lock_active_user(user: User, *others: User) -> User:
    """Raises a 401 if they were deleted or suspended after their token was checked.

    `others` are those whom the write also names. All are locked in order of id.
    """
    people = (other for other in others if not other.is_builtin_bot)
    current = lock_users([user, *people]).get(user.id)
    if current is None or current.is_deleted:
        raise AuthenticationFailed("This account has been deleted.")
    if current.is_suspended:
        raise SuspendedToken
    return current
