from collections.abc import Collection

from accounts.models import Token, User
from cuttle_api.core.access import Scope
from cuttle_api.core.fields import timestamp
from cuttle_api.core.views import Json


def present_user(user: User) -> Json:
    """What anyone may know of a user."""
    return {
        "user_id": str(user.id),
        "username": user.username,
        "name": user.display_name,
        "kind": user.kind,
    }


def present_me(user: User, scopes: Collection[str]) -> Json:
    return {
        **present_user(user),
        "email": (user.email or None) if Scope.ACCOUNT in scopes else None,
        "email_verified": user.email_verified,
        "scopes": list(scopes),
        "created_at": timestamp(user.created_at),
        "moderation_notices": _moderation_notices(user) if Scope.ACCOUNT in scopes else [],
    }


def _moderation_notices(user: User) -> list[Json]:
    return [
        {"id": each.id, "kind": each.kind, "summary": each.summary, "at": timestamp(each.at)}
        for each in user.moderation_notices.order_by("-id")
    ]


def present_token(token: Token) -> Json:
    return {
        "id": str(token.id),
        "name": token.name,
        "scopes": token.scopes,
        "created_at": timestamp(token.created_at),
        "expires_at": timestamp(token.expires_at),
    }
