"""Bodies are JSON objects that every later layer, the database included, can hold."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from typing import IO, Any

from rest_framework.exceptions import ParseError, UnsupportedMediaType
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

MAX_DEPTH = 10
MAX_NUMBER = 2**53

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_TOO_DEEP = f"JSON may nest {MAX_DEPTH} deep at most."


class StrictJsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            body = json.loads(stream.read().decode("utf-8-sig"))
        except RecursionError:
            raise ParseError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            raise ParseError(f"The body is not JSON: {error}.") from None
        except ValueError:
            raise ParseError("The body is not UTF-8, or has a number that is too large.") from None
        if not isinstance(body, dict):
            raise ParseError("The body must be a JSON object.")
        _check(body, depth=1)
        return body


def _check(value: Any, depth: int) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            raise ParseError("Text can't hold a NUL or a lone surrogate.")
    elif isinstance(value, int | float):
        if abs(value) > MAX_NUMBER or math.isnan(value):
            raise ParseError("A number must be finite, and 2^53 at most.")
    elif value is not None:
        if depth > MAX_DEPTH:
            raise ParseError(_TOO_DEEP)
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(item, depth + 1)


class AlwaysJson(DefaultContentNegotiation):
    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        parser = super().select_parser(request, parsers)
        if parser is None:
            raise UnsupportedMediaType("", "Send the header Content-Type: application/json.")
        return parser

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
