from rest_framework.exceptions import NotFound

from cuttle_api.core.errors import Conflict
from games.own_decks.limits import MOST_DECKS


class NoSuchDeck(NotFound):
    """Also for another's deck, so that its id can't be probed."""

    default_detail = "You have no such deck."


class TooManyDecks(Conflict):
    default_code = "too_many_decks"
    default_detail = f"You may have {MOST_DECKS} decks. Delete one first."
