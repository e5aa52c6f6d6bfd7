"""Checks a deck's definition, and writes it out in the one form that a match stores."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from games.rules.scuttle.vocabulary import ALL, LARGEST_CHANGE, MOST_AT_ONCE, PICTURES, VERBS, WHAT
from games.rules.values import CardMistake, InvalidDeck, Json

FEWEST_CARDS, MOST_CARDS = 24, 500
MOST_ABILITIES = 5
MOST_DOUBLOONS = 99
MOST_MISTAKES = 50
LONGEST_NAME, LONGEST_TEXT, LONGEST_DESCRIPTION = 60, 300, 500

_REQUIRED = object()


class FaultyDefinition(InvalidDeck):
    """`readable` is what could be read, for an editor. An ability at fault is empty there."""

    def __init__(self, mistakes: list[str], readable: Json) -> None:
        super().__init__(mistakes)
        self.readable = readable


def checked_definition(written: Json) -> Json:
    """Raises `InvalidDeck` with every mistake found."""
    mistakes: list[str] = []
    deck = _Part(written, "The deck", mistakes, ("name", "description", "cards"))
    listed = deck.parts("cards", MOST_CARDS)
    definition: Json = {
        "name": deck.text("name", LONGEST_NAME, "Unnamed"),
        "description": deck.text("description", LONGEST_DESCRIPTION, ""),
        "cards": [_card(card, number, mistakes) for number, card in enumerate(listed, start=1)],
    }
    cards = definition["cards"]
    for key, times in Counter(card["key"] for card in cards).items():
        if times > 1:
            sharing = [index for index, card in enumerate(cards) if card["key"] == key]
            names = " and ".join(repr(cards[index]["name"]) for index in sharing)
            text = f"Cards {names} share the key {key!r}: rename one, or give it a key."
            mistakes.append(CardMistake(text, sharing[-1]))
    total = sum(card["count"] for card in cards)
    if total > MOST_CARDS or (total < FEWEST_CARDS and not mistakes):
        mistakes.append(size_mistake(total, MOST_CARDS))
    if not mistakes and not any(card["doubloons"] for card in cards):
        deck.note("no card has doubloons, so nobody could win")
    if mistakes:
        raise FaultyDefinition(mistakes[:MOST_MISTAKES], definition)
    return definition


def size_mistake(total: int, most: int) -> str:
    return f"The deck: it has {total} cards, and may have {FEWEST_CARDS} to {most}."


def default_key(name: str, number: int) -> str:
    """Of the card at this place in its deck, from 1."""
    return _key_of(name) or f"card{number}"


def _card(written: Json, number: int, mistakes: list[str]) -> Json:
    called = next((name for field, name in written.items() if _plain(field) == "name"), None)
    place = f"Card {called[:60]!r}" if isinstance(called, str) else f"Card {number}"
    found_before = len(mistakes)
    part = _Part(written, place, mistakes, _CARD_FIELDS)
    name = part.text("name", LONGEST_NAME)
    card: Json = {
        "key": default_key(part.text("key", LONGEST_NAME, name), number),
        "name": name,
        "count": part.number("count", 1, MOST_CARDS, 1),
        "doubloons": part.number("doubloons", 0, MOST_DOUBLOONS, 0),
        "text": part.text("text", LONGEST_TEXT, ""),
        "abilities": [
            _ability(_Part(ability, f"{place}, ability {index}", mistakes, _ABILITY_FIELDS))
            for index, ability in enumerate(part.parts("abilities", MOST_ABILITIES), start=1)
        ],
    }
    if part.fields.get("abilities") and not card["abilities"]:
        card["abilities"] = [{}]  # The list itself is at fault.
    # Only where it is given, so that a deck without pictures keeps its digest.
    if "picture" in part.fields:
        card["picture"] = part.word("picture", PICTURES)
    if card["key"] == "seat":
        part.note("the key 'seat' is taken by `choose seat-2`: give it another key")
    if len(mistakes) == found_before and not (card["doubloons"] or card["abilities"]):
        part.note("it has neither doubloons nor abilities")
    mistakes[found_before:] = [CardMistake(each, number - 1) for each in mistakes[found_before:]]
    return card


_CARD_FIELDS = ("name", "key", "count", "doubloons", "text", "picture", "abilities")
_ABILITY_FIELDS = ("do", "what", "whose", "count", "by")


def _ability(part: "_Part") -> Json:
    do = part.word("do", VERBS)
    if do not in VERBS:
        return {}
    verb = VERBS[do]
    for field in sorted(set(part.fields) - {"do", "whose", *verb.details}):
        part.note(f"{do!r} takes no {field!r}")
    ability: Json = {"do": do, "whose": part.word("whose", verb.whose, verb.whose[0])}
    if "what" in verb.details:
        ability["what"] = part.word("what", WHAT)
    if "by" in verb.details:
        ability["by"] = part.number("by", -LARGEST_CHANGE, LARGEST_CHANGE)
    if verb.takes_all and isinstance(part.fields.get("count"), str):
        ability["count"] = part.word("count", [ALL])
    elif "count" in verb.details:
        ability["count"] = part.number("count", 1, MOST_AT_ONCE, 1)
    return ability if part.is_sound else {}


class _Part:
    """A table of the file. A field at fault is noted, and reads as something harmless."""

    def __init__(self, written: Json, place: str, mistakes: list[str], known: Collection[str]):
        self._place, self._mistakes = place, mistakes
        self.is_sound = True
        self.fields: Json = {}
        for field, value in written.items():
            if _plain(field) in self.fields:
                self.note(f"{_plain(field)!r} is given twice")
            elif _plain(field) in known:
                self.fields[_plain(field)] = value
            else:
                self._unknown("a field", field, known)

    def note(self, cause: str) -> None:
        self.is_sound = False
        self._mistakes.append(f"{self._place}: {cause}{'' if cause.endswith('?') else '.'}")

    def text(self, field: str, longest: int, default: Any = _REQUIRED) -> str:
        value = self._value(field, default)
        if isinstance(value, str):
            text = " ".join(unicodedata.normalize("NFC", value).split())
            if len(text) > longest or any(map(_is_control, text)):
                self.note(f"{field!r} may have {longest} characters, and no control characters")
            elif not text and default is _REQUIRED:
                self.note(f"{field!r} is empty")
            else:
                return text
            return ""
        if value is not _REQUIRED:
            self.note(f"{field!r} must be text in quotes")
        return ""

    def number(self, field: str, lowest: int, highest: int, default: Any = _REQUIRED) -> int:
        value = self._value(field, default)
        if type(value) is int and lowest <= value <= highest:
            return value
        if value is not _REQUIRED:
            self.note(
                f"{field!r} must be a whole number from {lowest} to {highest}, with no quotes"
            )
        return 0

    def word(self, field: str, known: Collection[str], default: Any = _REQUIRED) -> str:
        value = self._value(field, default)
        if isinstance(value, str):
            for word in known:
                if _plain(value) in (_plain(word), f"{word}s"):
                    return word
            self._unknown(f"a value of {field!r}", value, known)
        elif value is not _REQUIRED:
            self.note(f"{field!r} must be one of: {', '.join(known)}")
        return ""

    def parts(self, field: str, most: int) -> list[Json]:
        value = self._value(field, [])
        listed = [value] if isinstance(value, dict) else value
        if not isinstance(listed, list) or not all(isinstance(each, dict) for each in listed):
            self.note(f"{field!r} must be a list of tables")
        elif len(listed) > most:
            self.note(f"it may have {most} {field} at most")
        else:
            return listed
        return []

    def _value(self, field: str, default: Any) -> Any:
        if field not in self.fields and default is _REQUIRED:
            self.note(f"{field!r} is missing")
        return self.fields.get(field, default)

    def _unknown(self, what: str, word: str, known: Collection[str]) -> None:
        self.is_sound = False
        if len(self._mistakes) < MOST_MISTAKES:
            close = get_close_matches(_plain(word[:40]), list(known), n=1)
            advice = f"Did you mean {close[0]!r}?" if close else f"Use one of: {', '.join(known)}"
            self.note(f"{word[:40]!r} is not {what}. {advice}")


def _is_control(character: str) -> bool:
    overrides_direction = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return overrides_direction or unicodedata.category(character) in ("Cc", "Cs")


def _plain(word: str) -> str:
    return " ".join(word.lower().replace("_", " ").replace("-", " ").split())


def _key_of(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))[:60].rstrip("-")
