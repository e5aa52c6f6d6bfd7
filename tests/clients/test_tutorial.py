"""The very code of docs/write-a-bot.md."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.clients import ok
from tests.support.processes import Process

TUTORIAL = (Path(__file__).parents[2] / "docs/write-a-bot.md").read_text()


def block(language):
    return re.search(rf"```{language}\n(.*?)```", TUTORIAL, re.DOTALL)[1]


@pytest.mark.parametrize(
    ("language", "file", "command"),
    [
        ("python", "bot.py", [sys.executable]),
        ("js", "bot.mjs", ["node", "--experimental-websocket"]),
    ],
)
def test_each_bot_accepts_a_challenge_and_plays_it_to_the_end(
    site, tmp_path, language, file, command
):
    name = f"{language}-bot"
    setting_up = block("sh").replace("http://127.0.0.1:8000", site.url).replace("my-bot", name)
    token = subprocess.check_output(
        ["sh", "-e", "-c", f"{setting_up}echo; echo $TOKEN"], text=True
    ).split()[-1]
    (tmp_path / file).write_text(block(language))
    bot = Process(
        [*command, tmp_path / file],
        tmp_path / "log",
        env={**os.environ, "SERVER": site.url, "TOKEN": token},
    )
    ada = site.anyone.guest()
    match = ada.create("me", f"user:{name}")

    bot.launch()
    try:
        while not (
            view := ada.wait_until(match, lambda view: view["legal_moves"] or view["result"])
        )["result"]:
            ok(ada.send_move(match, view["legal_moves"][-1]["move"], version=view["version"]), 201)
        assert bot.is_running, bot.log.read_text()
    finally:
        bot.kill()
    assert view["seats"][1]["kind"] == "bot_account"
