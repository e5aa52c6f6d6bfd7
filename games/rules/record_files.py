"""Reads records as people save them: one or many, as lines or a list, in flat memory."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from games.rules.records import RECORD_FORMAT, RecordError
from games.rules.text_files import encoding_of
from games.rules.values import Json

MOST_CHARACTERS = 8_000_000
"""In one record. The longest game, indented, has about a quarter of that."""

_GAP = re.compile(r"[\s,\ufeff\x1a]*")
_NOTHING = type(None)
_RECORD = {
    "ruleset": str, "ruleset_version": int, "options": dict, "seats": list, "custom_deal": bool,
    "seed": str, "seed_hash": str, "deck": list, "deck_definition": (dict, _NOTHING),
    "moves": list, "result": (dict, _NOTHING), "handicap": (list, _NOTHING),
}  # fmt: skip
_ENTRY = {
    "version": int, "kind": str, "seat": (int, _NOTHING), "move": (str, _NOTHING),
    "details": (dict, _NOTHING),
}  # fmt: skip


def read_records(file: io.BufferedReader) -> Iterator[Json]:
    text = io.TextIOWrapper(file, encoding_of(file.peek(4)[:4]))
    try:
        yield from map(_checked, _values_in(text))
    except UnicodeError:
        raise RecordError("The file is cut short, or is not UTF-8 or UTF-16 text.") from None


def _values_in(text: io.TextIOWrapper) -> Iterator[Any]:
    decoder, held, at, is_in_list, is_read = json.JSONDecoder(), "", 0, False, False
    while True:
        if not is_read and len(held) - at <= MOST_CHARACTERS:
            more = text.read(2 * MOST_CHARACTERS)
            held, at, is_read = held[at:] + more, 0, len(more) < 2 * MOST_CHARACTERS
        gap = _GAP.match(held, at)
        if gap and gap.end() > at:
            at = gap.end()
        elif at == len(held):
            if is_in_list:
                raise RecordError("The file is cut short: its list is never closed.")
            return
        elif held[at] == "[]"[is_in_list]:
            at, is_in_list = at + 1, not is_in_list
        else:
            value, at = _next_value(decoder, held, at)
            yield value


def _next_value(decoder: json.JSONDecoder, held: str, at: int) -> tuple[Any, int]:
    too_large = RecordError(
        f"It is too large: a record has {MOST_CHARACTERS:,} characters at most."
    )
    try:
        value, end = decoder.raw_decode(held, at)
    except json.JSONDecodeError as error:
        is_at_the_end = re.fullmatch(r"[^\]}]{0,6}\s*", held[error.pos :])
        is_cut = error.msg.startswith("Unterminated") or is_at_the_end
        if is_cut and len(held) - at > MOST_CHARACTERS:
            raise too_large from None
        line = held.count("\n", at, error.pos) + 1
        cause = (
            "It is cut short." if is_cut else f"It is not JSON, at its line {line}: {error.msg}."
        )
        raise RecordError(cause) from None
    except (RecursionError, ValueError):
        raise RecordError("It nests too deeply, or has a huge number.") from None
    if end - at > MOST_CHARACTERS:
        raise too_large
    return value, end


def _checked(record: Any) -> Json:
    if not isinstance(record, dict) or type(record.get("format")) is not int:
        raise RecordError("It is not a match's record: it has no whole number for `format`.")
    if not 1 <= record["format"] <= RECORD_FORMAT:
        known = f"this version reads up to {RECORD_FORMAT}. Upgrade to read a newer one."
        raise RecordError(f"Its format is {record['format']}, and {known}")
    _check_fields(record, _RECORD, "It")
    for number, entry in enumerate(record["moves"], start=1):
        _check_fields(entry, _ENTRY, f"Log entry {number}")
        if not all(
            type(each) is int and 0 <= each < 2**31 for each in (entry["details"] or {}).values()
        ):
            raise RecordError(f"Log entry {number} has details that are not whole numbers.")
    for seat in record["seats"]:
        _check_fields(seat, {"name": (str, _NOTHING)}, "A seat")
    if not (record["seed"].isascii() and all(isinstance(card, str) for card in record["deck"])):
        raise RecordError("Its seed or its deck is not plain text.")
    return record


def _check_fields(part: Any, types: dict[str, Any], place: str) -> None:
    for name, kind in types.items():
        # Some tools leave out whatever is null.
        if not isinstance(part, dict) or not isinstance(part.setdefault(name, None), kind):
            raise RecordError(f"{place} lacks {name!r}, or has the wrong type there.")
