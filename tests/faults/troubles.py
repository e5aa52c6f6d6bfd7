"""The faults. Each returns with everything started again."""

import time

from celery import Celery

from tests.support.clients import ok, refusal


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
    slowest, counts = "ms for the slowest move while Redis was down", scene.report.counts
    counts[slowest] = max(counts[slowest], round(1000 * moved.elapsed.total_seconds()))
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


def repeat_tasks(scene, rng):
    with Celery(broker=scene.site.redis.url, set_as_current=False) as app:
        for sweep in ["games.sweep_clocks", "games.sweep_ratings", "games.sweep_notices"] * 3:
            app.send_task(sweep, queue="sweeps")
        for _ in range(40):
            app.send_task("bots.play_turn", queue="bots")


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
    repeat_tasks,
]
