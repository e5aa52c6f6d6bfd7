"""One mail tells a user all that is still news. It is plain text, and its subject is our own."""

import logging
from smtplib import SMTPException
from uuid import UUID

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db import transaction

from accounts.letters import write_letter
from accounts.models import User
from accounts.services.users import lock_user
from games.models import Delivery, Match, Notice, NoticeKind, SeatStatus, Source, Status
from games.models.notice import SENT_KINDS
from games.notifications.deliveries import begin_attempt, end_attempt
from games.selectors import player_of
from games.services.players import lock_player

logger = logging.getLogger(__name__)

MOST_IN_A_MAIL = 200
# A match gets one line, for the first of these that applies.
_HEADLINES = {
    NoticeKind.MATCH_ENDED: "A match has ended",
    NoticeKind.DEADLINE_NEAR: "Your time is running out",
    NoticeKind.YOUR_TURN: "It is your turn",
    NoticeKind.MATCH_STARTED: "A match has started",
    NoticeKind.CHALLENGE: "You are challenged",
}


def send_mail_for(delivery_id: UUID, attempts: int) -> None:
    first = Delivery.objects.filter(id=delivery_id).select_related("user").first()
    if first is None:
        return
    user, batch = first.user, Delivery.objects.filter(id=delivery_id)
    with transaction.atomic():
        # The user's other notices fall due together, and each has a task.
        lock_user(user)
        if not begin_attempt(batch, attempts):
            return
        if first.notice_id:
            waiting = user.deliveries.filter(
                webhook=None, notice__isnull=False, due_at__isnull=False
            )
            joining = waiting.exclude(id=delivery_id).filter(attempts__lte=attempts)
            ids = list(joining.values_list("id", flat=True)[:MOST_IN_A_MAIL])
            # Each keeps its own back-off, the longest first so that none is counted twice.
            for own_attempts in reversed(range(attempts + 1)):
                begin_attempt(
                    Delivery.objects.filter(id__in=ids, attempts=own_attempts), own_attempts
                )
            batch = Delivery.objects.filter(id__in=[delivery_id, *ids])
    notices = Notice.objects.filter(id__in=batch.values("notice")).select_related("match")
    message = _digest(user, list(notices)) if first.notice_id else write_letter(user, first.kind)
    try:
        result = "sent" if message and message.send() else "no longer needed"
    except (SMTPException, OSError) as error:
        logger.warning("A mail will be tried again: %s", type(error).__name__)
        end_attempt(batch, type(error).__name__, arrived=False)
    else:
        end_attempt(batch, result, arrived=True)


def _digest(user: User, notices: list[Notice]) -> EmailMessage | None:
    muted, by_match = player_of(user).mail_muted, {}
    for kind in reversed(_HEADLINES):
        for notice in notices:
            if notice.kind == kind and kind not in muted and _is_still_news(notice, user):
                by_match[notice.match_id] = (_HEADLINES[kind], notice.match)
    if not (by_match and user.email_verified and user.is_active):
        return None
    news = list(by_match.values())
    unsubscribe = f"{settings.SITE_URL}/account/unsubscribe?token={unsubscribe_token(user)}"
    paragraphs = [f"{headline}: {_described(match, user)}" for headline, match in news]
    return EmailMessage(
        subject=news[0][0] if len(news) == 1 else f"News from {len(news)} of your matches",
        body="\n\n".join([*paragraphs, f"To stop these mails:\n{unsubscribe}\n"]),
        to=[user.email],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )


def _is_still_news(notice: Notice, user: User) -> bool:
    match, seat = notice.match, notice.match.seat_of(user)
    if seat is None:
        return False
    if notice.kind == NoticeKind.CHALLENGE:
        return match.status == Status.WAITING and seat.status == SeatStatus.CHALLENGE
    own_acts = match.moves.filter(seat=seat.number, source=Source.PLAYER)
    if notice.kind == NoticeKind.MATCH_ENDED:
        return not own_acts.filter(version=notice.version).exists()
    has_moved = own_acts.filter(version__gt=notice.version).exclude(notation="").exists()
    if notice.kind == NoticeKind.MATCH_STARTED:
        return not (has_moved or match.has_ended)
    return match.turn_user_id == user.id and not has_moved


def _described(match: Match, user: User) -> str:
    # Usernames, since a display name can be any sentence that a stranger likes.
    others = [seat.user.label for seat in match.seat_list if seat.user and seat.user != user]
    deadline = match.deadline if match.turn_user_id == user.id else None
    return (
        f"{match.ruleset}{' with ' if others else ''}{', '.join(others)}."
        f"{f' Move by {deadline:%d %B, %H:%M} UTC.' if deadline else ''}\n"
        f"{settings.SITE_URL}/match/{match.id}"
    )


def unsubscribe_token(user: User) -> str:
    return signing.Signer(salt="unsubscribe").sign(user.id.hex)


def unsubscriber(token: str) -> User | None:
    try:
        user_id = signing.Signer(salt="unsubscribe").unsign(token)
    except signing.BadSignature:
        return None
    return User.objects.filter(id=user_id).first()


@transaction.atomic
def choose_mail(*, user: User, kinds: list[str]) -> None:
    player = lock_player(user)
    player.mail_muted = [kind for kind in SENT_KINDS if kind not in kinds]
    player.save()
