import pytest
from django.core.management import call_command

from games.rules.catalogue import CURRENT
from games.rules.records import replay_record
from tests.support.clients import ok, play_out


@pytest.mark.parametrize("ruleset", [each.id for each in CURRENT.values() if 2 in each.seat_counts])
def test_two_people_play_to_the_end_and_the_record_replays(ada, bob, ruleset, capsys):
    match = ada.start(bob, ruleset=ruleset)

    last = play_out(match, [ada, bob])

    replay = replay_record(ok(bob.get(f"/matches/{match['id']}/record")))
    assert len(replay.rulings) == last["version"] == len(ada.log(match))
    assert replay.rules.view(replay.last.state, 0) == ada.view(match)["state"]
    call_command("verify")
    assert capsys.readouterr().out == "Verified 1 match.\n"
