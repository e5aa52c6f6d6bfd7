"""Opening a deck file, in whichever format its game has."""

from pathlib import Path

from games.rules.interface import DeckFormat
from games.rules.values import InvalidDeck, Json

MAX_FILE_BYTES = 1024 * 1024


def read_deck_file(deck_format: DeckFormat, path: Path) -> Json:
    try:
        if not path.is_file():
            raise InvalidDeck(["There is no such file."])
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InvalidDeck([f"The file can't be read: {error.strerror}."]) from None
    if len(data) > MAX_FILE_BYTES:
        raise InvalidDeck(["A deck file may have 1 MB at most."])
    return deck_format.read(data)
