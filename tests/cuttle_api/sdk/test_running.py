import random
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from cuttle_api.sdk import Accepts, ApiError, Client, _seeking, _turns, run_bot
from tests.support.clients import PATIENCE, eventually, ok
from tests.support.relay import Relay


def at_random(turn):
    return random.choice(turn.legal_moves)


@contextmanager
def online(site, choose=at_random, client_class=Client, **settings):
    bot, stop = site.anyone.sign_up(f"bot-{uuid.uuid4().hex[:8]}"), Event()
    ok(bot.post("/me/bot"))
    with ThreadPoolExecutor() as pool:
        running = pool.submit(
            run_bot, choose, client_class(site.url, bot.token), stop=stop, **settings
        )
        try:
            yield bot
        finally:
            stop.set()
            for match in bot.all_pages("/matches", status="active"):
                bot.act(match, "resign")
            try:
                running.result(PATIENCE)
            finally:
                bot.delete("/tokens/current")  # Which ends it, if nothing else did.


def answered(player, match):
    return player.wait_until(match, lambda view: view["status"] != "waiting")


def challenge(seats=("user", "bot_account"), **terms):
    usual = {"ruleset": "cuttle", "ruleset_version": 1, "options": {}, "rated": False}
    seats = [{"seat": number, "kind": kind} for number, kind in enumerate(seats)]
    return {**usual, "clock": None, "you": 1, "seats": seats, **terms}


@pytest.mark.parametrize(
    ("accepts", "offered", "reason"),
    [
        (Accepts(), challenge(), None),
        (Accepts(), challenge(ruleset_version=99), "ruleset"),
        (Accepts(rulesets=["scuttle"]), challenge(), "ruleset"),
        (Accepts(seat_counts=[2]), challenge(["user", "bot_account", None]), "seat_count"),
        (Accepts(rivals="bots"), challenge(["guest", "bot_account"]), "only_bots"),
        (Accepts(rivals="people"), challenge(), None),
        (Accepts(rivals="people"), challenge(["bot_account"] * 2), "only_people"),
        (Accepts(rated=True), challenge(), "only_rated"),
        (Accepts(rated=False), challenge(rated=True), "only_unrated"),
        (Accepts(), challenge(clock={"bank": 80, "increment": 1}), None),
        (Accepts(), challenge(clock={"bank": 79, "increment": 1}), "too_fast"),
        (Accepts(min_move_seconds=6), challenge(clock={"per_move": 5}), "too_fast"),
    ],
)
def test_which_challenges_fit(accepts, offered, reason):
    assert accepts.objection_to(offered) == reason


def test_it_takes_what_fits_and_says_why_it_declines_the_rest(site):
    ada = site.anyone.guest()
    settings = {"description": "Hello.", "accepts": Accepts(rulesets=["cuttle"]), "max_matches": 1}
    with online(site, **settings) as bot:
        unfit = answered(ada, ada.create(bot.seat, "me", ruleset="scuttle"))
        taken = ada.wait_until(ada.create(bot.seat, "me"), lambda view: view["legal_moves"])
        one_too_many = answered(ada, ada.create(bot.seat, "me"))
        listed = ok(ada.get(f"/bot-accounts/{bot.user['username']}"))
    assert (unfit["decline_reason"], one_too_many["decline_reason"]) == ("ruleset", "busy")
    assert taken["version"] > 0
    assert (listed["description"], listed["accepts"]["rulesets"]) == ("Hello.", ["cuttle"])


def test_it_declines_a_draw(site):
    ada = site.anyone.guest()
    with online(site) as bot:
        match = answered(ada, ada.create("me", bot.seat))
        ok(ada.act(match, "draw", action="offer"))
        ada.wait_until(match, lambda view: not view["draw_offer"])
        assert [entry["kind"] for entry in ada.log(match)] == ["draw_offer", "draw_decline"]


@pytest.mark.parametrize("choose", [lambda turn: 1 / 0, lambda turn: "fold"])
def test_a_fault_is_logged_and_costs_only_that_move(site, caplog, choose):
    ada = site.anyone.guest()
    with online(site, choose) as bot:
        match = ada.wait_until(ada.create(bot.seat, "me"), lambda view: view["version"])
    assert f"Match {match['id']}, version 0: the bot failed" in caplog.text


