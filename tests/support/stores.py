"""Throwaway PostgreSQL and Redis servers on free ports.

As a program, it runs a command against a new pair: python -m tests.support.stores pytest
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from contextlib import closing
from pathlib import Path

import psycopg
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.processes import Process, free_port

MEMORY_DISK = Path("/dev/shm")


def program(name):
    """Debian keeps PostgreSQL's server programs off the PATH."""
    versions = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), reverse=True)
    found = versions[0] if versions else shutil.which(name)
    if not found:
        sys.exit(f"{name} is not installed. On Debian: apt-get install postgresql redis-server")
    return str(found)


class Store:
    def __init__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="cuttle-store-")), free_port()

    def __enter__(self):
        self.process.start()
        return self

    def __exit__(self, *_):
        if self.process.is_running:
            self.stop()
        shutil.rmtree(self.folder)


class Postgres(Store):
    def __init__(self, *settings):
        super().__init__()
        # PostgreSQL refuses to run as root.
        owner = {"user": "nobody"} if os.geteuid() == 0 else {}
        if owner:
            shutil.chown(self.folder, "nobody")
        data = self.folder / "data"
        initdb = [program("initdb"), "-U", "cuttle", "-A", "trust", "-E", "UTF8", "-N", data]
        subprocess.run(initdb, check=True, capture_output=True, cwd=self.folder, **owner)
        self.url = f"postgres://cuttle@127.0.0.1:{self.port}/postgres"
        command = [program("postgres"), "-D", data, "-h", "127.0.0.1", "-p", self.port, "-k", data]
        command += [f"--{setting}" for setting in ("max_connections=200", *settings)]
        self.process = Process(command, self.folder / "log", self.answers, cwd=self.folder, **owner)

    def answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True

    def stop(self):
        """As in a crash: no checkpoint, and recovery at the next start."""
        self.process.stop(signal.SIGQUIT)


class Redis(Store):
    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [
            program("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            self.port,
            "--save",
            "",
        ]
        self.process = Process(command, self.folder / "log", self.answers, cwd=self.folder)

    def client(self):
        return closing(redis.Redis.from_url(self.url, retry=Retry(NoBackoff(), 0)))

    def answers(self):
        try:
            with self.client() as client:
                return client.ping()
        except redis.ConnectionError:
            return False

    def stop(self):
        self.process.kill()


def new_database(server_url, name=None, template="template1"):
    name = name or f"cuttle_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{server_url.rsplit('/', 1)[0]}/{name}"


if __name__ == "__main__":
    # Deleting the tests' many databases from a disk is slow.
    if MEMORY_DISK.is_dir() and shutil.disk_usage(MEMORY_DISK).free > 4 * 2**30:
        tempfile.tempdir = str(MEMORY_DISK)
    with Postgres("fsync=off") as postgres, Redis() as broker:
        urls = {"TEST_DATABASE_URL": postgres.url, "TEST_REDIS_URL": broker.url}
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, **urls}))
