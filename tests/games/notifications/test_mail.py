"""Against a real SMTP server."""

import re

from django.utils import timezone

from games.models import Delivery
from tests.support.clients import PASSWORD, eventually, ok, refusal
from tests.support.receivers import link_in, token_in
from tests.support.sites import Site
from tests.support.sweeps import pass_time, sweep

NEW_PASSWORD = "another long walk"


def test_an_address_gets_nothing_but_its_link_until_someone_presses_the_button(
    anyone, ada, collect
):
    user = anyone.sign_up(email="new@example.org")
    [letter] = collect()
    assert "Verify" in anyone.http.get(link_in(letter)).text
    ada.create("me", user.seat)
    ok(anyone.post("/password-resets", login="new@example.org"), 202)
    assert (collect(), ok(user.get("/me"))["email_verified"]) == ([], False)


def test_a_link_does_not_verify_a_later_address(anyone, collect):
    user = anyone.sign_up(email="mine@example.org")
    [letter] = collect()
    ok(user.patch("/me", email="theirs@example.org"))
    response = anyone.post("/email-verifications/confirm", token=token_in(letter))
    assert refusal(response) == (400, "invalid")


def test_news_is_batched_names_no_card_and_quotes_no_display_name(anyone, grace, collect):
    rival = anyone.guest(name="Click evil.example")
    matches = [rival.start(grace) for _ in range(3)]
    for match in matches:
        rival.play(match, match["legal_moves"][0]["move"])

    [digest] = collect()

    text = digest.get_content()
    assert (digest["To"], digest["Subject"]) == ("grace@example.org", "News from 3 of your matches")
    assert all(f"/match/{match['id']}" in text for match in matches)
    assert not re.search(r"\b[2-9ATJQK][CDHS]\b|[♣♦♥♠]|evil", text.partition("token=")[0])
    assert collect() == []


def test_mail_is_skipped_when_the_player_has_already_moved(ada, grace, collect):
    match = ada.start(grace)
    ada.play(match, "draw")
    grace.play(match, "draw")
    assert collect() == []


def test_each_kind_can_be_chosen_and_a_near_deadline_is_one(ada, grace, collect, clock):
    ok(grace.put("/me/notifications", email=["deadline_near"]))
    grace.start(ada, clock={"per_move": 4000})
    assert collect() == []
    pass_time(clock, 3000)
    assert [each["Subject"] for each in collect()] == ["Your time is running out"]


def test_one_click_unsubscribes_and_a_mere_visit_does_not(anyone, ada, grace, collect):
    ada.create("me", grace.seat)
    [mail] = collect()
    link = mail["List-Unsubscribe"].strip(" <>")
    anyone.http.get(link)
    assert ok(grace.get("/me/notifications"))["email"] != []
    assert anyone.http.post(link[:-1]).status_code == 400

    anyone.http.post(link, data=dict([mail["List-Unsubscribe-Post"].split("=")]))

    ada.create("me", grace.seat)
    assert collect() == []


def test_a_refused_mail_is_tried_again_later(ada, grace, mailbox, collect):
    mailbox.answer = "451 Try later"
    ada.create("me", grace.seat), ada.create("me", grace.seat)
    assert collect() == []
    mailbox.answer = "250 OK"
    assert [each["Subject"] for each in collect()] == ["News from 2 of your matches"]


def test_fresh_news_does_not_inherit_an_old_mails_last_attempt(ada, grace, mailbox, collect):
    mailbox.answer = "451 Try later"
    ada.create("me", grace.seat)
    collect()
    Delivery.objects.filter(sent_at=None).update(attempts=10, due_at=timezone.now())
    fresh = ada.create("me", grace.seat)
    sweep()
    mailbox.answer = "250 OK"
    assert [fresh["id"] in each.get_content() for each in collect()] == [True]


def test_a_reset_form_that_loses_a_race_with_itself_says_so(anyone, grace, collect, monkeypatch):
    ok(anyone.post("/password-resets", login="grace"), 202)
    [letter] = collect()
    monkeypatch.setattr("accounts.services.credentials._replace_password", lambda *_, **__: False)
    assert "has been used" in anyone.http.post(link_in(letter), data={"password": PASSWORD}).text


def test_a_reset_link_works_once_and_signs_everyone_out(anyone, grace, collect):
    for login in ("nobody", "GRACE@example.org"):
        ok(anyone.post("/password-resets", login=login), 202)
    [letter] = collect()

    assert "too short" in anyone.http.post(link_in(letter), data={"password": "x"}).text
    assert anyone.http.post(link_in(letter), data={"password": NEW_PASSWORD}).status_code == 200

    assert grace.get("/me").status_code == 401
    ok(anyone.post("/tokens", username="grace", password=NEW_PASSWORD), 201)
    again = anyone.post("/password-resets/confirm", token=token_in(letter), password=PASSWORD)
    assert refusal(again) == (400, "invalid")


def test_a_reset_link_lasts_an_hour(anyone, grace, collect, clock):
    ok(anyone.post("/password-resets", login="grace"), 202)
    [letter] = collect()
    clock.shift(3600)
    assert anyone.http.get(link_in(letter)).status_code == 400


def test_changing_the_password_needs_the_old_one_and_signs_out_the_other_tokens(ada):
    phone = ada.with_scopes("play")
    wrong = ada.put("/me/password", current_password="guess", password=NEW_PASSWORD)
    assert refusal(wrong) == (400, "wrong_password")
    ok(ada.put("/me/password", current_password=PASSWORD, password=NEW_PASSWORD), 204)
    assert [each.get("/me").status_code for each in (ada, phone)] == [200, 401]


def test_embedded_mode_prints_its_mail(tmp_path):
    with Site(tmp_path) as site:
        ada = site.anyone.sign_up(email="ada@example.org")
        link = eventually(lambda: re.search(r"http\S+/account/verify\S+", site.logs()))[0]
        site.anyone.http.post(link)
        assert ok(ada.get("/me"))["email_verified"]


def test_a_mail_that_is_refused_for_good_is_not_tried_again(ada, grace, mailbox, collect):
    mailbox.answer = "550 No such user"
    ada.create("me", grace.seat)
    collect()
    mailbox.answer = "250 OK"
    assert collect() == []
    assert Delivery.objects.filter(kind="challenge", attempts=1, due_at=None, sent_at=None).exists()


def test_a_draw_offer_is_mailed_while_it_is_open(ada, grace, collect):
    answered, still_open = ada.start(grace), ada.start(grace)
    collect()
    for match in (answered, still_open):
        ok(ada.act(match, "draw", action="offer"))
    ok(grace.act(answered, "draw", action="decline"))

    [mail] = collect()

    assert (mail["Subject"], still_open["id"] in mail.get_content()) == (
        "You are offered a draw",
        True,
    )
    assert grace.feed()[-2:] == ["match_changed", "draw_offer"]


def test_a_challenger_is_told_of_a_refusal_and_whoever_backed_out_is_not(grace, bob, collect):
    ok(grace.act(bob.create("me", grace.seat), "leave"))
    ok(grace.act(grace.create("me", bob.seat), "leave"))
    assert collect() == []
    match = ok(bob.act(grace.create("me", bob.seat), "leave"))
    [mail] = collect()
    assert mail["Subject"] == "A challenge was declined"
    assert "bob declined the challenge." in mail.get_content()
    assert f"/match/{match['id']}?as=grace" in mail.get_content()


def test_a_message_is_not_mailed(grace, bob, collect):
    match = bob.start(grace)
    collect()
    ok(bob.act(match, "messages", text="Hi"), 201)
    assert collect() == []
