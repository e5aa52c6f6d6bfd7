"""`--login`, and `cuttle bots run` through a restart of its server."""

import json
import re
import signal
import subprocess

import pytest

from cuttle_api.terminal.sign_in import Session
from tests.support.clients import PASSWORD, at_once, eventually, ok
from tests.support.devices import Browser, Device
from tests.support.environment import clean_environment
from tests.support.processes import Process
from tests.support.sites import CUTTLE


def environment(site, folder):
    return {**clean_environment(), "XDG_CONFIG_HOME": str(folder), "CUTTLE_SERVER": site.url}


def run(site, folder, *arguments, typed=""):
    # In a session of its own it has no terminal, so a password is read from its input.
    return subprocess.run(
        [*CUTTLE, *arguments],
        input=typed,
        env=environment(site, folder),
        text=True,
        capture_output=True,
        timeout=120,
        start_new_session=True,
    )


def printed(process, pattern):
    return eventually(lambda: re.search(pattern, process.log.read_text()))


def test_a_bot_logs_in_renews_its_token_and_rides_out_a_restart(own_site, tmp_path):
    with own_site() as site:
        hal, ada = site.anyone.sign_up("hal"), site.anyone.guest()
        ok(hal.post("/me/bot"))
        command = [*CUTTLE, "bots", "run", "random", "--login"]
        bot = Process(command, tmp_path / "bot.log", env=environment(site, tmp_path))
        bot.launch()
        try:
            ended = ada.create(hal.seat, "me")
            going = ada.create("me", hal.seat, clock={"per_move": 300})
            Browser(hal).press("allow", printed(bot, r"device: (\S+)")[1])
            for match in (ended, going):
                ada.wait_until(match, lambda view: view["legal_moves"])
            [kept] = tmp_path.rglob("*.login")
            first = json.loads(kept.read_text())

            bot.popen.send_signal(signal.SIGSTOP)
            ok(ada.act(ended, "resign"))
            ada.play(going, "draw")
            site.web.kill()
            site.shell(
                "from oauth2_provider.models import AccessToken as A\n"
                "from django.utils import timezone\nA.objects.update(expires=timezone.now())"
            )
            bot.popen.send_signal(signal.SIGCONT)
            printed(bot, "Lost the socket")
            site.web.start()

            ada.wait_until(going, lambda view: view["legal_moves"])
            printed(bot, r"cuttle with guest-\w+: You won")
            assert json.loads(kept.read_text())["refresh_token"] != first["refresh_token"]
            assert kept.stat().st_mode & 0o077 == 0

            bot.popen.send_signal(signal.SIGINT)
            printed(bot, "Finishing its fast matches")
            late = ada.wait_until(ada.create("me", hal.seat), lambda view: view["ended_at"])
            assert (late["decline_reason"], bot.is_running) == ("busy", True)
            ok(ada.act(going, "resign"))
            assert bot.popen.wait(60) == 0
        finally:
            bot.kill()

        # Its author, at the same machine, is still nobody.
        run(site, tmp_path, "play", typed="quit\n")
        assert len(hal.all_pages("/matches")) == 3
        ok(hal.put("/me/password", current_password=PASSWORD, password=f"{PASSWORD}!"), 204)
        assert "signed out" in run(site, tmp_path, "bots", "run", "random").stderr
        assert not kept.exists()


def test_a_player_logs_in_and_stays_so(site, tmp_path):
    ada = site.anyone.sign_up()
    play = Process([*CUTTLE, "play", "--login"], tmp_path / "log", env=environment(site, tmp_path))
    play.launch()
    try:
        Browser(ada).press("allow", printed(play, r"device: (\S+)")[1])
        assert play.popen.wait(120) == 0
    finally:
        play.kill()
    run(site, tmp_path, "play", "--resume", typed="resign\n")
    assert [each["status"] for each in ada.all_pages("/matches")] == ["finished"]


@pytest.mark.parametrize(("way", "told"), [([], "--sign-up"), (["--user"], "not a bot account")])
def test_a_bot_needs_an_account_of_its_own(site, tmp_path, way, told):
    ada = site.anyone.sign_up()
    way = way and [*way, ada.user["username"]]
    result = run(site, tmp_path, "bots", "run", "easy", *way, typed=f"{PASSWORD}\n")
    assert (result.returncode, told in result.stderr) == (1, True)
    assert (ok(ada.get("/me"))["kind"], len(ada.all_pages("/tokens"))) == ("user", 1)
    assert list(tmp_path.rglob("*.token")) == []


def test_commands_that_share_a_login_renew_it_in_turn(site, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    ada, device, first = site.anyone.sign_up(), Device(site.anyone), Session(site.url, "test")
    device.sign_in(ada)
    first.start_afresh()
    first._use_login({"id": "one", "renew_at": 0, **device.tokens, "access_token": "expired"})
    first.keep()
    *together, idle = [Session(site.url, "test").client for _ in range(4)]
    assert [me["user_id"] for me in at_once(*(each.me for each in together))] == [
        ada.user["user_id"]
    ] * 3

    [file] = tmp_path.rglob("*.login")
    file.write_text(
        json.dumps({**json.loads(file.read_text()), "access_token": "expired too", "renew_at": 0})
    )
    assert idle.me()["user_id"] == ada.user["user_id"]


def test_a_bot_that_fails_at_a_table_that_it_would_take_stays_offline(site, tmp_path):
    (bot := tmp_path / "bot.py").write_text("def choose(turn): return turn.view['scrap'] or 'draw'")
    told = run(site, tmp_path, "bots", "run", bot).stderr
    assert all(each in told for each in ("of scuttle, with 2", "KeyError: 'scrap'", "--ruleset"))
