"""The product, started as its operator would start it."""

import fcntl
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import httpx
import psycopg

from tests.support.clients import TLS, Caller, http_client
from tests.support.environment import FULL_STACK, SECRET_KEY, clean_environment
from tests.support.processes import Process, free_port
from tests.support.stores import Redis, new_database

CUTTLE = [sys.executable, "-m", "cuttle_api"]


def answers(url):
    try:
        return httpx.get(url, trust_env=False, verify=TLS).is_success
    except httpx.TransportError:
        return False


class Site:
    """`cuttle serve` in embedded mode. Keyword arguments are added to its environment."""

    def __init__(self, folder, command=CUTTLE, migrated=True, **environment):
        self.folder, self.command, self.migrated = folder, command, migrated
        self.environment = {
            **clean_environment(),
            "CUTTLE_DATA": str(folder / "data"),
            "CUTTLE_RATE_LIMITS": "off",
            **environment,
        }
        self.processes = []
        self.web = self.add_web()
        self.url = self.web.url
        self.anyone = Caller(http_client(self.url))

    def add(self, name, *arguments, **process_arguments):
        log = self.folder / f"{name}-{len(self.processes)}.log"
        process = Process(
            [*self.command, *arguments],
            log,
            env=self.environment,
            cwd=self.folder,
            **process_arguments,
        )
        self.processes.append(process)
        return process

    def add_web(self):
        port = free_port()
        url = f"http://127.0.0.1:{port}"
        web = self.add("web", "serve", "--port", port, is_ready=lambda: answers(f"{url}/healthz"))
        web.url, web.port = url, port
        return web

    def caller_at(self, web, token=None):
        return Caller(http_client(web.url), token)

    def shell(self, script):
        """Runs Python in another process with this site's settings, and returns what it prints."""
        result = self.cuttle("shell", "-v0", "-c", script)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def cuttle(self, *arguments):
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def logs(self):
        return "".join(each.log.read_text() for each in self.processes if each.log.exists())

    def start(self):
        for process in self.processes:
            process.launch()
        for process in self.processes:
            process.wait_until_ready()

    def kill(self):
        for process in self.processes:
            process.kill()

    def __enter__(self):
        data = self.folder / "data"
        if self.migrated and not data.exists():
            data.mkdir(mode=0o700)
            shutil.copy(migrated_sqlite(), data)
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self.anyone.http.close()


@contextmanager
def shared_folder():
    """For what is made once in a run, by whichever worker asks first."""
    folder = Path(os.environ["TEST_RUN_FOLDER"])
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder


@cache
def migrated_sqlite():
    with shared_folder() as folder:
        if not (folder / "cuttle.sqlite3").exists():
            migrate = [*CUTTLE, "migrate", "-v0", "--data", folder]
            subprocess.run(migrate, env=clean_environment(), check=True)
    return folder / "cuttle.sqlite3"


def migrated_template(postgres_url):
    """Copying a database is far quicker than migrating one."""
    with shared_folder(), psycopg.connect(postgres_url) as server:
        if not server.execute("SELECT 1 FROM pg_database WHERE datname = 'migrated'").fetchone():
            stores = {
                "DATABASE_URL": new_database(postgres_url, "migrated"),
                "REDIS_URL": "redis://127.0.0.1:1",
                "CUTTLE_SECRET_KEY": SECRET_KEY,
            }
            environment = {**clean_environment(), **stores}
            subprocess.run([*CUTTLE, "migrate", "-v0"], env=environment, check=True)
    return "migrated"


class FullStack(Site):
    """Web, worker and beat, with a Redis of their own and a new database on a running server."""

    def __init__(self, folder, postgres_url=None, beat=True, migrated=True, **environment):
        postgres_url = postgres_url or os.environ["TEST_DATABASE_URL"]
        template = migrated_template(postgres_url) if migrated else "template1"
        self.redis = Redis()
        stores = {
            "DATABASE_URL": new_database(postgres_url, template=template),
            "REDIS_URL": self.redis.url,
            "CUTTLE_SECRET_KEY": SECRET_KEY,
        }
        super().__init__(folder, migrated=False, **{**stores, **environment})
        self.worker = self.add("worker", "worker", "--bots", 1)
        self.beat = self.add("beat", "beat") if beat else None

    def __enter__(self):
        self.redis.__enter__()
        return super().__enter__()

    def __exit__(self, *_):
        super().__exit__()
        self.redis.__exit__()


SiteOfThisRun = FullStack if FULL_STACK else Site
