from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Token, User
from tests.support.clients import PASSWORD, Caller, ok, refusal


def test_signing_in_takes_the_username_in_any_case(anyone, ada):
    token = ok(anyone.post("/tokens", username="ADA", password=PASSWORD), 201)["token"]
    assert ok(Caller(anyone.http, token).get("/me")) == ada.user


@pytest.mark.parametrize(
    ("username", "password"), [("ada", "wrong"), ("nobody", PASSWORD), ("easy", "!")]
)
def test_every_failed_sign_in_looks_the_same(anyone, ada, username, password):
    response = anyone.post("/tokens", username=username, password=password)
    assert refusal(response) == (401, "invalid_credentials")


def test_a_token_is_stored_hashed_and_shown_once(ada):
    assert ada.token not in str(list(Token.objects.values()))
    assert ada.token not in ada.get("/tokens").text


def test_a_token_cannot_make_a_stronger_one(ada):
    assert refusal(ada.with_scopes("play").post("/tokens")) == (403, "insufficient_scope")
    keeper = ada.with_scopes("account")
    assert refusal(keeper.post("/tokens", scopes=["play"])) == (403, "insufficient_scope")


def test_a_revoked_token_stops_and_the_others_go_on(ada, bob):
    issued = ok(ada.post("/tokens", name="phone"), 201)
    assert refusal(bob.delete(f"/tokens/{issued['id']}")) == (404, "not_found")

    ok(ada.delete(f"/tokens/{issued['id']}"), 204)

    assert refusal(Caller(ada.http, issued["token"]).get("/me")) == (401, "authentication_failed")
    assert len(ada.all_pages("/tokens")) == 1


def test_a_token_stops_when_it_expires_or_its_user_is_inactive(ada, bob):
    Token.objects.filter(user__username="ada").update(expires_at=timezone.now() - timedelta(1))
    User.objects.filter(username="bob").update(is_active=False)
    assert [each.get("/me").status_code for each in (ada, bob)] == [401, 401]


@pytest.mark.parametrize("header", ["Bearer", "Basic abc", "Bearer a b"])
def test_a_malformed_header_is_refused(anyone, header):
    response = anyone.get("/me", {"Authorization": header})
    assert refusal(response) == (401, "authentication_failed")
    assert response.headers["WWW-Authenticate"] == "Bearer"
