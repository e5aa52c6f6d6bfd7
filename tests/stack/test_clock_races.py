"""A step of the clock while a match is being written, on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.support.clients import eventually
from tests.support.sites import FullStack
from tests.support.stepped_clock import SteppedClock

HOLD = """
CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_sleep(3); RETURN NULL; END';
CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON games_match INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION hold()
"""
HELD = (
    "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()"
)


def test_a_match_that_commits_just_after_a_step_keeps_its_time(tmp_path):
    clock = SteppedClock(tmp_path)
    site = FullStack(tmp_path, command=clock.command, **clock.environment)
    site.processes = [site.web]
    with (
        site,
        psycopg.connect(site.environment["DATABASE_URL"], autocommit=True) as database,
        ThreadPoolExecutor() as threads,
    ):
        ada = site.anyone.guest()
        database.execute(HOLD)
        dealing = threads.submit(ada.create, "me", "bot:easy", clock={"bank": 600})
        eventually(lambda: database.execute(HELD).fetchone())
        clock.set_offset(3600)
        eventually(lambda: "clock stepped" in site.logs())

        assert 500 < ada.view(dealing.result())["seats"][0]["time_left"] <= 600
