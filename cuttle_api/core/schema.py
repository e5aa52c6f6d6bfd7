"""Describes a view's method for the OpenAPI schema."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiCallback, OpenApiParameter, extend_schema

from cuttle_api.core.fields import Serializer

Method = TypeVar("Method", bound=Callable[..., Any])


def operation(
    operation_id: str,
    responses: dict[Any, Any],
    *,
    body: type[Serializer] | None = None,
    query: type[Serializer] | None = None,
    headers: Sequence[OpenApiParameter] = (),
    callbacks: Sequence[OpenApiCallback] = (),
    errors: Sequence[type[Exception]] = (),
) -> Callable[[Method], Method]:
    """`errors` are the method's own. Those that its scope, body and path imply are added."""

    def describe(method: Method) -> Method:
        method.errors = errors  # type: ignore[attr-defined]
        return extend_schema(
            operation_id=operation_id,
            request=body,
            responses=responses,
            parameters=[*([query] if query else []), *headers],
            callbacks=callbacks,
        )(method)

    return describe
