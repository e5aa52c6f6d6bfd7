"""What can befall the one process of embedded mode."""

import resource
import signal
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.support.clients import Caller, eventually, next_push, ok, play_out, refusal
from tests.support.sites import Site
from tests.support.stepped_clock import SteppedClock


def database_of(site):
    return closing(
        sqlite3.connect(site.folder / "data/cuttle.sqlite3", isolation_level=None, timeout=30)
    )


def time_left(player, match):
    return player.view(match)["seats"][0]["time_left"]


def test_a_clock_that_was_an_hour_fast_is_corrected_and_jumps_again(tmp_path):
    clock = SteppedClock(tmp_path, 3600)
    with Site(tmp_path, clock.command, **clock.environment) as site:
        ada = site.anyone.guest()
        matches = [ada.create("me", "bot:easy", clock={"bank": 600})]
        for offset, logged in [(0, "stepped by -3600 s"), (7200, "stepped by +7200 s")]:
            clock.set_offset(offset)
            eventually(lambda logged=logged: logged in site.logs())
            matches.append(ada.create("me", "bot:easy", clock={"bank": 600}))
            # Only a sweep can end this one.
            ada.wait_until(
                ada.create("me", "bot:easy", clock={"per_move": 5}), lambda view: view["ended_at"]
            )
            assert all(500 < time_left(ada, each) <= 600 for each in matches)


def test_a_move_that_waits_for_the_write_lock_is_judged_by_when_it_arrived(tmp_path):
    with Site(tmp_path) as site, database_of(site) as database, ThreadPoolExecutor() as threads:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        match = ada.start(bob, clock={"per_move": 5})
        database.execute("BEGIN IMMEDIATE")
        moving = threads.submit(ada.send_move, match, "draw", version=0)
        time.sleep(6)
        ok(site.anyone.http.get("/healthz"))
        database.execute("ROLLBACK")
        assert ok(moving.result(), 201)["status"] == "active"


def test_a_disk_that_takes_no_more_is_named_and_play_goes_on_once_it_has_room(tmp_path):
    with Site(tmp_path) as site:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        match, pid = ada.start(bob), site.web.popen.pid
        # The write-ahead log is past this size, and the server's own log is not.
        size = (tmp_path / "data/cuttle.sqlite3-wal").stat().st_size // 2
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        assert refusal(ada.send_move(match, "draw", version=0)) == (503, "service_unavailable")
        [fault] = ok(site.anyone.http.get("/readyz"), 503)["errors"]
        assert (fault["attr"], "disk is full" in site.logs()) == ("disk", True)

        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        ok(ada.send_move(match, "draw", version=0), 201)
        eventually(lambda: site.anyone.http.get("/readyz").is_success)


def test_the_limit_on_open_files_is_raised_and_reaching_it_is_logged(tmp_path):
    limited = [
        "sh",
        "-c",
        'ulimit -Sn 100; ulimit -Hn 200; exec "$0" -m cuttle_api "$@"',
        sys.executable,
    ]
    with Site(tmp_path, limited) as site, ExitStack() as sockets:
        assert resource.prlimit(site.web.popen.pid, resource.RLIMIT_NOFILE) == (200, 200)
        for _ in range(200):
            sockets.enter_context(socket.create_connection(("127.0.0.1", site.web.port)))
        eventually(lambda: "limit of 200 open files is reached" in site.logs())


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
def test_a_busy_server_stops_quietly(tmp_path, stop):
    with Site(tmp_path) as site, database_of(site) as database:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        play_out(ended := ada.start(bob, ruleset="scuttle"), [ada, bob])
        busy = [ada.create("bot:medium", "bot:hard") for _ in range(5)]
        ok(ada.get(f"/matches/{ended['id']}/analysis"), 202)
        eventually(lambda: database.execute("SELECT attempts FROM bots_analysis").fetchone()[0])
        with ada.socket(f"/matches/{busy[0]['id']}") as watching:
            next_push(watching)
            assert site.web.stop(stop) == 0

        assert "Traceback" not in site.logs()


def test_the_analysis_of_a_killed_server_goes_on_at_the_next_start(tmp_path):
    with Site(tmp_path) as site, database_of(site) as database:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        ended = ada.play(ada.start(bob), "draw")
        bob.play(ended, "draw"), ok(ada.act(ended, "resign"))
        ok(ada.get(f"/matches/{ended['id']}/analysis"), 202)
        site.web.kill()
        # However far it had come, and with a lease that no wait here could outlast.
        database.execute("UPDATE bots_analysis SET moves = NULL, due_at = datetime('now', '1 day')")
        site.web.start()
        assert [each["move"] for each in ada.analysis(ended)] == ["draw", "draw"]


AS_ON_WINDOWS = """
import os, select, signal, sys
# These choose their calls by the name of the platform.
import asyncio, concurrent.futures.process, ctypes.util
import multiprocessing.connection, platformdirs, subprocess, uuid
for module, names in [
    (os, "fork register_at_fork nice getuid geteuid killpg sched_getaffinity fchmod"),
    (select, "poll"),
    (signal, "SIGHUP SIGUSR1 SIGQUIT SIGALRM"),
]:
    for name in names.split():
        delattr(module, name)
sys.modules.update(dict.fromkeys(["resource", "uvloop"]))
from cuttle_api.cli import main
main()
"""


def test_it_needs_none_of_the_calls_that_windows_lacks(tmp_path):
    with Site(tmp_path, [sys.executable, "-c", AS_ON_WINDOWS], migrated=False) as site:
        ada = site.anyone.guest()
        ada.wait_until(ada.create("bot:medium", "me"), lambda view: view["version"])
        assert site.web.stop() == 0
    assert "Traceback" not in site.logs()


def test_a_backup_of_a_running_server_restores(tmp_path):
    restored = tmp_path / "restored"
    (restored / "data").mkdir(parents=True)
    with Site(tmp_path) as site:
        ada = site.anyone.guest()
        match = ada.play(ada.start(site.anyone.guest()), "draw")
        ada.create("bot:random", "bot:random")
        assert site.cuttle("backup", restored / "data/cuttle.sqlite3").returncode == 0
        assert "server's own" in site.cuttle("backup", tmp_path / "data/cuttle.sqlite3").stderr
    assert [(each.name, each.stat().st_mode & 0o777) for each in (restored / "data").iterdir()] == [
        ("cuttle.sqlite3", 0o600)
    ]
    with Site(restored) as site:
        assert Caller(site.anyone.http, ada.token).view(match) == match


def test_a_decks_name_is_printed_in_the_c_locale(tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text('name = "Пираты ☠"\n[[cards]]\nname = "Coin"\ncount = 30\ndoubloons = 5\n')
    site = Site(tmp_path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert site.cuttle("deck", "check", deck, "--games", 0).stdout == "?????? ?: 30 cards.\n"
