"""What a user's deck may hold. An operator's may hold more, since strangers can't write one."""

from games.rules.scuttle.definitions import size_mistake
from games.rules.scuttle.vocabulary import VERBS
from games.rules.values import Json

MOST_DECKS = 50
MOST_CARDS = 120
MOST_FILE_BYTES = 32 * 1024
MOST_TURNED_OVER = 100
MOST_PERMANENTS = 40
MOST_WORDING_BYTES = 32 * 1024
MOST_KEY_STEPS = 1_000_000


def card_count(definition: Json) -> int:
    return sum(card["count"] for card in definition["cards"])


def file_excesses(data: bytes) -> list[str]:
    """What can be told without parsing it."""
    if len(data) > MOST_FILE_BYTES:
        advice = "Use fewer kinds of card, or shorter texts"
        return [f"The deck: its file may have {MOST_FILE_BYTES // 1024} KB at most. {advice}."]
    # For each key, tomllib walks every part of a dotted name: seconds, in a file made for it.
    dots = data.count(b".")
    if dots * (dots + data.count(b"=")) > MOST_KEY_STEPS:
        return [f"The deck: its file has {dots} full stops, too many to read quickly. Use fewer."]
    return []


def excesses(definition: Json) -> list[str]:
    """A mistake for each limit that it passes. Other mistakes may have left gaps in it."""
    total = card_count(definition)
    mistakes = [size_mistake(total, MOST_CARDS)] if total > MOST_CARDS else []
    for of_one_copy, most, words in (
        (_turned_over, MOST_TURNED_OVER, "its cards turn over {} cards"),
        (_is_permanent, MOST_PERMANENTS, "it has {} permanents"),
        (_wording_bytes, MOST_WORDING_BYTES, "its cards' names and texts take {} bytes"),
    ):
        found = sum(card["count"] * of_one_copy(card) for card in definition["cards"])
        if found > most:
            mistakes.append(
                f"The deck: {words.format(found)}, counting every copy. The limit is {most}."
            )
    return mistakes


def _turned_over(card: Json) -> int:
    return sum(each["count"] for each in card["abilities"] if each.get("do") == "turn over")


def _is_permanent(card: Json) -> int:
    return any(VERBS[each["do"]].lasting for each in card["abilities"] if each)


def _wording_bytes(card: Json) -> int:
    return len(f"{card['name']}{card['text']}".encode())
