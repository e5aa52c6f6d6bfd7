from datetime import timedelta
from unittest import mock

import pytest

from bots.analysis import analyse, claim_overdue_analyses, compute_analysis
from bots.models import Analysis
from games.models import Match
from tests.support.clients import arranged, ok, refusal

HAND = "AC 4C 5C TC KC TH"


def hint(player, match):
    return player.get(f"/matches/{match['id']}/hint")


def test_a_hint_ranks_every_legal_move_whatever_the_bot_holds(ada):
    deals = [arranged(HAND, rival) for rival in ("2D 2H JD JH AD", "3D 4D 5D 6D 7D")]
    matches = [ada.create("me", "bot:expert", deck=deck) for deck in deals]

    first, second = (ok(hint(ada, match))["moves"] for match in matches)

    chances = [each["win_chance"] for each in first]
    assert first == second
    assert {each["move"] for each in first} == {each["move"] for each in matches[0]["legal_moves"]}
    assert 1 > chances[0] > chances[-1] > 0
    assert chances == sorted(chances, reverse=True)


def test_a_hint_says_which_moves_win_and_why(ada):
    match = ada.create("me", "bot:easy", deck=arranged(HAND, "3D 4D 5D 6D 7D"), handicap=[12, 0])
    said = {e["move"]: (e["wins_within"], e["reason"]) for e in ok(hint(ada, match))["moves"]}
    assert list(said.values())[:2] == [(1, "This wins at once.")] * 2
    assert said["points 5C"][0] is None
    assert "unseen cards can scuttle 5♣" in said["points 5C"][1]


def test_hints_are_only_for_your_turn_in_a_casual_match_against_bots(ada, bob):
    for match in (
        ada.start(bob),
        ada.create("me", "bot:easy", rated=True, seating="random"),
        ada.create("me", "bot:easy", "invite", ruleset="scuttle"),
    ):
        assert refusal(hint(ada, match)) == (403, "hints_not_allowed")
    watched = ada.create("bot:easy", "me", visibility="public")
    assert refusal(hint(ada, watched)) == (409, "not_your_turn")
    assert refusal(hint(bob, watched)) == (403, "not_seated")
    assert refusal(hint(ada.with_scopes("read"), watched)) == (403, "insufficient_scope")
    assert ok(hint(ada, ada.create("me", ruleset="scuttle")))["moves"]


def test_hints_are_rate_limited(ada, rate_limits_on):
    match = ada.create("me", "bot:easy")
    assert [hint(ada, match).status_code for _ in range(31)] == [200] * 30 + [429]


def throw_away_a_win(ada, bob, bobs_hand="2D 3D 9D JD QD"):
    match = ada.start(bob, deck=arranged(HAND, bobs_hand, top="KS QS"))
    ok(ada.act(match, "draw", action="offer"))
    for number, move in enumerate(
        ["royal KC", "draw", "points TC", "draw", "oneoff AC", "resolve"]
    ):
        (ada, bob)[number % 2].play(match, move)
    path = f"/matches/{match['id']}/analysis"
    assert refusal(ada.get(path)) == (409, "match_not_finished")
    ok(ada.act(match, "resign"))
    return match, path


def test_an_analysis_finds_the_blunder_and_judges_by_what_its_player_could_see(ada, bob):
    by_deal = []
    for bobs_hand in ("2D 3D 9D JD QD", "4H 5H 6H 7H 8H"):
        match, path = throw_away_a_win(ada, bob, bobs_hand)
        ok(ada.get(path), 202)
        compute_analysis(match["id"], 0)
        by_deal.append(ok(bob.get(path))["moves"])

    blunder = by_deal[0][4]
    assert [each["version"] for each in by_deal[0]] == [2, 3, 4, 5, 6, 7]
    assert blunder["best"] in ("points 4C", "points 5C", "points TH")
    assert (blunder["loss"], blunder["turning_point"]) == (
        pytest.approx(1 - blunder["win_chance"], abs=0.002),
        True,
    )
    assert blunder["mistake"]
    assert blunder["best_reason"] == "This wins at once."
    assert blunder["missed_win"] == {
        "turns": 1,
        "line": [{"seat": 0, "move": blunder["best"], "text": blunder["best_text"]}],
    }
    assert [each["missed_win"] for each in by_deal[0][:4]] == [None] * 4
    assert not any(each["mistake"] for each in by_deal[0] if each["loss"] < 0.12)
    assert by_deal[0][::2] == by_deal[1][::2]


def test_an_analysis_that_was_stored_without_reasons_is_still_read(ada, bob):
    match, path = throw_away_a_win(ada, bob)
    ok(ada.get(path), 202), compute_analysis(match["id"], 0)
    newer = ("reason", "best_reason", "missed_win")
    stored = Analysis.objects.get().moves
    Analysis.objects.update(moves=[{k: v for k, v in m.items() if k not in newer} for m in stored])
    assert [ok(ada.get(path))["moves"][4][name] for name in newer] == [None] * 3


def test_an_analysis_is_computed_once_and_again_only_if_its_task_is_lost(
    clock, ada, bob, monkeypatch
):
    runs = []
    monkeypatch.setattr("bots.analysis.analyse", lambda match, done: runs.append(match) or [])
    _, path = throw_away_a_win(ada, bob)
    ok(ada.get(path), 202), ok(bob.get(path), 202)
    assert claim_overdue_analyses() == []
    clock.shift(timedelta(minutes=1))

    for task in claim_overdue_analyses() * 2:
        compute_analysis(*task)

    assert (len(runs), Analysis.objects.get().due_at) == (1, None)


def test_an_analysis_that_takes_turns_comes_out_the_same(ada, bob, monkeypatch):
    match, path = throw_away_a_win(ada, bob)
    ok(ada.get(path), 202)
    at_once = list(analyse(Match.objects.get()))
    monkeypatch.setattr("bots.analysis.MOVES_A_TURN", 4)
    assert compute_analysis(match["id"], 0)
    assert ok(ada.get(path), 202)["moves"] == []
    assert not compute_analysis(match["id"], 1)
    assert (Analysis.objects.get().moves, Analysis.objects.get().steps) == (at_once, None)


def test_an_analysis_gives_way_to_a_server_that_stops_and_is_due_again(ada, bob, monkeypatch):
    match, path = throw_away_a_win(ada, bob)
    ok(ada.get(path), 202)
    monkeypatch.setattr("bots.leases.stopping.is_set", lambda: True)
    compute_analysis(match["id"], 0)
    assert [attempts for _, attempts in claim_overdue_analyses()] == [1]


def test_any_number_of_kills_only_delays_an_analysis_and_three_errors_end_it(
    clock, ada, bob, monkeypatch
):
    def run_into(error):
        monkeypatch.setattr("bots.analysis.analyse", mock.Mock(side_effect=error))
        clock.shift(20)
        [task] = claim_overdue_analyses()
        with pytest.raises(error):
            compute_analysis(*task)

    _, path = throw_away_a_win(ada, bob)
    ok(ada.get(path), 202)
    for error in [SystemExit] * 5 + [ValueError] * 3:
        ok(ada.get(path), 202)
        run_into(error)
    assert ok(ada.get(path)) == {"status": "failed", "moves": []}


def test_a_worker_analyses_a_match_of_scuttle(site):
    ada = site.anyone.guest()
    match = ada.wait_until(ada.create("bot:hard", ruleset="scuttle"), lambda view: view["result"])
    assert len(ada.analysis(match)) == match["version"]
