"""Checks an answer against the OpenAPI schema. Every test client does so for every answer."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from cuttle_api.contract.asyncapi import as_json_schema
from cuttle_api.contract.openapi import openapi_schema


def _strict(node):
    """A field that is not described is a fault."""
    if isinstance(node, list):
        return [_strict(item) for item in node]
    if not isinstance(node, dict):
        return node
    closed = (
        {"additionalProperties": False}
        if node.get("type") == "object" and "properties" in node
        else {}
    )
    return {**closed, **{key: _strict(value) for key, value in node.items()}}


@cache
def _components():
    return _strict(as_json_schema(openapi_schema()["components"]))


@cache
def _validator(schema_text):
    return Draft202012Validator({**json.loads(schema_text), "components": _components()})


def _validate(schema, body):
    _validator(json.dumps(schema)).validate(body)


def check_shape(component, body):
    _validate({"$ref": f"#/components/schemas/{component}"}, body)


@cache
def _routes():
    """As OpenAPI has it, a concrete path is matched before a template."""
    paths = openapi_schema()["paths"]
    return [
        (re.compile(re.sub(r"\{\w+\}", "[^/]+", path) + "/?"), paths[path])
        for path in sorted(paths, key=lambda path: path.count("{"))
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
    if operation is None:
        return
    assert status > 400 or str(status) in operation["responses"], f"{path}: no {status} is listed"
    described = operation["responses"].get(str(status), operation["responses"]["default"])
    if status > 400:
        code = response.json()["errors"][0]["code"]
        assert f"`{code}`" in described["description"], f"{path}: the schema lists no {code}"
    elif schema := described.get("content", {}).get("application/json", {}).get("schema"):
        _validate(schema, response.json())


def operations(schema=None):
    """Each as its method, its path below /api/v1, and its description."""
    for path, methods in (schema or openapi_schema())["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path.removeprefix("/api/v1"), operation
