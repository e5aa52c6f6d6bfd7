"""One mail with all of a user's notices that still apply. It is plain text."""

from django.conf import settings
from django.core.mail import EmailMessage

from accounts.models import User
from games.models import Notice
from games.notifications.news import described, headline, one_for_each_subject, path_to
from games.notifications.unsubscribe import unsubscribe_token
from games.selectors import player_of


def build_digest(user: User, notices: list[Notice]) -> EmailMessage | None:
    news = one_for_each_subject(user, notices, player_of(user).mail_muted)
    if not (news and user.email_verified and user.is_active):
        return None
    unsubscribe = f"{settings.SITE_URL}/account/unsubscribe?token={unsubscribe_token(user)}"
    paragraphs = [
        f"{headline(notice)}: {described(notice, user)}\n{settings.SITE_URL}{path_to(notice, user)}"
        for notice in news
    ]
    return EmailMessage(
        subject=headline(news[0]) if len(news) == 1 else f"News from {len(news)} of your matches",
        body="\n\n".join([*paragraphs, f"To stop these mails:\n{unsubscribe}\n"]),
        to=[user.email],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
