from collections import defaultdict
from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from oauth2_provider.models import AccessToken
from oauth2_provider.settings import oauth2_settings


def granted_scopes(user_ids: Collection[UUID]) -> dict[UUID, dict[int, set[str]]]:
    """By user and then by app: the scopes of each token that works, or that can be refreshed."""
    now = timezone.now()
    # The toolkit counts a refresh token's life from the end of its access token's.
    idle_since = now - timedelta(seconds=oauth2_settings.REFRESH_TOKEN_EXPIRE_SECONDS)
    can_refresh = Q(refresh_token__isnull=False, refresh_token__revoked=None)
    tokens = AccessToken.objects.filter(
        Q(expires__gt=now) | (can_refresh & Q(expires__gt=idle_since)),
        user__in=user_ids,
        user__is_active=True,
    )
    granted: dict[UUID, dict[int, set[str]]] = defaultdict(dict)
    for user_id, app_id, scope in tokens.values_list("user", "application", "scope"):
        granted[user_id].setdefault(app_id, set()).update(scope.split())
    return dict(granted)
