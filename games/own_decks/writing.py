"""Writes a definition as a deck file, the way that a person would: with no needless field."""

import tomli_w

from games.rules.scuttle.definitions import default_key
from games.rules.scuttle.vocabulary import VERBS
from games.rules.values import Json

_CARD_DEFAULTS = {"count": 1, "doubloons": 0, "text": "", "abilities": []}


def source_of(definition: Json) -> str:
    heading = {field: definition[field] for field in ("name", "description")}
    # One at a time, or short cards would be written inline, unlike those of every other deck.
    cards = (
        f"[[cards]]\n{tomli_w.dumps(_card(card, number))}"
        for number, card in enumerate(definition["cards"], start=1)
    )
    return "\n".join([tomli_w.dumps(_without(heading, {"description": ""})), *cards])


def _card(card: Json, number: int) -> Json:
    fields = {"name": card["name"], **card}
    fields["abilities"] = [
        _without(each, {"whose": VERBS[each["do"]].whose[0], "count": 1})
        for each in fields.pop("abilities")
    ]
    return _without(fields, {**_CARD_DEFAULTS, "key": default_key(card["name"], number)})


def _without(fields: Json, defaults: Json) -> Json:
    return {name: value for name, value in fields.items() if value != defaults.get(name)}
