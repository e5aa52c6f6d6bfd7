"""Every route that takes a body or a query, as the schema lists them."""

import json
import re
from collections import defaultdict

import pytest
from django.apps import apps

from bots.puzzles.collection import shipped_puzzles
from cuttle_api.contract.openapi import openapi_schema
from tests.support.clients import ok, refusal
from tests.support.contract import operations

JSON = {"Content-Type": "application/json"}
MALFORMED = [
    b"{",
    b"[]",
    b"null",
    b"\xff\xfe",
    b'{"a": "\\u0000"}',
    b'{"\\ud800": 1}',
    b'{"a": NaN}',
    b'{"a": 1e999}',
    b'{"a": ' + b"9" * 5000 + b"}",
    b'{"a": ' + b"[" * 20 + b"]" * 20 + b"}",
    b'{"a": ' + b"[" * 30_000 + b"]" * 30_000 + b"}",
]
ODD_VALUES = [None, True, -1, 2**53, 0.5, "", "x" * 5000, [], [[]], [None], {}, {"a": {}}]
ODD_QUERIES = ["", "x", "-1", "9" * 400, "nan", "\x00", "cD0lMDA=", "cD14"]


NAMED = {
    "username": "bob",
    "ruleset_id": "cuttle",
    "lesson_id": "points",
    "puzzle_id": shipped_puzzles()[0].id,
    "version": 1,
}


def fields_of(operation):
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return openapi_schema()["components"]["schemas"][reference.rsplit("/")[-1]]["properties"]


def filled(path, match, user):
    if path.startswith("/apps/{client_id}/webhooks"):
        app = ok(user.post("/apps", name="App"), 201)["client_id"]
        hook = ok(user.post(f"/apps/{app}/webhooks", url="https://a.example"), 201)["id"]
        return path.format(client_id=app, webhook_id=hook)
    return re.sub(r"\{\w+\}", match["id"], path.format_map(defaultdict(lambda: "{id}", **NAMED)))


def everything_stored():
    return {model: list(model._base_manager.values()) for model in apps.get_models()}


WITH_A_BODY = [
    pytest.param(method, path, fields_of(operation), id=f"{method} {path}")
    for method, path, operation in operations()
    if "application/json" in operation.get("requestBody", {}).get("content", {})
]
WITH_A_QUERY = [
    pytest.param(path, names, id=path)
    for method, path, operation in operations()
    if (
        names := [each["name"] for each in operation.get("parameters", []) if each["in"] == "query"]
    )
]


@pytest.mark.parametrize(("method", "path", "fields"), WITH_A_BODY)
def test_a_malformed_body_is_refused_and_changes_nothing(ada, bob, method, path, fields):
    path = filled(path, ada.start(bob), ada)
    before = everything_stored()
    for body in MALFORMED:
        assert refusal(ada.request(method, path, JSON, content=body)) == (400, "parse_error"), body
    assert everything_stored() == before


@pytest.mark.parametrize(("method", "path", "fields"), WITH_A_BODY)
def test_no_value_in_any_field_is_a_server_error(ada, bob, method, path, fields):
    path = filled(path, ada.start(bob, clock={"per_move": 60}), ada)
    sound = {"seats": ["me", "invite"], "move": "draw", "seconds": 5, "url": "https://a.example"}
    for field in fields:
        for value in ODD_VALUES:
            body = json.dumps({**sound, field: value})
            assert ada.request(method, path, JSON, content=body).status_code < 500, body


@pytest.mark.parametrize(("path", "names"), WITH_A_QUERY)
def test_no_query_is_a_server_error(ada, bob, path, names):
    path = filled(path, ada.start(bob), ada)
    for name in names:
        for value in ODD_QUERIES:
            assert ada.get(path, **{name: value}).status_code < 500, (name, value)


@pytest.mark.parametrize(("path", "names"), WITH_A_QUERY)
def test_a_blank_parameter_counts_as_left_out(ada, bob, path, names):
    path = filled(path, ada.start(bob), ada)
    assert ada.get(path, **dict.fromkeys(names, "")).text == ada.get(path).text


@pytest.mark.parametrize(
    "body", [{"move": 5}, {"move": "draw", "version": "0"}, {"move": ["draw"]}]
)
def test_a_wrong_type_is_never_guessed_at(ada, bob, body):
    assert refusal(ada.post(f"/matches/{ada.start(bob)['id']}/moves", **body)) == (400, "invalid")


def test_a_form_is_told_to_send_json(ada):
    response = ada.request("POST", "/matches", data={"seats": "me"})
    assert refusal(response) == (415, "unsupported_media_type")


def test_a_wrong_route_or_method_gets_json_whatever_is_accepted(ada):
    html = {"Accept": "text/html"}
    assert refusal(ada.get("/nowhere", html)) == (404, "not_found")
    assert refusal(ada.get("/matches/1", html)) == (404, "not_found")
    assert refusal(ada.request("DELETE", "/matches", html)) == (405, "method_not_allowed")


def test_a_trailing_slash_works_without_a_redirect(ada):
    ok(ada.post("/matches/", seats=["me", "invite"]), 201)


def test_a_crash_gets_json_that_tells_nothing(ada, monkeypatch):
    monkeypatch.setattr("accounts.api.users.present_me", lambda *_: {}["KS"])
    response = ada.get("/me")
    assert refusal(response) == (500, "error")
    assert "KS" not in response.text
