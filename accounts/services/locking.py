"""Every write for a user locks their row first, so that it can't race their deletion."""

from rest_framework.exceptions import AuthenticationFailed

from accounts.errors import SuspendedToken
from accounts.models import User


def lock_user(user: User) -> User:
    # A plain FOR UPDATE would also hold up whoever inserts a row that points at this user.
    return User.objects.select_for_update(no_key=True).get(id=user.id)


def lock_active_user(user: User, *others: User) -> User:
    """Raises a 401 if they were deleted or suspended after their token was checked.

    `others` are those whom the write also names. All are locked in order of id.
    """
    ids = {user.id, *(other.id for other in others if not other.is_builtin_bot)}
    locked = User.objects.select_for_update(no_key=True).filter(id__in=ids).order_by("id")
    current = {each.id: each for each in locked}.get(user.id)
    if current is None or current.is_deleted:
        raise AuthenticationFailed("This account has been deleted.")
    if current.is_suspended:
        raise SuspendedToken
    return current
