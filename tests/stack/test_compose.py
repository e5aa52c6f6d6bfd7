"""With no Docker engine at hand, the file is validated and its commands are run natively."""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

from tests.support.clients import Caller, http_client
from tests.support.environment import SECRET_KEY, clean_environment
from tests.support.processes import Process, free_port
from tests.support.stores import Postgres, new_database, program

ROOT = Path(__file__).parents[2]
SECRETS = {"POSTGRES_PASSWORD": "chosen", "CUTTLE_SECRET_KEY": SECRET_KEY}


@pytest.fixture
def configure(installed, tmp_path):
    def run(**secrets):
        (tmp_path / ".env").write_text("".join(f"{k}={v}\n" for k, v in secrets.items()))
        command = [installed("docker-compose"), "-f", ROOT / "docker-compose.yml"]
        command += ["--project-directory", tmp_path, "config", "--format", "json"]
        return subprocess.run(command, env=clean_environment(), capture_output=True, text=True)

    return run


@pytest.mark.parametrize("missing", SECRETS)
def test_there_is_no_default_secret(configure, missing):
    result = configure(**{name: value for name, value in SECRETS.items() if name != missing})
    assert (result.returncode != 0, f"Put a {missing}" in result.stderr) == (True, True)


def test_only_the_web_port_is_published_and_every_lasting_service_is_checked(configure):
    services = json.loads(configure(**SECRETS).stdout)["services"]
    assert [name for name, each in services.items() if "ports" in each] == ["web"]
    assert [name for name, each in services.items() if "healthcheck" not in each] == ["migrate"]
    assert services["postgres"]["volumes"][0]["type"] == "volume"
    assert "\nUSER cuttle\n" in (ROOT / "Dockerfile").read_text()


def test_its_commands_become_healthy_and_play_a_match(configure, tmp_path):
    services = json.loads(configure(**SECRETS).stdout)["services"]
    with Postgres("fsync=off") as postgres, ExitStack() as running:
        new_database(postgres.url, services["postgres"]["environment"]["POSTGRES_DB"])
        web_port = free_port()
        natively = {
            "@postgres:": "@127.0.0.1:",
            "//redis:": "//127.0.0.1:",
            "0.0.0.0": "127.0.0.1",
            "5432": postgres.port,
            "6379": free_port(),
            "8000": web_port,
        }

        def native(text):
            addresses = "|".join(map(re.escape, natively))
            return re.sub(addresses, lambda found: str(natively[found[0]]), text)

        path = [Path(sys.executable).parent, Path(program("pg_isready")).parent, os.environ["PATH"]]
        env = {**clean_environment(), "PATH": os.pathsep.join(map(str, path))}
        env |= {name: native(value) for name, value in services["web"]["environment"].items()}

        def passes(command):
            command = list(map(native, command))
            return subprocess.run(command, env=env, capture_output=True).returncode == 0

        def launch(name):
            command = map(native, services[name]["command"])
            is_healthy = partial(passes, services[name]["healthcheck"]["test"][1:])
            process = Process(command, tmp_path / f"{name}.log", is_healthy, env=env, cwd=tmp_path)
            running.callback(process.kill)
            process.launch()
            return process

        assert passes(services["postgres"]["healthcheck"]["test"][1:])
        launch("redis").wait_until_ready()
        assert passes(services["migrate"]["command"])
        for process in [launch(name) for name in ("web", "worker", "beat")]:
            process.wait_until_ready()

        ada = Caller(running.enter_context(http_client(f"http://127.0.0.1:{web_port}"))).guest()
        match = ada.wait_until(ada.create("bot:easy", "bot:random"), lambda view: view["result"])
        assert match["status"] == "finished"
