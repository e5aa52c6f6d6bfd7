"""Builds the wheel, installs it elsewhere, and plays a bot over real HTTP and a real WebSocket.

Not part of `make test`, as it installs packages. Run it with `make test-wheel`.
"""

import subprocess
import sys
from pathlib import Path
from random import Random

from tests.support.clients import next_push, ok
from tests.support.sites import Site

ROOT = Path(__file__).parents[1]


def install_wheel(folder):
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    [wheel] = folder.glob("*.whl")
    install = [*pip, "--python", folder / "venv/bin/python", "install", "--no-compile"]
    subprocess.run([*install, "-c", ROOT / "constraints.txt", wheel], check=True)
    return folder / "venv/bin/cuttle"


def test_the_installed_command_serves_a_whole_match(tmp_path, monkeypatch):
    command = install_wheel(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    rng = Random(0)

    with Site(tmp_path, [command], migrated=False) as site:
        ada = site.anyone.guest()
        match = ada.create("me", "bot:easy")
        pushed = []
        with ada.socket(f"/matches/{match['id']}") as socket:
            while match["status"] == "active":
                push = next_push(socket)
                match, pushed = push["match"], pushed + push["moves"]
                if match["legal_moves"]:
                    move = rng.choice(match["legal_moves"])["move"]
                    ok(ada.send_move(match, move, version=match["version"]), 201)

        assert pushed == ada.log(match)
        assert site.anyone.get("/docs").status_code == 200
        assert site.cuttle("verify").stdout == "Verified 1 match.\n"
        assert site.anyone.http.get("/account/verify").status_code == 400
        assert "40 matches" in site.cuttle("demo", "--data", tmp_path / "demo").stdout

    without_the_extra = [command.with_name("python"), "-c", "import cuttle_api.sdk.pettingzoo"]
    assert b"the extra `rl`" in subprocess.run(without_the_extra, capture_output=True).stderr
