import json
import re

import pytest
from django.core.management import call_command
from django.urls import get_resolver

from cuttle_api.contract.openapi import openapi_schema
from tests.contract.publish import PUBLISHED, written
from tests.support.clients import ok
from tests.support.contract import check_shape


def test_the_schema_is_valid_and_free_of_warnings(anyone, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema")
    assert "/api/v1/matches/{match_id}/moves" in ok(anyone.get("/schema"))["paths"]


def test_the_docs_load_only_files_that_this_server_has(anyone):
    links = re.findall(r'(?:src|href)="([^"]+)"', anyone.get("/docs").text)
    assert len(links) >= 3
    for link in links:
        assert re.match(r"/\w", link)
        assert anyone.http.get(link).status_code == 200


@pytest.mark.parametrize("file", PUBLISHED, ids=lambda file: file.name)
def test_the_committed_schema_is_current(file):
    assert json.loads(file.read_text()) == json.loads(written(file)), "Run: make schema"


def test_every_example_fits_its_component():
    components = openapi_schema()["components"]["schemas"]
    examples = {name: each["example"] for name, each in components.items() if "example" in each}
    assert len(examples) > 15
    for name, example in examples.items():
        check_shape(name, example)


def test_every_route_is_in_the_schema():
    def routes(patterns, prefix=""):
        for each in patterns:
            route = prefix + str(each.pattern)
            yield from (
                routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]
            )

    served = {
        re.sub(r"<\w+:(\w+)>", r"{\1}", f"/{each}") for each in routes(get_resolver().url_patterns)
    }
    about_the_api = {"/api/v1/schema", "/api/v1/asyncapi", "/api/v1/docs"}
    assert {each for each in served if each.startswith("/api/")} - about_the_api == set(
        openapi_schema()["paths"]
    )


def test_a_page_on_another_origin_may_call_and_read_the_headers_it_needs(ada):
    origin = {"Origin": "https://app.example"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "idempotency-key",
    }
    preflight = ada.request("OPTIONS", "/matches", {**origin, **asking}).headers
    answer = ada.get("/nowhere", origin).headers

    assert "idempotency-key" in preflight["Access-Control-Allow-Headers"]
    assert (
        answer["Access-Control-Allow-Origin"],
        answer.get("Access-Control-Allow-Credentials"),
    ) == ("*", None)
    assert {"ETag", "Retry-After"} <= set(answer["Access-Control-Expose-Headers"].split(", "))
    assert (
        "Access-Control-Allow-Origin" not in ada.http.get("/admin/login/", headers=origin).headers
    )
