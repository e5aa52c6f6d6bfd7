"""The faults. Each returns with everything started again."""

import time
from contextlib import suppress
from functools import partial

import psutil
import psycopg
from celery import Celery

from tests.support.clients import at_once, eventually, ok, refusal


def kill_a_web_process(scene, rng):
    restart(rng.choice(scene.webs))


def kill_the_worker(scene, rng):
    restart(scene.site.worker)


def kill_beat(scene, rng):
    if scene.site.beat:
        restart(scene.site.beat)


def flush_redis(scene, rng):
    with scene.site.redis.client() as redis:
        redis.flushall()


def lose_queued_tasks(scene, rng):
    scene.site.worker.kill()
    time.sleep(1)
    flush_redis(scene, rng)
    scene.site.worker.start()


def restart_redis(scene, rng):
    site = scene.site
    site.redis.stop()
    ada, bob = site.anyone.guest(), site.anyone.guest()
    match = ada.start(bob)
    moved = ada.send_move(match, "draw")
    ok(moved, 201)
    ok(ada.act(match, "resign"))
    note_slowest(scene, "move while Redis was down", moved)
    assert parts_down(site) == ["redis"]
    time.sleep(rng.uniform(0, 1))
    site.redis.process.start()


def restart_postgres(scene, rng):
    scene.postgres.stop()
    response = scene.site.anyone.post("/guests")
    assert refusal(response) == (503, "service_unavailable")
    assert int(response.headers["Retry-After"]) > 0
    assert parts_down(scene.site) == ["database"]
    time.sleep(rng.uniform(0, 1))
    scene.postgres.process.start()
    scene.site.anyone.guest()


def freeze_postgres(scene, rng):
    site, server = scene.site, psutil.Process(scene.postgres.process.popen.pid)
    server.suspend()
    processes = [server, *server.children()]
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        # More than there are request threads.
        *answers, alive = at_once(
            *[partial(site.anyone.post, "/guests")] * 8, partial(site.anyone.http.get, "/healthz")
        )
        assert {refusal(each) for each in answers} == {(503, "service_unavailable")}
        assert (alive.status_code, parts_down(site)) == (200, ["database"])
        assert "The database does not answer" in site.logs()
        note_slowest(scene, "503 from a frozen database", *answers)
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()
    eventually(lambda: site.anyone.post("/guests").is_success)


def fill_the_disk(scene, rng):
    """PostgreSQL raises its own error for that, at each write to the busiest tables."""
    site, tables = scene.site, ["games_move", "games_heartbeat", "accounts_user"]
    with psycopg.connect(site.environment["DATABASE_URL"], autocommit=True) as database:
        database.execute(
            "CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
            " AS 'BEGIN RAISE disk_full; END'"
        )
        for table in tables:
            database.execute(
                f"CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON {table}"
                " EXECUTE FUNCTION no_room()"
            )
        assert refusal(site.anyone.post("/guests")) == (503, "service_unavailable")
        assert (parts_down(site), "its disk is full" in site.logs()) == (["disk"], True)
        time.sleep(rng.uniform(0, 1))
        for table in tables:
            database.execute(f"DROP TRIGGER no_room ON {table}")
    eventually(lambda: site.anyone.http.get("/readyz").is_success)


def step_the_clock(scene, rng):
    ada, hour = scene.site.anyone.guest(), rng.choice([-3600, 3600])
    matches = []
    for offset in (hour, 0):
        matches.append(ada.create("me", "bot:easy", clock={"bank": 600}))
        scene.clock.set_offset(offset)
        time.sleep(3)
    for match in matches:
        resigned = ok(ada.act(match, "resign"))
        assert 500 < resigned["seats"][0]["time_left"] <= 600


def repeat_tasks(scene, rng):
    with Celery(broker=scene.site.redis.url, set_as_current=False) as app:
        for sweep in ["clocks", "follow_ups", "notices", "orders", "archive", "tournaments"] * 3:
            app.send_task(f"games.sweep_{sweep}", queue="sweeps")
        for _ in range(40):
            app.send_task("bots.play_turn", queue="bots")


def note_slowest(scene, what, *responses):
    name, counts = f"ms for the slowest {what}", scene.report.counts
    counts[name] = max(
        counts[name], *(round(1000 * each.elapsed.total_seconds()) for each in responses)
    )


def restart(process):
    process.kill()
    process.start()


def parts_down(site):
    return [error["attr"] for error in site.anyone.http.get("/readyz").json()["errors"]]


TROUBLES = [
    kill_a_web_process,
    kill_the_worker,
    kill_beat,
    flush_redis,
    lose_queued_tasks,
    restart_redis,
    restart_postgres,
    freeze_postgres,
    fill_the_disk,
    step_the_clock,
    repeat_tasks,
]
