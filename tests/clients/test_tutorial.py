"""The very code of the docs, and of the tutorial as it was released."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.clients import PASSWORD, eventually, ok
from tests.support.environment import clean_environment
from tests.support.processes import Process
from tests.support.sites import CUTTLE

DOCS = Path(__file__).parents[2] / "docs"
TUTORIAL, RELEASED = (
    DOCS / "write-a-bot.md",
    Path(__file__).parent / "released/write-a-bot-0.1.0.md",
)
NODE = ["node", "--experimental-websocket"]


def blocks(page, language, site=None):
    found = re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)
    return [each.replace("http://127.0.0.1:8000", site.url) if site else each for each in found]


def commands(start):
    lines = "".join(blocks(TUTORIAL, "sh")).splitlines()
    return [[*CUTTLE, *shlex.split(line)[1:]] for line in lines if line.startswith(start)]


def play_to_the_end(ada, match):
    while not (view := ada.wait_until(match, lambda view: view["legal_moves"] or view["result"]))[
        "result"
    ]:
        ok(ada.send_move(match, view["legal_moves"][-1]["move"], version=view["version"]), 201)
    return view


@pytest.fixture
def at_home(tmp_path):
    """A folder with the tutorial's two files."""
    for name, code in zip(("my_bot.py", "searcher.py"), blocks(TUTORIAL, "python"), strict=True):
        (tmp_path / name).write_text(code)
    own = {"CUTTLE_DATA": str(tmp_path / "data"), "XDG_CONFIG_HOME": str(tmp_path)}
    return {"cwd": tmp_path, "env": {**clean_environment(), **own}}


def test_the_arenas_commands_print_what_the_tutorial_says(at_home):
    weak, stronger, searching = commands("cuttle bots arena")
    [replay] = commands("cuttle replay")
    printed = [
        subprocess.check_output(command, text=True, **at_home)
        for command in (weak, stronger, replay, [*searching, "--games", "4"])
    ]
    for line in printed[:2]:
        assert f" {float(re.search(r': ([0-9.]+)%', line)[1]):g}% against" in TUTORIAL.read_text()
    assert "Verified 200 records" in printed[2]
    assert "over 4 games" in printed[3]


def test_the_searcher_goes_online_and_onto_the_ladder(site, at_home, tmp_path):
    [command], ada, log = commands("cuttle bots run"), site.anyone.guest(), tmp_path / "log"
    with log.open("w") as file:
        streams = {"stdin": subprocess.PIPE, "stdout": file, "stderr": file, "text": True}
        bot = subprocess.Popen(
            [*command, "--server", site.url], start_new_session=True, **streams, **at_home
        )
    with bot:
        try:
            print(PASSWORD, file=bot.stdin, flush=True)
            eventually(lambda: "is online" in log.read_text())
            play_to_the_end(ada, ada.create("me", "user:my-bot"))
            eventually(lambda: "Playing rated cuttle" in log.read_text())
        finally:
            bot.kill()
    assert "random." not in log.read_text()
    assert ok(ada.get("/bot-accounts/my-bot"))["description"] == "It plays every guess out."


def test_the_kits_examples_run(site, capsys):
    ada = site.anyone.guest()
    match = ada.create("me", "bot:random", visibility="public")
    ada.play(match, "draw")
    ok(ada.act(match, "resign"))
    for page in ("sdk.md", "records.md"):
        for example in blocks(DOCS / page, "python", site):
            exec(example, {})
    offline, online, openings = capsys.readouterr().out.splitlines()
    assert ("winners" in offline, "winners" in online, "('draw', " in openings) == (True,) * 3


@pytest.mark.parametrize(
    ("page", "language", "file", "command"),
    [
        (TUTORIAL, "js", "bot.mjs", NODE),
        (RELEASED, "python", "bot.py", [sys.executable]),
        (RELEASED, "js", "bot.mjs", NODE),
    ],
    ids=["js", "released-python", "released-js"],
)
def test_each_rest_bot_accepts_a_challenge_and_plays_it_to_the_end(
    site, tmp_path, page, language, file, command
):
    name = f"{language}-{page.stem}"
    setting_up = re.sub(r"(my|rest)-bot", name, blocks(page, "sh", site)[-1])
    token = subprocess.check_output(
        ["sh", "-e", "-c", f"{setting_up}echo; echo $TOKEN"], text=True
    ).split()[-1]
    (tmp_path / file).write_text(blocks(page, language)[0])
    bot = Process(
        [*command, tmp_path / file],
        tmp_path / "log",
        env={**os.environ, "SERVER": site.url, "TOKEN": token},
    )
    ada = site.anyone.guest()
    match = ada.create("me", f"user:{name}")

    bot.launch()
    try:
        view = play_to_the_end(ada, match)
        assert bot.is_running, bot.log.read_text()
    finally:
        bot.kill()
    assert view["seats"][1]["kind"] == "bot_account"
