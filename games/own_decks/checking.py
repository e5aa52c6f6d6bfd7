"""Reads what a user sent with the reader of every deck file, and holds it to their limits."""

from typing import NamedTuple

from games.own_decks import limits
from games.own_decks.writing import source_of
from games.rules.scuttle import definitions
from games.rules.scuttle.deck_files import SCUTTLE_DECKS, decoded
from games.rules.values import InvalidDeck, Json


class Checked(NamedTuple):
    mistakes: list[str]
    definition: Json | None = None
    """With any mistake, as much as could be read."""
    source: str = ""


def check_deck(
    *, source: str | None = None, file: bytes | None = None, definition: Json | None = None
) -> Checked:
    """Takes one of the three. A file keeps its own text, comments and all."""
    data = file or (source or "").encode()
    if mistakes := limits.file_excesses(data):
        return Checked(mistakes)
    try:
        read = SCUTTLE_DECKS.read(data) if definition is None else SCUTTLE_DECKS.check(definition)
    except definitions.FaultyDefinition as error:
        return Checked(_with_own_limits(error.mistakes, error.readable), error.readable)
    except InvalidDeck as error:
        return Checked(error.mistakes)
    source = source or (decoded(file) if file else source_of(read))
    return Checked(limits.excesses(read) + limits.file_excesses(source.encode()), read, source)


def _with_own_limits(mistakes: list[str], readable: Json) -> list[str]:
    """The reader's own complaint about the size would name the operator's limit."""
    total = limits.card_count(readable)
    theirs = definitions.size_mistake(total, definitions.MOST_CARDS)
    ours = definitions.size_mistake(total, limits.MOST_CARDS)
    found = [ours if each == theirs else each for each in mistakes]
    return found + [each for each in limits.excesses(readable) if each not in found]
