"""A user's choices: their webhooks and browsers, and what is sent to them."""

import secrets
from base64 import b64encode

from django.db import transaction
from oauth2_provider.models import Application
from py_vapid import VapidException
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core.access import Grant
from cuttle_api.core.errors import BadField
from games.errors import TooManyWebhooks
from games.models import PushSubscription, Webhook
from games.models.notice import DEFAULT_WEBHOOK_KINDS, MAILED_KINDS, SENT_KINDS
from games.notifications import http_client, web_push
from games.services.players import lock_player

MAX_WEBHOOKS = 10
MAX_APP_WEBHOOKS = 3
"""Each can keep a worker busy, so they are fewer than the workers."""
MAX_PUSH_SUBSCRIPTIONS = 20
SECRET_PREFIX = "whsec_"


@transaction.atomic
def add_webhook(
    *,
    user: User,
    url: str,
    kinds: list[str] = DEFAULT_WEBHOOK_KINDS,
    app: Application | None = None,
) -> Webhook:
    try:
        http_client.checked_url(url)
    except http_client.Unreachable as error:
        raise BadField("url", str(error)) from None
    who, most = ("An app", MAX_APP_WEBHOOKS) if app else ("You", MAX_WEBHOOKS)
    if lock_active_user(user).webhooks.filter(app=app).count() >= most:
        raise TooManyWebhooks(f"{who} can have {most} webhooks at most.")
    secret = SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()
    return Webhook.objects.create(
        user=user, app=app, url=url, kinds=sorted(set(kinds)), secret=secret
    )


@transaction.atomic
def change_webhook(
    webhook: Webhook, *, active: bool | None = None, kinds: list[str] | None = None
) -> None:
    if kinds is not None:
        webhook.kinds = sorted(set(kinds))
    if active is not None:
        webhook.active, webhook.failing_since = active, None if active else webhook.failing_since
    changed = {name: getattr(webhook, name) for name in ("kinds", "active", "failing_since")}
    Webhook.objects.filter(id=webhook.id).update(**changed)
    if not webhook.active:
        webhook.deliveries.filter(due_at__isnull=False).update(due_at=None)


@transaction.atomic
def choose_kinds(
    *, user: User, email: list[str] | None = None, push: list[str] | None = None
) -> None:
    player = lock_player(user, even_suspended=True)
    if email is not None:
        player.mail_muted = [kind for kind in MAILED_KINDS if kind not in email]
    if push is not None:
        player.push_muted = [kind for kind in SENT_KINDS if kind not in push]
    player.save()


@transaction.atomic
def subscribe(*, grant: Grant, endpoint: str, keys: dict[str, str]) -> PushSubscription:
    """A browser has one subscription, so it goes to whoever signed in there last."""
    try:
        http_client.checked_url(endpoint)
        web_push.authorization_for(endpoint)
    except http_client.Unreachable as error:
        raise BadField("endpoint", str(error)) from None
    except VapidException:
        raise BadField("endpoint", "A push service needs a name or an IPv4 address.") from None
    user = lock_active_user(grant.user)
    token = user.tokens.select_for_update().filter(digest=grant.digest).first()
    if token is None:
        raise AuthenticationFailed("This token has been revoked.")
    subscription, _ = PushSubscription.objects.update_or_create(
        endpoint=endpoint, defaults={"user": user, "token": token, **keys}
    )
    # Browsers drop subscriptions without a word, so the oldest make room.
    others = user.push_subscriptions.exclude(id=subscription.id).order_by("-created_at")
    for old in others[MAX_PUSH_SUBSCRIPTIONS - 1 :]:
        old.delete()
    return subscription
