"""Reading matches, and who may."""

from games.selectors.changes import (
    messages_since,
    revisions_for_users,
    revisions_of,
    tournament_revisions,
    tournament_revisions_for_users,
    with_unread_notices,
)
from games.selectors.log import (
    entries_after,
    first_move_after,
    has_moved,
    no_show_in,
    opening,
    standing_at,
)
from games.selectors.matches import (
    LIVE,
    awaiting,
    challenges_to,
    matches_of,
    open_matches,
    prefetch_rating_changes,
    turns_of,
    unarchived_matches_of,
    with_seats,
)
from games.selectors.people import avoided_by, messages_for, online_among, online_users, player_of
from games.selectors.readers import Reader, invited_match, may_see, visible_match
from games.selectors.tournaments import (
    TAKING_PART,
    follows_tournament,
    tournaments_of,
    tournaments_open_to,
)

__all__ = [
    "LIVE",
    "TAKING_PART",
    "Reader",
    "avoided_by",
    "awaiting",
    "challenges_to",
    "entries_after",
    "first_move_after",
    "follows_tournament",
    "has_moved",
    "invited_match",
    "matches_of",
    "may_see",
    "messages_for",
    "messages_since",
    "no_show_in",
    "online_among",
    "online_users",
    "open_matches",
    "opening",
    "player_of",
    "prefetch_rating_changes",
    "revisions_for_users",
    "revisions_of",
    "standing_at",
    "tournament_revisions",
    "tournament_revisions_for_users",
    "tournaments_of",
    "tournaments_open_to",
    "turns_of",
    "unarchived_matches_of",
    "visible_match",
    "with_seats",
    "with_unread_notices",
]
