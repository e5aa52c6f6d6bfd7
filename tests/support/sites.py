"""The product, started as its operator would start it."""

import os
import subprocess
import sys

import httpx

from tests.support.clients import Caller, http_client
from tests.support.processes import Process, free_port

CUTTLE = [sys.executable, "-m", "cuttle_api"]


def clean_environment():
    ours = ("CUTTLE_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def answers(url):
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.TransportError:
        return False


class Site:
    """`cuttle serve` in embedded mode. Keyword arguments are added to its environment."""

    def __init__(self, folder, command=CUTTLE, **environment):
        self.folder, self.command = folder, command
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
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self.anyone.http.close()
