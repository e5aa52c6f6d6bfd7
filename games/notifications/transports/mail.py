import logging
from collections.abc import Iterator
from datetime import datetime
from smtplib import SMTPDataError, SMTPException, SMTPRecipientsRefused, SMTPSenderRefused

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet

from accounts.emails import build_email
from accounts.models import User
from games.models import Delivery, Notice
from games.models.notice import MAILED_KINDS
from games.notifications.digests import build_digest
from games.notifications.transports.base import Result, Transport

logger = logging.getLogger(__name__)


class MailTransport(Transport):
    """Notices wait a little, and go as one digest. Mail about the account goes alone."""

    name = "mail"
    task = "games.send_mail"

    def deliveries_for(self, notices: list[Notice], now: datetime) -> Iterator[Delivery]:
        users = User.objects.filter(
            id__in={notice.user_id for notice in notices}, is_active=True, email_verified=True
        )
        chosen = {
            each[0]: each[1:] for each in users.values_list("id", "email", "player__mail_muted")
        }
        for notice in notices:
            address, muted = chosen.get(notice.user_id, ("", None))
            if address and notice.kind in MAILED_KINDS and notice.kind not in (muted or ()):
                yield self._delivery_of(notice, address=address, due_at=now + settings.MAIL_DELAY)

    def batched_with(self, delivery: Delivery) -> QuerySet[Delivery]:
        if delivery.notice_id is None:
            return super().batched_with(delivery)
        same_user = delivery.user.deliveries.filter(
            transport=self.name, address=delivery.address, notice__isnull=False
        )
        return same_user.exclude(id=delivery.id)

    def send(self, deliveries: list[Delivery]) -> Result:
        message = _message_for(deliveries)
        try:
            return Result("sent" if message and message.send() else "no longer needed", True)
        except (SMTPException, OSError) as error:
            name, is_final = type(error).__name__, _is_permanent(error)
            logger.warning(
                "A mail %s: %s", "was refused" if is_final else "will be tried again", name
            )
            return Result(name, arrived=False, is_final=is_final)


def _message_for(deliveries: list[Delivery]) -> EmailMessage | None:
    first = deliveries[0]
    if first.notice_id is None:
        return build_email(first.user, first.kind, first.address)
    if first.address.lower() != first.user.email.lower():
        return None
    notices = Notice.objects.filter(id__in=[each.notice_id for each in deliveries])
    return build_digest(first.user, list(notices.select_related("match")))


def _is_permanent(error: Exception) -> bool:
    """A 5xx refuses this message for good, except a 53x, which is about our own sign-in."""
    if isinstance(error, SMTPRecipientsRefused):
        codes = [code for code, _ in error.recipients.values()]
    else:
        codes = [error.smtp_code] if isinstance(error, SMTPDataError | SMTPSenderRefused) else []
    return any(code >= 500 and code // 10 != 53 for code in codes)
