from uuid import UUID

from games.signals import match_changed
from tests.support.clients import ok


def test_giving_a_seat_back_is_announced_once_and_names_who_left(
    ada, bob, django_capture_on_commit_callbacks
):
    match, heard = ada.create("me", "open", "open", ruleset="scuttle"), []
    ok(bob.act(match, "join"))

    def listen(match, left, **_):
        heard.append((match.revision, left))

    match_changed.connect(listen)
    try:
        with django_capture_on_commit_callbacks(execute=True):
            after = ok(bob.act(match, "leave"))
    finally:
        match_changed.disconnect(listen)

    assert heard == [(after["revision"], [UUID(bob.user["user_id"])])]
    assert ada.feed() == ["match_changed"] * 2
