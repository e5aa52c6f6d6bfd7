"""Whether a person's bot, or a short analysis, waits behind other people's long work."""

import time
from itertools import pairwise
from random import Random
from statistics import median

from tests.benchmarks.bots import ABORT_ALL
from tests.benchmarks.stack import ms, on_both_stores, report, select
from tests.benchmarks.states import long_match
from tests.support.clients import eventually, ok

BOT_MATCHES, REPLIES = 20, 20
SHORT_MOVES = 25
LOG = "SELECT CAST(match_id AS text), source FROM games_move ORDER BY at"
TURNS = "SELECT attempts FROM bots_analysis JOIN games_match ON id = match_id ORDER BY version DESC"


def play_a_bot(person):
    """Returns the matches' ids, and how long each wait for `easy` took."""
    ids, seconds, rng, view = set(), [], Random(0), None
    while len(seconds) < REPLIES:
        if not view or view["status"] != "active":
            view = person.create("me", "bot:easy")
            ids.add(view["id"].replace("-", ""))
        view, started = person.play(view, rng.choice(view["legal_moves"])["move"]), time.monotonic()
        if view["to_act"] == [1]:
            view = person.wait_until(view, lambda each: each["to_act"] != [1])
            seconds.append(time.monotonic() - started)
            # Or each move would come just as another bot begins to think.
            time.sleep(rng.random() / 5)
    return ids, seconds


def bot_behind_experts(site):
    person, owner = site.anyone.guest(), site.anyone.guest()
    _, alone = play_a_bot(person)
    crowd = [owner.create("bot:expert", "bot:expert") for _ in range(BOT_MATCHES)]
    owner.wait_until(crowd[0], lambda view: view["version"])
    own, seconds = play_a_bot(person)
    thinking = owner.all_pages("/matches", status="active")
    assert len(thinking) > BOT_MATCHES / 2, "The experts finished before the person did."
    site.shell(ABORT_ALL.format(ids=[match["id"] for match in thinking]))

    log = select(site, LOG)
    places = [place for place, (match, _) in enumerate(log) if match.replace("-", "") in own]
    between = [after - before - 1 for before, after in pairwise(places) if log[after][1] == "bot"]
    report(
        f"Others' moves before a person's bot, behind {BOT_MATCHES}",
        max(between),
        f"the most in {len(between)} turns; the median is {median(between):g}",
        "<= 1",
    )
    report("The wait for its reply", ms(seconds), f"{ms(alone)} with none")


def analysis_behind_a_long_one(site):
    def finished(moves):
        match_id, token = long_match(site, moves)
        player, match = site.caller_at(site.web, token), {"id": match_id}
        if player.view(match)["status"] == "active":
            ok(player.act(match, "resign"))
        return lambda: player.get(f"/matches/{match_id}/analysis").json()["moves"]

    def timed(analysis):
        started = time.monotonic()
        eventually(analysis, 300)
        return time.monotonic() - started

    long, first, short = finished(1000), finished(SHORT_MOVES), finished(SHORT_MOVES)
    alone = timed(first)
    long()
    eventually(lambda: select(site, TURNS)[0][0])
    [before], *_ = select(site, TURNS)
    seconds = timed(short)
    [after], [own], _ = select(site, TURNS)
    assert not long(), "The long analysis finished first."
    report(
        f"A long analysis's turns during one of {SHORT_MOVES} moves",
        after - before,
        f"the short one took {own}",
        f"<= {own + 1}",
    )
    report("The wait for the short one", f"{seconds:.1f} s", f"{alone:.1f} s alone")


def measure(site):
    bot_behind_experts(site)
    analysis_behind_a_long_one(site)


def main():
    on_both_stores("Behind other people's long work", measure)
