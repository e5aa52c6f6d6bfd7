from django.db.models import Min

from games.models import Notice
from tests.support.clients import ok


def test_it_tells_a_player_of_all_that_others_did(ada, bob):
    match = ada.start(bob)
    ada.play(match, "draw")
    ok(ada.act(match, "draw", action="offer"))
    bob.play(match, "draw")
    ok(ada.act(match, "resign"))

    assert bob.feed() == [
        *("challenge", "match_started", "your_turn"),
        *("match_changed", "draw_offer", "match_ended"),
    ]
    assert ada.feed() == ["match_started", "your_turn", "your_turn", "match_ended"]
    assert bob.all_pages("/me/feed", limit=2) == bob.all_pages("/me/feed")


def test_a_cursor_gives_only_what_is_new_and_can_be_used_again(ada, bob):
    match = ada.start(bob)
    cursor = ok(bob.get("/me/feed"))["cursor"]
    assert ok(bob.get("/me/feed", cursor=cursor))["cursor"] == cursor
    ada.play(match, "draw")
    assert bob.feed(cursor) == bob.feed(cursor) == ["your_turn"]


def test_a_notice_that_commits_late_with_an_earlier_id_is_not_skipped(ada, bob):
    match = ada.start(bob)
    cursor = ok(bob.get("/me/feed"))["cursor"]
    ada.play(match, "draw")
    lowest = Notice.objects.aggregate(id=Min("id"))["id"]
    Notice.objects.filter(kind="your_turn", user__username="bob").update(id=lowest - 1)
    assert bob.feed(cursor) == ["your_turn"]
