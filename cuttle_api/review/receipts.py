"""Makes an act happen once, however often its form is sent."""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from cuttle_api.review.act_models import Receipt

KEPT_FOR = timedelta(days=7)


def once(request: HttpRequest, act: Callable[[], str]) -> str:
    """Runs `act` in a transaction, and returns what it says was done."""
    with transaction.atomic():
        if not request.POST.get("nonce"):
            return act()
        # On PostgreSQL a second insert of this key waits here until the first has committed.
        receipt, is_new = Receipt.objects.get_or_create(key=_key_of(request))
        if not is_new:
            return f"{receipt.outcome} The form was sent more than once, and this was done once."
        receipt.outcome = act()
        receipt.save(update_fields=["outcome"])
        return receipt.outcome


def delete_old_receipts() -> None:
    Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()


def _key_of(request: HttpRequest) -> str:
    """Of all that was sent, since a form that is changed and sent again asks for another act."""
    fields = sorted(item for item in request.POST.items() if item[0] != "csrfmiddlewaretoken")
    sent = json.dumps([str(request.user.pk), request.path, fields])
    return hashlib.sha256(sent.encode()).hexdigest()
