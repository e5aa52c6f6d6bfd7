"""Requests that arrive together, at a real server."""

from functools import partial

import pytest

from tests.support.clients import PASSWORD, at_once, ok, refusal

pytestmark = pytest.mark.parametrize("attempt", range(3))


def statuses(responses):
    return sorted(response.status_code for response in responses)


@pytest.mark.parametrize("seat", ["open", "invite"])
def test_of_those_who_want_the_last_seat_one_sits(site, seat, attempt):
    host, *guests = (site.anyone.guest() for _ in range(5))
    match = host.create("me", seat)
    code = match["invite_code"] or ""

    answers = at_once(*(partial(guest.act, match, "join", invite_code=code) for guest in guests))

    assert statuses(answers) == [200, 409, 409, 409]
    seated = next(ok(answer) for answer in answers if answer.is_success)
    assert host.view(match)["seed_hash"] == seated["seed_hash"]
    assert host.view(match)["seats"] == seated["seats"]


def test_of_different_moves_against_one_version_one_lands(site, attempt):
    ada = site.anyone.guest()
    match = ada.start(site.anyone.guest())
    moves = [legal["move"] for legal in match["legal_moves"][:4]]

    answers = at_once(*(partial(ada.send_move, match, move, version=0) for move in moves))

    landed = [move for move, answer in zip(moves, answers, strict=True) if answer.is_success]
    assert [entry["move"] for entry in ada.log(match)] == landed
    assert [refusal(each) for each in answers if each.is_error] == [(409, "stale_version")] * 3


def test_one_move_sent_many_times_is_played_once(site, attempt):
    ada = site.anyone.guest()
    match = ada.start(site.anyone.guest())

    answers = at_once(*[partial(ada.send_move, match, "draw", version=0)] * 4)

    assert statuses(answers) == [200, 200, 200, 201]
    assert len(ada.log(match)) == 1


def test_one_idempotency_key_makes_one_match(site, attempt):
    ada = site.anyone.guest()
    create = partial(ada.post, "/matches", {"Idempotency-Key": "k"}, seats=["me", "invite"])

    assert len({ok(answer, 201)["id"] for answer in at_once(*[create] * 4)}) == 1
    assert len(ada.all_pages("/matches")) == 1


def test_players_who_ask_together_get_one_rematch(site, attempt):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    match = ada.start(bob)
    ok(ada.act(match, "resign"))

    answers = at_once(partial(ada.act, match, "rematch"), partial(bob.act, match, "rematch"))

    assert statuses(answers) == [200, 201]
    assert answers[0].json()["id"] == answers[1].json()["id"]
    assert ada.view(answers[0].json())["status"] == "active"


def test_of_players_who_resign_together_one_loses(site, attempt):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    match = ada.start(bob)

    answers = at_once(partial(ada.act, match, "resign"), partial(bob.act, match, "resign"))

    assert statuses(answers) == [200, 409]
    assert len(ada.log(match)) == 1


def test_a_username_goes_to_one_person(site, attempt):
    names = [f"race{attempt}", f"RACE{attempt}", f"Race{attempt}"]
    sign_up = partial(site.anyone.post, "/accounts", password=PASSWORD)

    answers = at_once(*(partial(sign_up, username=name) for name in names))

    assert statuses(answers) == [201, 400, 400]


def test_of_a_persons_fast_pairings_that_are_joined_at_once_one_starts(site, attempt):
    ada, *rivals = (site.anyone.guest() for _ in range(4))
    offers = [
        ok(ada.post("/lobby/pair", clock={"bank": 700 + 10 * attempt + n}), 201) for n in range(3)
    ]
    answers = at_once(
        *(partial(rival.act, offer, "join") for rival, offer in zip(rivals, offers, strict=True))
    )
    assert statuses(answers) == [200, 409, 409]


def test_whatever_is_sent_with_a_deletion_leaves_nothing_of_the_account(site, attempt):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    offer = bob.create("me", "open", visibility="public")
    answers = at_once(
        partial(ada.delete, "/me"),
        partial(ada.patch, "/me", name="Still here"),
        partial(ada.act, offer, "join"),
        partial(ada.post, "/matches", seats=["me", "open"]),
        partial(bob.post, "/matches", seats=["me", ada.seat]),
    )
    assert answers[0].status_code == 204
    assert all(each.status_code < 500 for each in answers)
    for match in [*bob.all_pages("/matches"), *bob.all_pages("/lobby")]:
        hers = [seat for seat in match["seats"] if seat["user_id"] == ada.user["user_id"]]
        assert not hers or (
            match["status"] in ("finished", "aborted") and hers[0]["name"].startswith("deleted-")
        )
