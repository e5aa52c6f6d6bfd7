"""The request headers that make a retry safe and a read conditional."""

import re

from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from cuttle_api.core.errors import BadField

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location="header",
    description="Up to 255 ASCII characters. Sending it again gives what it first made.",
)
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", location="header", description="An ETag. News is any later revision."
)
_PROXY_MARKS = re.compile(r'^W/|[-;:+]+(?:gzip|br|zstd|deflate|df)(?="$)')
"""A proxy that compresses an answer marks its tag as weak, or adds the encoding to it."""


def idempotency_key(request: Request) -> str | None:
    key = request.headers.get(IDEMPOTENCY_KEY.name) or None
    if key and not re.fullmatch(r"[ -~]{1,255}", key):
        raise BadField(IDEMPOTENCY_KEY.name, "Use up to 255 printable ASCII characters.")
    return key


def held_etags(request: Request) -> list[str]:
    sent = parse_etags(request.headers.get(IF_NONE_MATCH.name, ""))
    return [_PROXY_MARKS.sub("", tag) for tag in sent]
