import re
import subprocess

import pytest
from django.core.management import get_commands

from cuttle_api.cli import HELP
from tests.support.environment import clean_environment
from tests.support.processes import free_port
from tests.support.sites import CUTTLE


@pytest.fixture
def play(site, tmp_path):
    def typing(lines, *arguments, **environment):
        env = {
            **clean_environment(),
            "XDG_CONFIG_HOME": str(tmp_path),
            "CUTTLE_SERVER": site.url,
            **environment,
        }
        return subprocess.run(
            [*CUTTLE, "play", *arguments],
            input=lines,
            env=env,
            text=True,
            capture_output=True,
            timeout=120,
        )

    return typing


@pytest.mark.parametrize(
    "table", [[], ["--ruleset", "scuttle", "--seats", "1"]], ids=["cuttle", "scuttle"]
)
def test_a_match_is_played_to_its_end_by_number(play, table):
    result = play("1\n" * 1000, *table)
    assert result.returncode == 0, result.stderr
    assert re.search(r"^(Won by|Drawn)", result.stdout, re.MULTILINE)
    assert "\x1b" not in result.stdout


def test_notation_hints_refusals_and_resuming(play):
    first = play("fold\n99\nhint\nDRAW\nquit\n", "--ruleset", "scuttle", "--seats", "1").stdout
    assert all(told in first for told in ("A move starts with", "%", "1. You drew", "--resume"))
    second = play("resign\n", "--resume").stdout
    assert ("1. You drew" in second, "(resignation)" in second) == (True, True)
    assert "no match to resume" in play("", "--resume").stderr


def test_an_invitation_is_joined_and_the_cards_are_coloured(play, site):
    host = site.anyone.guest()
    match = host.create("invite", "me")
    result = play(
        "resign\n", "--join", match["invite_url"], FORCE_COLOR="1", CUTTLE_SERVER="unused"
    )
    assert re.search(r"\x1b\[[\d;]+m\w+[♣♦♥♠]", result.stdout)
    assert host.view(match)["result"]["winners"] == [1]


def test_a_handicap_is_told_before_joining(play, site):
    host = site.anyone.guest(name="Ada")
    match = host.create("invite", "me", handicap=[0, 6])
    assert "lowers the goal of Ada by 6" in play("n\n", "--join", match["invite_url"]).stdout
    assert host.view(match)["status"] == "waiting"


def test_a_dead_token_is_forgotten(play, tmp_path):
    play("quit\n")
    [kept] = tmp_path.rglob("*.token")
    kept.write_text("revoked")
    assert [play("quit\n").returncode for _ in range(2)] == [1, 0]


def test_no_server_is_one_clear_line(play):
    result = play("", "--server", f"http://127.0.0.1:{free_port()}")
    assert (result.returncode, len(result.stderr.splitlines()), "Can't reach" in result.stderr) == (
        1,
        1,
        True,
    )


def test_the_help_names_every_command_of_ours():
    ours = {
        name
        for name, app in get_commands().items()
        if app.startswith(("cuttle_api", "bots", "games"))
    }
    assert ours | {"play", "replay"} <= set(re.findall(r"(?:^  |, )(\w+)", HELP, re.MULTILINE))