def test_a_bot_that_hangs_still_moves_in_every_match(site, monkeypatch):
    # So that the move is due at once, and no load can make it late.
    monkeypatch.setattr(_turns, "_due", lambda match: _turns.time.monotonic() + 0.2)
    ada, released = site.anyone.guest(), Event()
    with online(site, lambda turn: released.wait(), threads=1) as bot:
        matches = [ada.create(bot.seat, "me", clock={"per_move": 600}) for _ in range(3)]
        for match in matches:
            ada.wait_until(match, lambda view: view["version"])
        assert [ada.log(match)[0]["kind"] for match in matches] == ["move"] * 3
    released.set()


@pytest.mark.parametrize(
    ("clock", "seconds"),
    [(None, 10), ({"per_move": 3600}, 10), ({"bank": 120, "increment": 2}, 7)],
)
def test_a_bot_is_told_how_long_to_think(site, clock, seconds):
    ada, told = site.anyone.guest(), []
    with online(site, lambda turn: told.append(turn.seconds) or at_random(turn)) as bot:
        ada.create(bot.seat, "me", clock=clock)
        assert eventually(lambda: told)[0] == pytest.approx(seconds, abs=1)


def test_a_call_that_hangs_keeps_no_turn_waiting(site):
    ada, is_stuck, released = site.anyone.guest(), Event(), Event()

    class Stuck(Client):
        def decline(self, match, reason=None):
            is_stuck.set()
            released.wait()

    with online(site, client_class=Stuck, accepts=Accepts(rulesets=["cuttle"])) as bot:
        try:
            match = answered(ada, ada.create("me", bot.seat))
            ada.create("me", bot.seat, ruleset="scuttle")
            assert is_stuck.wait(PATIENCE)
            ada.play(match, "draw")
            assert ada.wait_until(match, lambda view: view["legal_moves"])["version"] >= 2
        finally:
            released.set()


def test_a_move_that_a_proxy_refuses_is_sent_again(site):
    ada = site.anyone.guest()
    with Relay(site.url) as relay:
        relay.faults = [(404, "0")]

        class Proxied(Client):
            def play(self, match, move):
                return Client(relay.url, self.token).play(match, move)

        with online(site, client_class=Proxied) as bot:
            ada.wait_until(ada.create(bot.seat, "me"), lambda view: view["version"])
    assert len(relay.calls) == 2


def test_a_seeker_goes_on_after_a_match_that_it_never_heard_of(site, monkeypatch):
    monkeypatch.setattr(_seeking, "LOBBY_SECONDS", 0)
    bot = site.anyone.sign_up()
    ok(bot.post("/me/bot"))
    seeker = _seeking.Seeker(Client(site.url, bot.token), Accepts(rulesets=["cuttle-cards"]))
    seeker.step(), seeker.step()
    [match] = bot.all_pages("/matches", status="active")
    ok(bot.act(match, "resign"))
    seeker.step(), seeker.step()
    assert seeker.withdraw()


def rivals_of(bot):
    return {
        seat["kind"]
        for match in bot.all_pages("/matches", rated=True)
        for seat in match["seats"]
        if match["started_at"] and seat["seat"] != match["you"]
    }


def test_two_that_seek_meet_and_leave_no_offer_behind(site, monkeypatch):
    monkeypatch.setattr(_seeking, "LOBBY_SECONDS", PATIENCE)
    with online(site, seek=True) as one, online(site, seek=True):
        assert eventually(lambda: rivals_of(one)) == {"bot_account"}
    with online(site, seek=True) as alone:
        [offer] = eventually(lambda: alone.all_pages("/matches"))
    assert offer["id"] not in [each["id"] for each in site.anyone.all_pages("/lobby")]


def test_one_that_seeks_alone_takes_on_a_built_in_bot(site, monkeypatch):
    monkeypatch.setattr(_seeking, "LOBBY_SECONDS", 0)
    with online(site, seek=True) as bot:
        assert eventually(lambda: rivals_of(bot)) == {"builtin_bot"}


def test_a_persons_account_is_refused(site):
    with pytest.raises(ApiError) as refused:
        run_bot(at_random, Client(site.url, site.anyone.sign_up().token))
    assert refused.value.code == "not_a_bot"
