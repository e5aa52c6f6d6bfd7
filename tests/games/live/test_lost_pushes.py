"""A move made by another process, whose message never arrives."""

from tests.support.clients import next_push

SILENT_MOVE = """
from games.services.moves import play_move
from games.signals import match_changed
match_changed.receivers.clear()
play_move(match_id={id!r}, player=0, notation="draw")
"""


def test_sockets_and_polls_catch_up_from_the_database(site, bob, match):
    with bob.socket(f"/matches/{match['id']}") as of_match, bob.socket("/me") as of_user:
        next_push(of_match), next_push(of_user)
        site.shell(SILENT_MOVE.format(**match))
        assert next_push(of_match)["moves"] == next_push(of_user)["moves"] == bob.log(match) != []


def test_the_sweep_plays_a_bots_turn_whose_task_was_lost(site, ada):
    match = ada.create("me", "bot:easy")
    site.shell(SILENT_MOVE.format(**match))
    ada.wait_until(match, lambda view: view["version"] == 2)
    assert ada.log(match)[1]["seat"] == 1
