"""Describes a view's method for the OpenAPI schema."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiCallback, OpenApiParameter, extend_schema
from rest_framework.serializers import Serializer

Method = TypeVar("Method", bound=Callable[..., Any])


def operation(
    operation_id: str,
    answers: dict[Any, Any],
    *,
    body: type[Serializer[Any]] | None = None,
    query: type[Serializer[Any]] | None = None,
    headers: Sequence[OpenApiParameter] = (),
    callbacks: Sequence[OpenApiCallback] = (),
    refusals: Sequence[type[Exception]] = (),
) -> Callable[[Method], Method]:
    """`refusals` are the method's own; those that follow from the rest are added for it."""

    def describe(method: Method) -> Method:
        method.refusals = refusals  # type: ignore[attr-defined]
        return extend_schema(
            operation_id=operation_id,
            request=body,
            responses=answers,
            parameters=[*([query] if query else []), *headers],
            callbacks=callbacks,
        )(method)

    return describe
