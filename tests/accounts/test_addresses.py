"""A token alone must not be enough to take an account."""

import re

import pytest

from tests.support.clients import PASSWORD, ok, refusal
from tests.support.receivers import link_in, token_in

WEEK = 7 * 24 * 3600
OLD, NEW = "grace@example.org", "thief@example.org"


@pytest.fixture
def move_to(anyone, grace, collect):
    """Changes Grace's address and verifies it. Returns what her last address was sent."""

    def change(address, **more):
        ok(grace.patch("/me", email=address, **more))
        mails = {each["To"]: each for each in collect()}
        anyone.http.post(link_in(mails.pop(address)))
        [notice] = mails.values()
        return notice

    return change


@pytest.fixture
def resets_go_to(anyone, collect):
    def ask(login="grace"):
        ok(anyone.post("/password-resets", login=login), 202)
        return [each["To"] for each in collect()]

    return ask


def test_without_the_password_resets_go_to_the_earlier_address_for_a_week(
    move_to, resets_go_to, clock
):
    assert move_to(NEW)["To"] == OLD
    move_to("again@example.org")
    assert [resets_go_to(each) for each in ("grace", OLD, "again@example.org")] == [[OLD]] * 3
    clock.shift(WEEK)
    assert resets_go_to() == ["again@example.org"]


def test_with_the_password_they_follow_at_once_and_a_wrong_one_changes_nothing(
    grace, move_to, resets_go_to
):
    assert refusal(grace.patch("/me", email=NEW, current_password="guess")) == (
        400,
        "wrong_password",
    )
    assert ok(grace.get("/me"))["email"] == OLD
    assert move_to(NEW, current_password=PASSWORD)["To"] == OLD
    assert resets_go_to() == [NEW]


def test_a_reset_at_the_earlier_address_works_even_when_the_address_was_removed(
    anyone, grace, collect
):
    ok(grace.patch("/me", email=""))
    assert [each["Subject"] for each in collect()] == ["Your e-mail address was changed"]
    ok(anyone.post("/password-resets", login="grace"), 202)
    [mail] = collect()
    ok(
        anyone.post("/password-resets/confirm", token=token_in(mail), password="a new long walk"),
        204,
    )


def test_undoing_restores_the_address_signs_out_and_cannot_itself_be_undone(anyone, grace, move_to):
    hers, thiefs = (move_to(each, current_password=PASSWORD) for each in (NEW, "again@example.org"))
    assert "Undo the change" in anyone.http.get(link_in(hers)).text
    assert ok(grace.get("/me"))["email"] == "again@example.org"

    page = anyone.http.post(link_in(hers)).text

    assert grace.get("/me").status_code == 401
    for used in (hers, thiefs):
        assert refusal(anyone.post("/email-changes/undo", token=token_in(used))) == (400, "invalid")
    anyone.http.post(re.search(r'action="([^"]+)"', page)[1], data={"password": "a new long walk"})
    ok(anyone.post("/tokens", username=OLD, password="a new long walk"), 201)


@pytest.mark.parametrize("password", [{}, {"current_password": PASSWORD}])
def test_an_address_that_a_token_alone_set_gets_no_link_to_come_back_by(move_to, password):
    move_to(NEW)
    notice = move_to("again@example.org", **password)
    assert (notice["To"], notice["Subject"]) == (NEW, "Your e-mail address was changed")
    assert "http" not in notice.as_string()


def test_the_undo_link_lasts_a_week(anyone, move_to, clock):
    notice = move_to(NEW)
    clock.shift(WEEK)
    assert anyone.http.post(link_in(notice)).status_code == 400


def test_many_quick_changes_send_one_mail_to_the_last_address(ada, collect):
    for number in range(21):
        ok(ada.patch("/me", email=f"ada{number}@example.org"))
    assert [each["To"] for each in collect()] == ["ada20@example.org"]


def test_a_change_of_letter_case_stays_verified_and_mails_nobody(grace, collect):
    changed = ok(grace.patch("/me", email="Grace@Example.org"))
    assert (changed["email"], changed["email_verified"], collect()) == (
        "Grace@Example.org",
        True,
        [],
    )


def test_an_address_signs_in_only_while_exactly_one_account_has_verified_it(anyone, grace, collect):
    def signs_in():
        return anyone.post("/tokens", username=" GRACE@example.org", password=PASSWORD).status_code

    anyone.sign_up(email=OLD)
    assert signs_in() == 201
    anyone.http.post(link_in(*collect()))
    assert signs_in() == 401


def test_an_address_shares_its_usernames_allowance_of_guesses(
    anyone, grace, rate_limits_on, settings
):
    settings.RATE_LIMITS = {"sign_in_as": "1/hour"}
    tries = [anyone.post("/tokens", username=each, password="guess") for each in ("grace", OLD)]
    assert [each.status_code for each in tries] == [401, 429]
