"""The decks that a new match can choose: the supplied ones, the operator's, and its creator's."""

import logging
import re
from functools import lru_cache
from pathlib import Path
from uuid import UUID

from django.conf import settings

from accounts.models import User
from games.models import OwnDeck
from games.rules.deck_files import read_deck_file
from games.rules.interface import DECK_OPTION, DeckFormat, RuleSet
from games.rules.values import InvalidDeck, InvalidSetup, Json

logger = logging.getLogger(__name__)


def decks_of(ruleset: RuleSet) -> dict[str, Json]:
    """By id. The folder is looked at each time, so that a change needs no restart."""
    if ruleset.deck_format is None:
        return {}
    decks = {ruleset.complete_options({})[DECK_OPTION]: ruleset.deck_format.supplied()}
    for path in sorted(settings.DECKS_FOLDER.glob("*.[tT][oO][mM][lL]")):
        try:
            stat = path.stat()
        except OSError:
            continue
        is_taken = deck_id(path) in decks
        if deck := _usable(ruleset.deck_format, path, is_taken, stat.st_ctime_ns, stat.st_size):
            decks[deck_id(path)] = deck
    # An operator may have used one of these ids before it was supplied.
    others = ruleset.deck_format.also_supplied()
    return decks | {name: deck for name, deck in others.items() if name not in decks}


def own_deck(ruleset: RuleSet, options: Json, owner: User) -> Json | None:
    """The definition of the owner's deck that the options name, if they name one."""
    if ruleset.deck_format is None:
        return None
    try:
        decks = OwnDeck.objects.filter(owner=owner, id=UUID(options[DECK_OPTION]))
    except ValueError:
        return None
    return decks.values_list("definition", flat=True).first()


def chosen_deck(ruleset: RuleSet, options: Json) -> Json | None:
    if ruleset.deck_format is None:
        return None
    decks = decks_of(ruleset)
    if options[DECK_OPTION] not in decks:
        raise InvalidSetup("options", f"The decks of {ruleset.id} are: {', '.join(decks)}.")
    return decks[options[DECK_OPTION]]


def deck_id(path: Path) -> str:
    return "-".join(re.findall(r"[^\W_]+", path.stem.lower()))


@lru_cache(maxsize=1024)
def _usable(deck_format: DeckFormat, path: Path, is_taken: bool, *_stamp: int) -> Json | None:
    """Cached until the file changes, so that a mistake is logged once."""
    try:
        if is_taken or not deck_id(path):
            raise InvalidDeck(["Its name gives no id of its own: rename the file."])
        return read_deck_file(deck_format, path)
    except InvalidDeck as error:
        logger.warning("The deck file %s is left out. %s", path.name, error)
        return None
