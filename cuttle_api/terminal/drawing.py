"""Positions as text."""

import os
import sys
from typing import Any

from games.rules.cuttle.cards import pretty
from games.rules.values import Json

_RED, _GOLD, _BOLD, _FAINT = "1;31", "33", "1", "2"


def plain(text: Any) -> str:
    """Names come from other people, and must not steer the terminal."""
    return "".join(each if each.isprintable() else "?" for each in str(text))


def styled(text: str, style: str) -> str:
    is_coloured = os.environ.get("FORCE_COLOR") or (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    )
    return f"\033[{style}m{text}\033[0m" if is_coloured else text


def bold(text: str) -> str:
    return styled(text, _BOLD)


def faint(text: str) -> str:
    return styled(text, _FAINT)


def names_of(match: Json) -> list[str]:
    return [
        plain(seat.get("label") or seat["name"]) + " (bot)" * ("bot" in str(seat.get("kind")))
        for seat in match["seats"]
    ]


def result_line(result: Json | None, names: list[str]) -> str:
    if result is None:
        return "Aborted, with no result."
    winners = " and ".join(names[int(seat)] for seat in result["winners"]) or "the robot"
    ending = "Drawn" if result["draw"] else f"Won by {winners}"
    return f"{ending} ({plain(result['reason'])}){', and annulled' * bool(result['annulled'])}."


def table_lines(state: Json, names: list[str], deck: Json | None) -> list[str]:
    values = {card["key"]: card["doubloons"] for card in deck["cards"]} if deck else {}

    def shown(card: str | Json) -> str:
        if isinstance(card, dict):
            return "+".join(map(shown, [card["card"], *card["jacks"]]))
        if not deck:
            frozen = "(frozen)" * (card in state["frozen"])
            return styled(pretty(card), _RED if card[1] in "DH" else _BOLD) + frozen
        value = values.get(card.rpartition("-")[0])
        return plain(card) + (styled(f"({value})", _GOLD) if value else "")

    def row(label: str, cards: list[Any], hidden: int = 0) -> list[str]:
        listed = " ".join([*map(shown, cards), *[faint("▒▒")] * hidden])
        return [f"  {label:<11}{listed}"] if listed else []

    lines = []
    places = list(zip(names, state["players"], strict=True))
    for name, place in [*places, *([("The robot", state["robot"])] if state.get("robot") else [])]:
        marks = ", Davy Jones" * place.get("davy_jones", False) + ", out" * place.get("out", False)
        lines.append(f"{bold(name)}{marks}: {place['score']} of {place['goal']}")
        held = place.get("hand") or place.get("known", [])
        lines += row("hand", held, place.get("hand_size", 0) - len(held))
        for part in ("row", "points", "royals", "treasures", "permanents"):
            lines += row(part, place.get(part, []))
    lines.append(f"{bold('Deck')}: {state['deck_size']}")
    lines += row("scrap", state.get("scrap", [])) + row("discards", state.get("discard_pile", []))
    lines += row("on top", state.get("deck_top", [])) + row("turned", state["revealed"])
    if (pending := state["pending"]) and pending["card"]:
        lines += row("in play", [pending["card"], *pending.get("counters", [])])
    return lines
