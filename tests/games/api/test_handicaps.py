"""Handicaps, matches on one device, and the records that newer terms need."""

import pytest
from django.db import transaction

from cuttle_api.sdk import Game, positions
from games.models import Match
from games.records import fault_in
from games.rules.records import replay_record
from games.services import moderation
from games.services.revisions import lock_match
from tests.support.clients import ok, play_out, refusal
from tests.support.sweeps import sweep


def goals(view):
    return [player["goal"] for player in view["state"]["players"]]


def record_of(player, match):
    return ok(player.get(f"/matches/{match['id']}/record"))


def test_everyone_sees_a_handicap_before_joining(ada, bob, anyone):
    invited = ada.create("me", "invite", handicap=[0, 6])
    challenge = ada.create("me", bob.seat, handicap=[0, 6])
    ada.create("me", "open", handicap=[0, 6])
    seen = [
        ok(anyone.get(f"/invites/{invited['invite_code']}")),
        bob.view(challenge),
        *bob.all_pages("/lobby"),
    ]
    assert [each["handicap"] for each in seen] == [[0, 6]] * 3
    rules = ok(bob.get(f"/matches/{challenge['id']}/guide"))["rules"]
    assert rules[0].endswith("With the handicap, you need only 15.")


def test_quick_pairing_never_joins_one(ada, bob):
    offered = ada.create("me", "open", handicap=[9, 0])
    assert ok(bob.post("/lobby/pair"), 201)["id"] != offered["id"]


@pytest.mark.parametrize("ruleset", ["cuttle", "scuttle"])
def test_its_record_keeps_it_and_replays(ada, bob, ruleset):
    match = ada.start(bob, ruleset=ruleset, handicap=[0, 12])
    assert goals(match) == [21, 9]
    play_out(match, [ada, bob])

    record = record_of(ada, match)
    assert (record["format"], record["handicap"]) == (2, [0, 12])
    assert replay_record(record).rules.handicap == (0, 12)
    assert goals({"state": next(positions(record))[0].view(None)}) == [21, 9]
    assert fault_in(Match.objects.get()) is None


@pytest.mark.parametrize(
    ("terms", "record_format"),
    [({}, 1), ({"handicap": [0, 0]}, 1), ({"options": {"deck": "high-seas"}}, 2)],
)
def test_a_record_is_in_the_oldest_format_that_holds_it(ada, bob, terms, record_format):
    match = ada.start(bob, ruleset="scuttle", **terms)
    play_out(match, [ada, bob])
    record = record_of(ada, match)
    assert (record["format"], record["handicap"]) == (record_format, None)
    assert fault_in(Match.objects.get()) is None


def test_format_1_leaves_out_the_pictures_that_its_first_readers_refuse():
    cards = {"cards": [{"name": "Gold", "count": 30, "doubloons": 9, "picture": "coin"}]}
    kept = []
    for handicap in (None, [1, 0]):
        game = Game("scuttle", cards=cards, handicap=handicap)
        while game.result is None:
            game.play(game.legal_moves[0])
        replay_record(record := game.record())
        kept.append((record["format"], "picture" in record["deck_definition"]["cards"][0]))
    assert kept == [(1, False), (2, True)]


def test_it_follows_its_player_through_a_series_and_a_rematch(ada, bob):
    match = ada.start(bob, handicap=[0, 6], best_of=2)
    ok(ada.act(match, "resign")), sweep()
    second = ada.view({"id": ada.view(match)["series"]["next_match_id"]})
    ok(ada.act(second, "resign")), sweep()
    ok(ada.act(second, "rematch"), 201)
    rematch = ok(bob.act(second, "rematch"))
    assert (second["you"], second["handicap"], goals(second)) == (1, [6, 0], [15, 21])
    assert (rematch["you"], rematch["handicap"], goals(rematch)) == (1, [0, 6], [21, 15])


def test_at_five_a_rematch_keeps_the_sides_that_share_it(ada):
    bots = ["bot:easy", "bot:random", "bot:medium", "bot:hard"]
    match = ada.create("me", *bots, ruleset="scuttle", handicap=[6, 0, 6, 0, 2])
    with transaction.atomic():
        moderation.abort(lock_match(match["id"]))
    rematch = ok(ada.act(match, "rematch"), 201)
    assert (rematch["you"], rematch["handicap"]) == (3, [0, 6, 0, 6, 2])
    assert rematch["seats"][4]["username"] == "hard"


@pytest.mark.parametrize(
    "terms",
    [
        {"handicap": [0, 6], "seating": "random"},
        {"handicap": [0, 6], "rated": True},
        {"handicap": [6]},
        {"handicap": [0, -1]},
        {"handicap": [0, 1.5]},
        {"one_device": True, "rated": True, "seating": "random"},
        {"one_device": True, "visibility": "public"},
        {"one_device": True, "seats": ["me", "open"]},
        {"one_device": True, "seats": ["me", "user:bob"]},
    ],
)
def test_terms_that_do_not_go_together_are_refused(ada, bob, terms):
    answer = ada.post("/matches", **{"seats": ["me", "invite"], "seating": "listed", **terms})
    assert refusal(answer)[0] == 400
    assert not Match.objects.exists()


def test_on_one_device_nobody_gets_a_notice_and_each_token_reads_one_seat(ada, anyone):
    match, mia = ada.create("me", "invite", one_device=True), anyone.guest(name="Mia")
    ok(mia.act(match, "join", invite_code=match["invite_code"]))
    hands = [[p["hand"] for p in each.view(match)["state"]["players"]] for each in (ada, mia)]
    assert [[hand is not None for hand in seen] for seen in hands] == [[True, False], [False, True]]
    assert ok(ada.get("/me/inbox"))["turns"] == []
    play_out(match, [ada, mia]), sweep()

    assert (ada.feed(), mia.feed()) == ([], [])
    assert [each["one_device"] for each in ada.all_pages("/matches")] == [True]
    assert ok(ada.act(match, "rematch"), 201)["one_device"]
