import unicodedata

from django.db.models import Case, Q, QuerySet, When
from django.db.models.functions import Lower

from accounts.models import User, UserKind


def users_starting_with(typed: str) -> QuerySet[User]:
    """With a `rank` and a `lowered` username to sort by: usernames, then names, then guests."""
    start = " ".join(unicodedata.normalize("NFC", typed).removeprefix("@").split())
    # SQLite ignores letter case only in ASCII.
    spellings = {start, start.lower(), start.upper(), start.title(), start.capitalize()}
    by_name = Q(*(Q(name__istartswith=each) for each in spellings), _connector=Q.OR)
    by_username = Q(username__istartswith=start)
    found = User.objects.filter(by_username | by_name, is_active=True).annotate(
        rank=Case(When(kind=UserKind.GUEST, then=2), When(by_username, then=0), default=1),
        lowered=Lower("username"),
    )
    return found if start else found.none()
