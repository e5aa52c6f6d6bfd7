import pytest

from games.models import Conversation, Message, Note
from tests.support.clients import ok, refusal


def say(player, match, text="Hi"):
    return player.act(match, "messages", text=text)


def heard(player, match, **query):
    return [each["text"] for each in player.all_pages(f"/matches/{match['id']}/messages", **query)]


def converse(player, match, **changes):
    return ok(player.patch(f"/matches/{match['id']}/conversation", **changes))


def unread(player):
    return [each["count"] for each in ok(player.get("/me/inbox"))["unread_messages"]]


def test_players_write_during_and_after_a_match_and_spoil_no_move(ada, bob, match):
    before = ada.view(match)
    first = ok(say(bob, match, "<b>Good</b> luck\r\n🙂"), 201)
    assert (first["id"], first["seat"], ada.view(match)) == (1, 1, before)
    ok(ada.send_move(match, "draw", version=0), 201), ok(ada.act(match, "resign"))
    ok(say(ada, match, "x" * 500), 201)

    assert heard(bob, match) == ["<b>Good</b> luck\r\n🙂", "x" * 500]
    assert heard(ada, match, after=1) == ["x" * 500]
    assert "luck" not in ada.get(f"/matches/{match['id']}/record").text
    assert ada.feed().count("message") == 1


@pytest.mark.parametrize(
    ("text", "code"),
    [("x" * 501, "max_length"), (" ", "blank"), ("\u200b", "blank"), ("\x1b[2J", "invalid")],
)
def test_a_bad_message_is_refused(ada, match, text, code):
    assert refusal(say(ada, match, text)) == (400, code)


def test_a_challenge_is_no_way_to_write_to_a_stranger(ada, bob):
    assert refusal(say(ada, ada.create("me", bob.seat))) == (409, "match_not_active")


def test_they_are_limited_by_the_minute_and_by_the_match(
    clock, ada, match, rate_limits_on, monkeypatch
):
    assert [say(ada, match).status_code for _ in range(21)] == [201] * 20 + [429]
    clock.shift(61)
    monkeypatch.setattr("games.messages.services.MAX_MESSAGES", 20)
    assert refusal(say(ada, match)) == (409, "too_many_messages")


def test_they_count_as_unread_until_marked(ada, bob, match):
    say(ada, match), say(ada, match), say(ada, match)
    assert (unread(ada), unread(bob), unread(bob.with_scopes("read"))) == ([], [3], [])
    assert converse(bob, match, last_read=2)["unread"] == 1
    converse(bob, match, last_read=999), say(ada, match)
    assert unread(bob) == [1]


def test_a_muted_player_is_not_told_and_reaches_nobody(ada, bob, match):
    say(ada, match, "before")
    assert converse(bob, match, muted=True)["closed_reason"] == "You have muted this match."
    ok(say(ada, match, "meanwhile"), 201)
    assert (unread(bob), bob.feed().count("message")) == ([], 1)
    converse(bob, match, muted=False), say(ada, match, "after")
    assert heard(bob, match) == ["before", "after"]


@pytest.mark.parametrize(
    "close",
    [
        lambda bob: bob.put("/me/blocks/ada"),
        lambda bob: bob.patch("/me/privacy", takes_messages=False),
    ],
)
def test_a_block_or_the_setting_stops_them_both_ways(ada, bob, eve, match, close):
    three = ada.start(bob, eve, ruleset="scuttle")
    assert close(bob).is_success
    assert refusal(say(ada, match)) == refusal(say(bob, match)) == (403, "messages_off")
    ok(say(ada, three), 201)
    assert (heard(eve, three), heard(bob, three)) == (["Hi"], [])


def test_a_note_is_its_writers_alone(ada, bob, match):
    path = f"/matches/{match['id']}/note"
    ok(ada.put(path, text=" He has a 2.\n"))
    assert [ok(each.get(path))["text"] for each in (ada, bob)] == [" He has a 2.\n", ""]
    assert refusal(ada.put(path, text="x" * 5001)) == (400, "max_length")
    ok(ada.put(path, text=""))
    assert not Note.objects.exists()


def test_all_of_it_is_exported_and_deleted_with_the_account(anyone, bob):
    guest = anyone.guest()
    match = guest.play(guest.start(bob), "draw")
    path, lines = f"/matches/{match['id']}", [[{"if": "any", "play": "draw"}]]
    say(bob, match, "his"), say(guest, match, "hers"), ok(guest.put("/me/following/bob"), 204)
    (
        ok(guest.put(f"{path}/note", text="noted")),
        ok(guest.put(f"{path}/plan", version=1, lines=lines)),
    )

    export = ok(guest.get("/me/export"))
    assert [each["text"] for each in export["messages"] + export["notes"]] == ["hers", "noted"]
    assert (export["plans"][0]["lines"], export["following"]) == (lines, ["bob"])
    limited = ok(bob.with_scopes("account").get("/me/export"))
    assert limited["messages"] == [], "a live match's could tell of a hand"

    ok(guest.delete("/me"), 204)
    assert (heard(bob, match), unread(bob), Note.objects.count()) == (["his"], [], 0)
    assert (Message.objects.count(), Conversation.objects.count()) == (1, 1)


def test_a_deleted_writers_messages_no_longer_count_as_unread(ada, bob, eve):
    match = ada.start(bob, eve, ruleset="scuttle")
    say(bob, match), say(eve, match), say(bob, match), ok(bob.delete("/me"), 204)
    assert (unread(ada), unread(eve)) == ([1], [])
