"""Checks an answer against the OpenAPI schema. Every test client does so for every answer."""

import re
from functools import cache

from jsonschema import Draft202012Validator

from cuttle_api.schema import openapi_schema

# Any route can meet these, so the schema's description states them once.
UNLISTED_STATUSES = {404, 405, 408, 413, 500}


def _as_json_schema(node):
    """OpenAPI 3.0 as JSON Schema, made strict: a field that is not described is a fault."""
    if isinstance(node, list):
        return [_as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    converted = {key: _as_json_schema(value) for key, value in node.items()}
    if node.get("type") == "object" and "properties" in node:
        converted.setdefault("additionalProperties", False)
    if converted.pop("nullable", False):
        return {"anyOf": [converted, {"type": "null"}]}
    return converted


@cache
def _components():
    return _as_json_schema(openapi_schema()["components"])


def _validate(schema, body):
    Draft202012Validator({**schema, "components": _components()}).validate(body)


def check_shape(component, body):
    _validate({"$ref": f"#/components/schemas/{component}"}, body)


@cache
def _routes():
    return [
        (re.compile(re.sub(r"\{\w+\}", "[^/]+", path) + "/?"), operations)
        for path, operations in openapi_schema()["paths"].items()
    ]


def check_response(response):
    path, status = response.request.url.path, response.status_code
    if not path.startswith("/api/v1/") or response.request.method in ("HEAD", "OPTIONS"):
        return
    response.read()
    if status >= 400:
        check_shape("Error", response.json())
    operations = next((found for route, found in _routes() if route.fullmatch(path)), {})
    operation = operations.get(response.request.method.lower())
    if operation is None or status in UNLISTED_STATUSES:
        return
    assert str(status) in operation["responses"], f"{path}: the schema lists no {status}"
    described = operation["responses"][str(status)]
    if status > 400:
        code = response.json()["errors"][0]["code"]
        assert f"`{code}`" in described["description"], f"{path}: the schema lists no {code}"
    elif schema := described.get("content", {}).get("application/json", {}).get("schema"):
        _validate(schema, response.json())
