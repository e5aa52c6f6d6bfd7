"""The schema's types for options and standing orders, which the catalogue defines and checks."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cuttle_api.core.fields import open_values
from games.rules.catalogue import CURRENT, EVERY_ORDER
from games.rules.orders import Order


def _open_object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": {}}


def _type_of(order: Order) -> dict[str, Any]:
    if order.choices:
        return {"type": "array", "items": open_values(order.choices)}
    return {"type": "boolean"}


@extend_schema_field(
    _open_object(
        {
            option.name: {"type": option.json_type, "description": option.description}
            for ruleset in CURRENT.values()
            for option in ruleset.options
        }
    )
)
class OptionsField(serializers.DictField):
    pass


@extend_schema_field(
    _open_object(
        {order.name: {**_type_of(order), "description": order.description} for order in EVERY_ORDER}
    )
)
class OrdersField(serializers.DictField):
    pass
