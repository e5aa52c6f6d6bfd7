import uuid

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.models import Match, Move
from games.rules.shuffling import hash_seed
from tests.support.clients import ok


@pytest.fixture
def match(ada, bob):
    view = ada.start(bob)
    ada.play(view, "draw")
    bob.play(view, "draw")
    return Match.objects.get(id=view["id"])


def test_sound_matches_of_every_status_pass(ada, bob, match, capsys):
    ada.create("me", "invite")
    ok(ada.act(ada.create("me", "invite"), "leave"))
    offered = ada.start(bob)
    ok(ada.act(offered, "draw", action="offer"))
    ok(ada.act(ada.start(bob), "resign"))

    call_command("verify")

    assert capsys.readouterr().out == "Verified 5 matches.\n"


def swap_top_cards(match):
    deck = match.snapshot["state"]["deck"]
    deck[0], deck[1] = deck[1], deck[0]


def append_entry(match, notation):
    Move.objects.create(
        match=match, version=3, kind="move", seat=0, notation=notation, events=[], at=timezone.now()
    )


def append_illegal_move(match):
    append_entry(match, "pass")
    match.version = 3


DAMAGE = {
    "snapshot is not": swap_top_cards,
    "seed does not match": lambda match: vars(match).update(seed="0" * 64),
    "is not the position": lambda match: vars(match).update(seed="1", seed_hash=hash_seed("1")),
    "2 entries, not 3": lambda match: vars(match).update(version=3),
    "log is ahead": lambda match: append_entry(match, "draw"),
    "(pass) breaks the rules": append_illegal_move,
    "status is not": lambda match: vars(match).update(status="finished"),
    "can't be read": lambda match: vars(match).update(snapshot={"state": 5}),
}


@pytest.mark.parametrize("report", DAMAGE)
def test_a_damaged_match_is_named_with_the_cause(ada, bob, match, report, capsys):
    ada.start(bob)
    DAMAGE[report](match)
    match.save()

    with pytest.raises(CommandError, match="1 of 2 matches failed"):
        call_command("verify")

    [line] = capsys.readouterr().out.splitlines()
    assert line.startswith(str(match.id))
    assert report in line


def test_chosen_matches_can_be_checked_alone(match, capsys):
    missing = uuid.uuid4()
    with pytest.raises(CommandError, match="1 of 2"):
        call_command("verify", str(match.id), str(missing))
    assert capsys.readouterr().out == f"{missing}: There is no such match.\n"
