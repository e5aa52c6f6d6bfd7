from datetime import timedelta

from celery import shared_task
from django.contrib.sessions.models import Session
from django.utils import timezone
from oauth2_provider.models import clear_expired

from accounts.models import EmailChange, SignUpCode, Token
from accounts.oauth.device.grants import delete_expired_grants
from cuttle_api.core.locks import delete_in_batches

EXPIRED_KEPT_FOR = timedelta(days=30)
"""So that a clock which runs fast for a while destroys nothing."""


@shared_task(name="accounts.tidy")
def delete_expired() -> None:
    now = timezone.now()
    delete_in_batches(Session.objects.filter(expire_date__lt=now))
    for model in (Token, SignUpCode, EmailChange):
        delete_in_batches(model.objects.filter(expires_at__lt=now - EXPIRED_KEPT_FOR))
    clear_expired()
    delete_expired_grants()
