"""What a user's deck may hold. An operator's may hold more, since strangers can't write one."""

from games.rules.scuttle.definitions import size_mistake
from games.rules.values import Json

MOST_DECKS = 50
MOST_CARDS = 200
MOST_FILE_BYTES = 32 * 1024
MOST_TURNED_OVER = 100

FILE_TOO_LARGE = (
    f"The deck: its file may have {MOST_FILE_BYTES // 1024} KB at most. "
    "Use fewer kinds of card, or shorter texts."
)


def card_count(definition: Json) -> int:
    return sum(card["count"] for card in definition["cards"])


def excesses(definition: Json) -> list[str]:
    """A mistake for each limit that it passes. Other mistakes may have left gaps in it."""
    mistakes = []
    if (total := card_count(definition)) > MOST_CARDS:
        mistakes.append(size_mistake(total, MOST_CARDS))
    turned_over = sum(
        card["count"] * ability["count"]
        for card in definition["cards"]
        for ability in card["abilities"]
        if ability.get("do") == "turn over"
    )
    if turned_over > MOST_TURNED_OVER:
        mistakes.append(
            f"The deck: its cards turn over {turned_over} cards between them, counting every "
            f"copy, and may turn over {MOST_TURNED_OVER}."
        )
    return mistakes
