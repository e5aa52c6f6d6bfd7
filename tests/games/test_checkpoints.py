import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import transitions
from games.models import Checkpoint, Match, Source
from games.selectors import standing_at
from games.services.checkpoints import store_due_checkpoints
from games.services.moves import play_move
from tests.support.clients import arranged, ok
from tests.support.sweeps import sweep

DECK = arranged("AC 3C 4C 5C 6C 7C", "3D 3H 4D 5D 6D")
MOVES = ["oneoff AC", "resolve", "oneoff 3H", "resolve", "take AC"]
for spent, fetched in [("3C", "3H"), ("3D", "3C"), ("3H", "3D")] * 15:
    MOVES += [f"oneoff {spent}", "resolve", f"take {fetched}"]


def play_to(match, version):
    match = Match.objects.get(id=match.id)
    for move in MOVES[match.version : version]:
        play_move(match_id=match.id, player=match.to_act, notation=move, source=Source.PLAYER)
        match = Match.objects.get(id=match.id)
    return match


def stored_versions():
    return list(Checkpoint.objects.order_by("version").values_list("version", flat=True))


@pytest.fixture
def match(ada, bob):
    return play_to(Match(id=ada.start(bob, deck=DECK, visibility="public")["id"]), 66)


@pytest.fixture
def judged(monkeypatch):
    """The entries that readers replay."""
    acts, judge = [], transitions.judge
    monkeypatch.setattr(transitions, "judge", lambda *each: acts.append(each) or judge(*each))
    return acts


def test_each_reader_sees_the_same_with_checkpoints_and_little_is_replayed(
    anyone, ada, bob, match, judged
):
    def read_cold():
        paths = [f"/matches/{match.id}/states/{version}" for version in (63, 64, 65, 128, 130)]
        paths += [f"/matches/{match.id}/moves?after=129"]
        calls = [(reader, path) for reader in (ada, bob, anyone) for path in paths]
        answers, replayed = [], []
        for reader, path in [*calls, (ada, "/matches?with=last_entry")]:
            transitions._positions.clear(), judged.clear()
            answers.append(ok(reader.get(path)))
            replayed.append(len(judged))
        return answers, replayed[-7:]

    play_to(match, 131)
    before, replayed = read_cold()
    assert (stored_versions(), replayed) == ([], [63, 64, 65, 128, 130, 131, 131])
    sweep()
    assert stored_versions() == [64, 128]
    assert read_cold() == (before, [63, 0, 1, 0, 2, 3, 3])


def test_a_match_gains_checkpoints_as_it_goes_and_can_do_without_them(match, judged):
    sweep()
    match = play_to(match, 130)
    transitions._positions.clear(), judged.clear()
    assert transitions.recall_standing(match, 129) == standing_at(match, 129)
    assert (stored_versions(), len(judged)) == ([64], 65)
    sweep()
    assert stored_versions() == [64, 128]
    call_command("verify")

    Checkpoint.objects.all().delete(), transitions._positions.clear()
    match.refresh_from_db()
    assert transitions.recall_standing(match, 129) == standing_at(match, 129)


@pytest.mark.parametrize("is_readable", [True, False])
def test_verify_names_a_wrong_checkpoint_and_can_rebuild_it(match, capsys, is_readable):
    sweep()
    Checkpoint.objects.update(snapshot=match.snapshot if is_readable else {"state": 5})
    with pytest.raises(CommandError, match="1 of 1"):
        call_command("verify")
    assert "checkpoint at version 64 is not" in capsys.readouterr().out

    call_command("verify", "--rebuild-checkpoints")
    assert stored_versions() == [64]


def test_a_damaged_match_holds_up_no_other(ada, bob, match, caplog):
    damaged = ada.start(bob)
    Match.objects.filter(id=damaged["id"]).update(version=64)
    store_due_checkpoints(), store_due_checkpoints()
    assert [each.match_id for each in Checkpoint.objects.all()] == [match.id]
    assert [each.match for each in caplog.records if each.levelname == "ERROR"] == [damaged["id"]]


def test_an_idle_sweep_reads_only_its_index(db):
    with CaptureQueriesContext(connection) as queries:
        store_due_checkpoints()
    [query] = queries
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")
        cursor.execute(f"{connection.ops.explain_query_prefix()} {query['sql']}")
        assert "match_to_checkpoint" in str(cursor.fetchall())
