import os
import re
import shlex
import subprocess
import time
from pathlib import Path

import psutil
import psycopg
import pytest

from bots.turns import THINKING_SECONDS
from tests.support.clients import Caller, eventually, next_push, ok, play_out
from tests.support.devices import Device
from tests.support.sites import FullStack, Site
from tests.support.stores import new_database, program

SELF_HOSTING = (Path(__file__).parents[2] / "docs/self-hosting.md").read_text()


def fill(site):
    """A finished match and a live one. Returns a player, and all that she can read."""
    ada, bob = site.anyone.sign_up("ada"), site.anyone.guest()
    play_out(ada.start(bob), [ada, bob])
    live = ada.start(bob)
    ada.play(live, "draw")
    bob.play(live, "draw")
    return ada, everything_read_by(ada)


def everything_read_by(player):
    return [(match, player.log(match)) for match in player.all_pages("/matches")]


def check_that_play_goes_on(site, token, before):
    ada = Caller(site.anyone.http, token)
    assert everything_read_by(ada) == before
    assert Device(site.anyone).error() == "authorization_pending"
    live = before[0][0]
    ada.play(live, live["legal_moves"][0]["move"])
    assert site.cuttle("verify").stdout == "Verified 2 matches.\n"
    with (
        psycopg.connect(site.environment["DATABASE_URL"]) as connection,
        pytest.raises(psycopg.IntegrityError, match="append-only"),
    ):
        connection.execute("DELETE FROM games_move")


def test_a_backup_restores_with_the_commands_in_the_docs(tmp_path):
    def run_documented(name, database_url):
        [line] = re.findall(rf"^{name} .*", SELF_HOSTING, re.MULTILINE)
        arguments = shlex.split(line.replace("$DATABASE_URL", database_url))[1:]
        subprocess.run([program(name), *arguments], cwd=tmp_path, check=True)

    with FullStack(tmp_path) as old:
        ada, before = fill(old)
        run_documented("pg_dump", old.environment["DATABASE_URL"])
    restored = new_database(os.environ["TEST_DATABASE_URL"])
    run_documented("pg_restore", restored)

    with FullStack(tmp_path, DATABASE_URL=restored) as new:
        check_that_play_goes_on(new, ada.token, before)


def test_an_embedded_server_moves_to_postgresql_once(tmp_path):
    with Site(tmp_path) as embedded:
        ada, before = fill(embedded)

    with FullStack(tmp_path) as full:
        moved = full.cuttle("transfer", tmp_path / "data")
        assert moved.returncode == 0, moved.stderr
        check_that_play_goes_on(full, ada.token, before)
        assert "already has users" in full.cuttle("transfer", tmp_path / "data").stderr


def test_web_processes_that_start_together_migrate_once_and_share_their_work(tmp_path):
    site = FullStack(tmp_path, migrated=False, CUTTLE_RATE_LIMITS="on")
    other = site.add_web()
    with site.redis:
        try:
            site.start()
            ada = site.anyone.guest()
            elsewhere = site.caller_at(other, ada.token)
            match = ada.create("me", "bot:easy")
            with elsewhere.socket(f"/matches/{match['id']}") as socket:
                next_push(socket)
                ada.play(match, "draw")
                assert next_push(socket)["moves"][0]["move"] == "draw"
            guesses = [each.get("/invites/x").status_code for each in [ada, elsewhere] * 16]
            assert guesses == [404] * 30 + [429] * 2
        finally:
            site.kill()


def test_a_worker_stops_when_asked_and_leaves_nothing_behind_when_killed(tmp_path):
    with FullStack(tmp_path) as site:
        eventually(lambda: site.cuttle("ready").returncode == 0)
        assert site.worker.stop() == 0
        site.worker.start()
        ada = site.anyone.guest()
        ada.wait_until(ada.create("bot:easy", "me"), lambda view: view["version"] > 0)

        parent = psutil.Process(site.worker.popen.pid)
        children = parent.children(recursive=True)
        parent.kill()

        assert children
        eventually(lambda: not any(map(is_alive, children)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_bots_queue_is_served_whatever_waits_in_the_others(tmp_path):
    site = FullStack(tmp_path)
    site.worker.command += ["--queue", "bots"]
    with site:
        ada = site.anyone.guest()
        ada.wait_until(ada.create("bot:easy", "bot:easy"), lambda view: view["result"])
        with site.redis.client() as redis:
            eventually(lambda: redis.llen("sweeps"))
        assert ok(site.anyone.http.get("/readyz"))["up"]["sweeps"] is False


def test_busy_bots_go_on_after_redis_restarts(tmp_path):
    """The worker then holds a task that it can't acknowledge, and is not asking Redis for more."""
    with FullStack(tmp_path) as site:
        ada = site.anyone.guest()
        busy = [ada.create("bot:expert", "bot:expert") for _ in range(3)]
        ada.wait_until(busy[0], lambda view: view["version"] > 1)
        site.redis.stop()
        time.sleep(2 * THINKING_SECONDS)
        site.redis.process.start()

        match = ada.create("bot:easy", "me")
        assert ada.wait_until(match, lambda view: view["version"])["version"] > 0
