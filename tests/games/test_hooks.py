import pytest
from django.utils import timezone

from games import hooks
from games.models import FollowUp, Match, Rating, Report
from tests.support.clients import RATED, ok
from tests.support.sweeps import pass_time, sweep


@pytest.fixture
def subscribe(monkeypatch):
    monkeypatch.setattr(hooks, "end_handlers", dict(hooks.end_handlers))
    return hooks.after_match_ends("test", when=lambda match: True)


def test_each_way_to_end_calls_the_handler_once_and_in_order(subscribe, clock, ada, bob):
    ended = []
    subscribe(lambda match: ended.append(str(match.id)))
    resigned, withdrawn = ada.start(bob), ada.create("me", "open")
    unplayed, live = ada.start(bob, clock={"per_move": 5}), ada.start(bob)
    ada.play(live, "draw")
    ok(ada.act(withdrawn, "leave")), ok(ada.act(resigned, "resign"))
    pass_time(clock, 5)
    assert ended == []

    sweep(), sweep()

    assert ended == [withdrawn["id"], resigned["id"], unplayed["id"]]
    assert not FollowUp.objects.exists()


def test_a_handler_that_fails_is_rolled_back_and_retried_and_holds_up_nothing(
    subscribe, clock, ada, bob
):
    first, second = ada.start(bob, **RATED), ada.start(bob)
    broken = {first["id"]}

    @subscribe
    def write_a_report(match):
        Report.objects.create(match=match, reason="Seen")
        assert str(match.id) not in broken

    ok(ada.act(first, "resign")), ok(ada.act(second, "resign"))
    sweep()
    assert [str(each.match_id) for each in Report.objects.all()] == [second["id"]]
    assert Rating.objects.count() == 2

    broken.clear()
    pass_time(clock, 60)
    sweep()
    assert Report.objects.count() == 2


def test_a_result_that_an_older_version_left_unrated_is_rated(ada, bob):
    ok(ada.act(ada.start(bob, **RATED), "resign"))
    FollowUp.objects.all().delete()
    Match.objects.update(rating_due_at=timezone.now())
    sweep(), sweep()
    assert list(Rating.objects.values_list("games", flat=True)) == [1, 1]
