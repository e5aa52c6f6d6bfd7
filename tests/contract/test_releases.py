"""What worked with a release, and what was stored by one, works today."""

import copy
import gzip
import json
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from cuttle_api.contract.asyncapi import asyncapi_schema
from cuttle_api.contract.openapi import openapi_schema
from games.rules.records import replay_record
from games.rules.scuttle.deck_files import read_deck
from tests.support.clients import Caller, ok
from tests.support.contract import operations
from tests.support.devices import Device
from tests.support.environment import FULL_STACK
from tests.support.sites import FullStack, Site
from tests.support.stores import program

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)


def kept(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes()).decode()


def promises_of(schema):
    """Each thing that a client may rely on. Returns those, and what clients must send."""
    promised, demanded = set(), set()

    def walk(node, place, is_sent):
        if "$ref" in node:
            node = schema["components"]["schemas"][node["$ref"].rsplit("/")[-1]]
        promised.update((place, fact, node[fact]) for fact in ["type"] if fact in node)
        promised.update((place, "takes", value) for value in node.get("enum", ()) if is_sent)
        if node.get("nullable"):
            (promised if is_sent else demanded).add((place, "null"))
        for name in node.get("required", ()):
            (demanded if is_sent else promised).add((f"{place}.{name}", "required"))
        for name, field in node.get("properties", {}).items():
            promised.add((f"{place}.{name}",))
            walk(field, f"{place}.{name}", is_sent)
        for part in [
            *node.get("allOf", ()),
            *node.get("oneOf", ()),
            *node.get("anyOf", ()),
            *filter(None, [node.get("items")]),
        ]:
            walk(part, place, is_sent)

    for method, path, operation in operations(schema):
        route = f"{method} {path}"
        promised.add((route, operation["operationId"]))
        promised.update(
            (route, each["in"], each["name"]) for each in operation.get("parameters", ())
        )
        for content in operation.get("requestBody", {}).get("content", {}).values():
            walk(content["schema"], f"{route} body", is_sent=True)
        for status, response in operation["responses"].items():
            promised.update(
                (route, status, code) for code in re.findall(r"`(\w+)`", response["description"])
            )
            for content in response.get("content", {}).values():
                walk(content["schema"], f"{route} {status}", is_sent=False)
    return promised, demanded


def broken_promises(old, new):
    (promised, demanded), (still_promised, now_demanded) = promises_of(old), promises_of(new)
    old_places = {fact[0] for fact in promised}
    # A new field may be null, and a new route may need what it likes.
    new_demands = {
        (place, fact)
        for place, fact in now_demanded - demanded
        if (place if fact == "null" else place.rpartition(".")[0]) in old_places
    }
    return (promised - still_promised) | new_demands


@every_release
def test_no_route_field_or_code_is_lost(release):
    assert broken_promises(json.loads(kept(release, "openapi.json")), openapi_schema()) == set()
    assert is_within(
        {
            name: each["address"]
            for name, each in json.loads(kept(release, "asyncapi.json"))["channels"].items()
        },
        {name: each["address"] for name, each in asyncapi_schema()["channels"].items()},
    )


@pytest.mark.parametrize(
    "harm",
    [
        lambda paths, shapes: paths.pop("/api/v1/bots"),
        lambda paths, shapes: shapes["PointCard"]["properties"].pop("jacks"),
        lambda paths, shapes: shapes["Match"]["properties"]["version"].update(type="string"),
        lambda paths, shapes: shapes["Match"]["properties"]["version"].update(nullable=True),
        lambda paths, shapes: shapes["NewMove"]["required"].append("version"),
        lambda paths, shapes: paths["/api/v1/matches"]["post"]["responses"]["422"].update(
            description=""
        ),
    ],
)
def test_the_comparison_notices_a_break(harm):
    harmed = copy.deepcopy(openapi_schema())
    harm(harmed["paths"], harmed["components"]["schemas"])
    assert broken_promises(openapi_schema(), harmed)


def is_within(old, new):
    """Equal, but for fields that have been added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and is_within(value, new[name]) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


@every_release
def test_its_records_replay_and_its_deck_file_reads_the_same(release):
    records = [json.loads(line) for line in kept(release, "records.jsonl").splitlines()]
    assert all(len(replay_record(each).rulings) == len(each["moves"]) for each in records)
    [definition, *_] = (
        each["deck_definition"] for each in records if each["options"].get("deck") == "deck"
    )
    assert is_within(definition, read_deck((release / "deck.toml").read_bytes()))


@every_release
def test_its_database_migrates_verifies_and_plays_on(release, tmp_path):
    public = {"CUTTLE_PUBLIC_URL": "http://cuttle.example"}
    site = FullStack(tmp_path, migrated=False, **public) if FULL_STACK else Site(tmp_path, **public)
    if FULL_STACK:
        psql = [program("psql"), "-v", "ON_ERROR_STOP=1", site.environment["DATABASE_URL"]]
        subprocess.run(
            psql, input=kept(release, "postgresql.sql"), text=True, check=True, capture_output=True
        )
    else:
        (tmp_path / "data").mkdir()
        with closing(sqlite3.connect(tmp_path / "data/cuttle.sqlite3")) as database:
            database.executescript(kept(release, "sqlite.sql"))
    seen = json.loads(kept(release, "seen.json"))

    with site:
        signed_in = site.anyone.post(
            "/tokens", username=seen["username"], password=seen["password"]
        )
        ada = Caller(site.anyone.http, ok(signed_in, 201)["token"])
        for then in seen["matches"]:
            match = then["match"]
            # One that was waiting will have expired by some day's run.
            assert match["status"] == "waiting" or is_within(match, ada.view(match))
            assert is_within(then["log"], ada.log(match))
            for legal in match["legal_moves"][:1]:
                ada.play(match, legal["move"])
        assert Device(site.anyone).error() == "authorization_pending"
        assert site.cuttle("verify").stdout == f"Verified {len(seen['matches'])} matches.\n"
        history = ada.all_pages("/users/ada/rating-changes")
        assert "cuttle: 2 results" in site.cuttle("rerate").stdout
        assert ada.all_pages("/users/ada/rating-changes") == history
