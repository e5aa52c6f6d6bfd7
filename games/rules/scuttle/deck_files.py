"""Deck files, read as people save them."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from games.rules.interface import DeckFormat
from games.rules.scuttle.definitions import checked_definition
from games.rules.text_files import encoding_of
from games.rules.values import InvalidDeck, Json

_WORD_PROCESSOR_HABITS = {
    "\u201c": " Use straight quotes.",
    "\u00a0": " That line has a no-break space: use a plain one.",
}


def decoded(data: bytes) -> str:
    try:
        return data.decode(encoding_of(data[:4]))
    except UnicodeDecodeError as error:
        # Which legacy code page it is can't be told, and a guess would garble names unseen.
        line = data.count(b"\n", 0, error.start) + 1
        raise InvalidDeck(
            [f"Line {line} is not UTF-8 or UTF-16. Save the file as UTF-8."]
        ) from None


def read_deck(data: bytes) -> Json:
    text = re.sub(r"\r+\n?", "\n", decoded(data)).removesuffix("\x1a")
    # TOML would take [[cards]] and [[Cards]] for two lists.
    text = re.sub(r"^[ \t]*\[\[[\w. ]+\]\]", lambda header: header[0].lower(), text, flags=re.M)
    try:
        return checked_definition(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise InvalidDeck([_explained(str(error), text)]) from None
    except (RecursionError, ValueError):
        raise InvalidDeck(["The file nests too deeply, or has a huge number."]) from None


def _explained(complaint: str, text: str) -> str:
    found = re.search(r"at line (\d+)", complaint)
    lines = text.split("\n")[: int(found[1]) if found else None]
    card = "\n".join(lines).rpartition("[[")[2] if any("[[" in each for each in lines) else ""
    named = re.search(r"""^[ \t]*name[ \t]*=[ \t]*["']([^"\n]{1,60})["']""", card, re.I | re.M)
    place = f"Card {named[1]!r}" if named else "The file"
    advice = "".join(text for sign, text in _WORD_PROCESSOR_HABITS.items() if sign in lines[-1])
    return f"{place}: this is not TOML: {complaint[:200]}.{advice}"


@cache
def _supplied(deck_id: str) -> Json:
    return read_deck(files(__package__).joinpath(f"{deck_id}.toml").read_bytes())


def standard_deck() -> Json:
    return _supplied("standard")


SCUTTLE_DECKS = DeckFormat(
    supplied=standard_deck,
    read=read_deck,
    check=checked_definition,
    also_supplied=lambda: {"high-seas": _supplied("high-seas")},
)
