"""Strict serializer fields. DRF's own would take `true` for 1, and 5 for "5"."""

import unicodedata
from collections.abc import Iterable
from copy import copy
from datetime import datetime
from typing import Any, overload

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cuttle_api.core.names import is_blank

Serializer = serializers.Serializer[Any]

MAX_NAME_LENGTH = 60

_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


# For input that comes often, and nests nothing. DRF would build each field anew.
# No docstring: each subclass would show it in the API's schema.
class FlatSerializer(Serializer):
    def get_fields(self) -> dict[str, "serializers.Field[Any, Any, Any, Any]"]:
        return {name: copy(field) for name, field in self._declared_fields.items()}


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Name(Text):
    """One line that other people will read."""

    default_error_messages = {"control": "A name can't hold control characters."}

    def __init__(self, required: bool = False) -> None:
        super().__init__(required=required, allow_blank=not required, max_length=MAX_NAME_LENGTH)

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        for character in name:
            breaks_line = unicodedata.category(character) in ("Cc", "Zl", "Zp")
            if breaks_line or character in _DIRECTION_OVERRIDES:
                raise serializers.ValidationError(self.error_messages["control"])
        return "" if is_blank(name) else name


class Prose(Text):
    """Lines that other people will read."""

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        # A terminal that prints it would obey them.
        if any(unicodedata.category(each) == "Cc" and each not in "\t\r\n" for each in text):
            raise serializers.ValidationError("This text can't hold control characters.")
        return text


class WholeNumber(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, bool) or not isinstance(data, int | float):
            self.fail("invalid")
        return super().to_internal_value(data)


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid", input=data)
        return data


def open_values(values: Iterable[str]) -> dict[str, Any]:
    """Not an enum, so that a new value breaks no generated client."""
    return {"type": "string", "x-extensible-enum": list(values)}


def open_string(values: Iterable[str], note: str = "", **arguments: Any) -> serializers.CharField:
    schema = open_values(values)

    # A class, since DRF builds a serializer's fields anew from their classes.
    @extend_schema_field(schema)
    class OpenString(serializers.CharField):
        pass

    today = f"Today: {', '.join(schema['x-extensible-enum'])}."
    return OpenString(help_text=f"{note} {today}".lstrip(), **arguments)


@overload
def timestamp(moment: datetime) -> str: ...
@overload
def timestamp(moment: datetime | None) -> str | None: ...
def timestamp(moment: datetime | None) -> str | None:
    if moment is None:
        return None
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
