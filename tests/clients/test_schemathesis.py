"""In this process, where no worker runs: so no made-up webhook is ever called."""

import pytest
import schemathesis
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from cuttle_api.contract.openapi import openapi_schema
from tests.support.contract import operations

CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.mark.parametrize(("method", "path"), [each[:2] for each in operations()])
def test_no_request_finds_a_server_error_or_a_mismatch(ada, bob, wsgi_app, method, path):
    schema = schemathesis.openapi.from_dict(openapi_schema())
    schema.app = wsgi_app
    operation = schema[f"/api/v1{path}"][method]
    ended = ada.start(bob)
    ada.act(ended, "resign")
    matches = [ada.start(bob, clock={"per_move": 600}), ada.create("me", ruleset="scuttle"), ended]
    real = [
        {"match_id": each["id"], "username": "bob", "ruleset_id": "scuttle"} for each in matches
    ]

    @settings(
        max_examples=20,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(
        st.one_of(*(operation.as_strategy(mode) for mode in GenerationMode)),
        st.sampled_from([*real, {}]),
    )
    def try_one(case, known):
        case.path_parameters.update({name: known[name] for name in known if f"{{{name}}}" in path})
        with transaction.atomic():
            case.call_and_validate(headers=ada.headers, checks=CHECKS)
            transaction.set_rollback(True)

    try_one()
