"""Keeps a release's schemas, databases, records, deck file and Python names, to test against.

Run it once for each release, with PostgreSQL installed: python -m tests.contract.freeze NAME
"""

import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from bots.puzzles.collection import shipped_puzzles  # noqa: E402
from tests.contract.public_names import public_names  # noqa: E402
from tests.contract.publish import PUBLISHED, written  # noqa: E402
from tests.support.clients import PASSWORD, RATED, eventually, ok, play_out  # noqa: E402
from tests.support.own_decks import new_deck  # noqa: E402
from tests.support.sites import FullStack, Site  # noqa: E402
from tests.support.stores import Postgres, program  # noqa: E402
from tests.support.tournaments import Event, match_of  # noqa: E402

DECK_FILE = Path(__file__).parents[1] / "games/rules/scuttle/every_word.toml"
AS_STAFF = """
from cuttle_api.review.actions import act_on_match
staff = User.objects.filter(is_staff=True).first() or User.objects.create_superuser("root")
act_on_match(staff=staff, match_id={id!r}, action={action!r}, reason="For the record.")
"""


def fill(site):
    """Each rule set and table size, each kind of log entry, and a match in each status."""
    ada, bob, *others = (site.anyone.sign_up(name) for name in ("ada", "bob", "cy", "di", "ed"))
    for ruleset in ("cuttle", "cuttle-traditional", "cuttle-cards"):
        played = play_out(ada.start(bob, ruleset=ruleset), [ada, bob])
    for size, deck in enumerate(["standard", "deck", "standard", "standard", "deck"], start=1):
        players = [ada, bob, *others][:size]
        play_out(ada.start(*players[1:], ruleset="scuttle", options={"deck": deck}), players)

    drawn = ada.start(bob, clock={"bank": 600, "increment": 5}, **RATED)
    ok(ada.act(drawn, "time", seconds=60))
    for player, action in [(ada, "offer"), (bob, "decline"), (bob, "offer"), (ada, "accept")]:
        ok(player.act(drawn, "draw", action=action))
    for late in [ada.start(bob, clock={"per_move": 5}, **terms) for terms in ({}, RATED)]:
        ada.wait_until(late, lambda view: view["ended_at"])
    ok(ada.act(resigned := ada.start(bob, **RATED), "resign"))
    ok(ada.act(resigned, "reports", reason="A slip of the thumb."), 201)
    for match, action in [
        (resigned, "annul"),
        (ada.start(bob), "award"),
        (ada.start(bob), "abort"),
    ]:
        site.shell(AS_STAFF.format(id=match["id"], action=action))
    ada.analysis(played)
    eventually(lambda: len(ada.all_pages("/users/ada/rating-changes")) == 2)

    ok(ada.put("/me/orders", orders={"resolve_ranks": ["5"]}))
    ok(ada.post("/apps", name="App", redirect_uris=["https://app.example/back"]), 201)
    ada.create("me", "invite"), ada.start(bob), ada.start(bob, *others, ruleset="scuttle")
    return ada


def fill_features(site, ada):
    """What is built on matches. No clock is left running, so that any later day sees the same."""
    fay = site.anyone.sign_up("fay")
    play_out(ada.start(fay, **new_deck(ada)[1]), [ada, fay])
    play_out(ada.start(fay, handicap=[0, 6]), [ada, fay])

    slow = ada.start(fay, best_of=3)
    ok(fay.put(f"/matches/{slow['id']}/plan", version=0, lines=[[{"if": "draw", "play": "draw"}]]))
    ok(ada.put(f"/matches/{slow['id']}/note", text="Save the two."))
    ok(fay.act(slow, "messages", text="Good luck!"), 201)
    ok(ada.put("/me/following/fay"), 204)
    ok(ada.post(f"/puzzles/{shipped_puzzles()[0].id}/attempts", moves=["draw"]))

    cup = Event(ada, [ada, fay])
    [final] = eventually(lambda: [each for each in cup.pairings() if each["match_ids"]])
    play_out(
        match_of(final),
        [cup.callers[each["user_id"]] for each in ada.view(match_of(final))["seats"]],
    )
    eventually(lambda: cup.view()["status"] == "finished")
    Event(ada, [ada, fay], start=False, format="swiss")


def freeze(release, scratch):
    release.mkdir(parents=True)
    shutil.copy(DECK_FILE, release / "deck.toml")

    def keep(name, text):
        (release / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))

    names = release.parents[1] / "python_names" / f"{release.name}.json"
    names.write_text(json.dumps(public_names(), indent=1) + "\n")
    for file in PUBLISHED:
        keep(file.name, written(file))
    with Site(
        scratch, CUTTLE_DECKS=str(release), CUTTLE_PUBLIC_URL="http://cuttle.example"
    ) as site:
        ada = fill(site)
        fill_features(site, ada)
        keep("records.jsonl", ada.get("/me/records").text)
        seen = [{"match": match, "log": ada.log(match)} for match in ada.all_pages("/matches")]
        keep("seen.json", json.dumps({"username": "ada", "password": PASSWORD, "matches": seen}))
    with closing(sqlite3.connect(scratch / "data/cuttle.sqlite3")) as database:
        keep("sqlite.sql", "\n".join(database.iterdump()))
    with Postgres() as postgres:
        full = FullStack(scratch, postgres.url)
        with full.redis:
            full.cuttle("transfer", scratch / "data").check_returncode()
        dump = [program("pg_dump"), "--no-owner", full.environment["DATABASE_URL"]]
        keep("postgresql.sql", subprocess.check_output(dump, text=True))


with tempfile.TemporaryDirectory() as folder:
    freeze(Path(__file__).with_name("releases") / sys.argv[1], Path(folder))
