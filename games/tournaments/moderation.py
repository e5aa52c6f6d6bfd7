"""Takes offensive text out of tournaments. The caller holds the transaction."""

from uuid import UUID

from django.db.models import Q

from accounts.models import User
from accounts.services.locking import lock_user
from accounts.services.moderation import Kind, notify
from games.errors import NothingToDo
from games.models import Tournament
from games.tournaments.revisions import lock_tournament, save_tournament

REMOVED_TITLE = "Title removed by a moderator"


def remove_title(tournament_id: UUID) -> None:
    tournament = lock_tournament(tournament_id)
    if tournament.name == REMOVED_TITLE:
        raise NothingToDo("Its title has already been removed.")
    tournament.name = REMOVED_TITLE
    save_tournament(tournament)
    summary = (
        f"A moderator removed the title of the {tournament.get_format_display()} tournament that "
        f"you created on {tournament.created_at:%d %B}. Nothing else about it has changed."
    )
    notify(lock_user(tournament.organiser), Kind.TITLE_REMOVED, summary)


def bump_tournaments_of(user: User) -> None:
    """Has open pages load the user's names again. Call it before the user is locked."""
    theirs = Q(organiser=user) | Q(id__in=user.entries.values("tournament"))
    unfinished = Tournament.objects.filter(theirs, ended_at=None).order_by("id")
    for tournament_id in list(unfinished.values_list("id", flat=True)):
        save_tournament(lock_tournament(tournament_id))
