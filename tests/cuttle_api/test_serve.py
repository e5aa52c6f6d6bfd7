"""`cuttle serve` in embedded mode, as a newcomer meets it."""

import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.clients import ok
from tests.support.environment import clean_environment
from tests.support.sites import CUTTLE, Site, migrated_sqlite

MANAGE_PY = [sys.executable, Path(__file__).parents[2] / "manage.py"]


def run(*command, **environment):
    env = {**clean_environment(), **environment}
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)


def test_its_defaults_are_safe_and_it_says_where_to_go(tmp_path):
    with Site(tmp_path, migrated=False) as site:
        site.anyone.sign_up("ada")
        sockets = psutil.Process(site.web.popen.pid).net_connections()
        foreign_name = site.anyone.get("/rulesets", {"Host": "rebound.example"})
        script = "print(User.objects.get(username='ada').password)"
        stored_password = site.shell(script)
        assert site.web.stop(signal.SIGINT) == 0

    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
    assert foreign_name.json()["errors"][0]["code"] == "host_not_allowed"
    assert stored_password.startswith("argon2$argon2id$")
    for private in ("", "secret_key", "cuttle.sqlite3"):
        assert stat.S_IMODE((tmp_path / "data" / private).stat().st_mode) & 0o077 == 0
    assert f"{site.url}/api/v1/docs" in site.logs()
    assert {each.name for each in tmp_path.iterdir()} == {"data", site.web.log.name}


def test_matches_survive_kill_9_and_the_bots_play_on(own_site):
    with own_site() as site:
        ada, bob = site.anyone.guest(), site.anyone.guest()
        friendly = ada.start(bob)
        between_bots = [ada.create("bot:random", "bot:random") for _ in range(5)]
        acknowledged = ada.play(friendly, "draw")
        site.kill()
        site.start()

        assert ada.view(friendly) == acknowledged
        assert ok(ada.send_move(friendly, "draw", version=0)) == acknowledged
        for match in between_bots:
            ada.wait_until(match, lambda view: view["status"] == "finished")
        assert site.cuttle("verify").stdout == "Verified 6 matches.\n"


def test_manage_py_and_the_flag_find_the_same_data(tmp_path):
    shutil.copy(migrated_sqlite(), tmp_path)
    assert run(*CUTTLE, "verify", "--data", tmp_path).stdout == "Verified 0 matches.\n"
    assert run(*MANAGE_PY, "verify", CUTTLE_DATA=str(tmp_path)).stdout == "Verified 0 matches.\n"


def test_verify_in_the_wrong_folder_does_not_pass(tmp_path):
    result = run(*CUTTLE, "verify", "--data", tmp_path)
    assert (result.returncode, "No matches are kept here" in result.stderr) == (1, True)


@pytest.mark.parametrize("mistake", ["port in use", "port too high", "data is a file"])
def test_a_mistake_gets_one_clear_line(site, tmp_path, mistake):
    (tmp_path / "file").touch()
    arguments = {
        "port in use": ["--port", str(site.web.port), "--data", tmp_path],
        "port too high": ["--port", "70000", "--data", tmp_path],
        "data is a file": ["--data", tmp_path / "file"],
    }[mistake]

    result = run(*CUTTLE, "serve", *arguments)

    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert "Can't" in result.stderr


POSTGRES, REDIS = "postgres://cuttle:hunter2@127.0.0.1/cuttle", "redis://127.0.0.1/0"


@pytest.mark.parametrize(
    ("command", "environment", "complaint"),
    [
        ("serve", {"DATABASE_URL": POSTGRES}, "REDIS_URL is missing"),
        ("worker", {"REDIS_URL": REDIS}, "DATABASE_URL is missing"),
        ("beat", {"DATABASE_URL": POSTGRES, "REDIS_URL": REDIS}, "Set CUTTLE_SECRET_KEY"),
        ("serve", {"DATABASE_URL": "mysql://a:hunter2@b/c"}, "DATABASE_URL must be like"),
        ("serve", {"CUTTLE_RATE_LIMITS": "of"}, "must be one of: on, off"),
        ("worker", {}, "needs DATABASE_URL and REDIS_URL"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_one_line(tmp_path, command, environment, complaint):
    result = run(*CUTTLE, command, "--data", tmp_path, **environment)
    [line] = result.stderr.splitlines()
    assert (result.returncode, complaint in line, "hunter2" in line) == (1, True, False)


def test_the_deployment_checks_pass_with_an_https_address(tmp_path):
    check = [*CUTTLE, "check", "--deploy", "--fail-level", "WARNING", "--data", tmp_path]
    result = run(*check, CUTTLE_PUBLIC_URL="https://cuttle.example.org")
    assert result.returncode == 0, result.stderr
