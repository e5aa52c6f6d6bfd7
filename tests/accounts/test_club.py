"""What a club's operator can choose and do."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Token, User
from cuttle_api.celery import app
from games.models import Notice
from tests.support.clients import PASSWORD, ok, refusal
from tests.support.sweeps import sweep

DAY = 24 * 3600


def link_from(*command):
    call_command(*command, "--server", "http://localhost/", stdout=(printed := StringIO()))
    return printed.getvalue().strip()


def tidy(clock, days):
    sweep()
    clock.shift(days * DAY)
    app.loader.import_default_modules()
    for task in ("accounts.tidy", "games.tidy", "games.delete_idle_guests"):
        app.tasks[task]()


def test_by_invitation_a_code_admits_as_many_as_it_says_by_either_door(anyone, settings, clock):
    def sign_up(username, **code):
        return anyone.post("/accounts", username=username, password=PASSWORD, **code)

    guest, settings.SIGN_UP = anyone.guest(), "invite"
    code, late = (link_from("invite", "--uses", "2").partition("/you?code=")[2] for _ in range(2))
    for refused in (
        sign_up("ada"),
        sign_up("ada", sign_up_code="guess"),
        guest.post("/me/claim", username="bob", password=PASSWORD),
    ):
        assert refusal(refused) == (403, "sign_up_code_needed")

    ok(sign_up("ada", sign_up_code=code), 201)
    assert refusal(sign_up("ada", sign_up_code=code)) == (400, "username_taken")
    ok(guest.post("/me/claim", username="bob", password=PASSWORD, sign_up_code=f" {code.upper()} "))
    assert sign_up("eve", sign_up_code=code).status_code == 403
    clock.shift(14 * DAY)
    assert sign_up("eve", sign_up_code=late).status_code == 403


def test_guests_can_be_switched_off_and_the_site_named(anyone, settings):
    settings.GUESTS_ON, settings.SITE_NAME = False, '<b>"Kelp" & Co'
    assert refusal(anyone.post("/guests")) == (403, "guests_disabled")
    assert ok(anyone.get("/site")) == {
        "name": settings.SITE_NAME,
        "sign_up": "open",
        "guests": False,
    }
    assert anyone.http.get("/manifest.json").json()["name"] == settings.SITE_NAME
    for path in ("/", "/oauth/sign-in", "/account/reset"):
        page = anyone.http.get(path).text
        assert ("&lt;b&gt;&quot;Kelp&quot; &amp; Co" in page, "<b>" in page) == (True, False)


def test_a_printed_link_resets_the_password_of_a_member_with_no_address_once(anyone, ada):
    link = link_from("resetlink", "ADA")
    tries = [anyone.http.post(link, data={"password": "a new long walk"}) for _ in range(2)]
    assert [each.status_code for each in tries] == [200, 400]
    ok(anyone.post("/tokens", username="ada", password="a new long walk"), 201)
    for name in ("nobody", "easy", anyone.guest().user["username"]):
        with pytest.raises(CommandError, match="no member"):
            link_from("resetlink", name)


def test_by_default_only_long_expired_tokens_are_pruned(clock, anyone, ada, bob):
    guest, _ = anyone.guest(), ada.start(bob)
    for days in (1, 40):
        ok(ada.post("/tokens", name=str(days), expires_in=days * DAY), 201)
    feed = bob.feed()
    tidy(clock, 41)
    assert sorted(Token.objects.values_list("name", flat=True)) == ["", "", "", "40"]
    assert (bob.feed(), guest.get("/me").status_code) == (feed, 200)


def test_a_pruned_feed_goes_on_from_its_cursor(clock, ada, bob, settings):
    settings.KEEP_FEED_FOR = timedelta(days=30)
    match = ada.start(bob)
    cursor = ok(bob.get("/me/feed"))["cursor"]
    tidy(clock, 31)
    assert Notice.objects.count() == 1
    ada.play(match, "draw")
    assert bob.feed(cursor) == ["your_turn"]


def test_only_old_guests_who_never_played_are_pruned(clock, anyone, ada, settings):
    settings.KEEP_GUESTS_FOR = timedelta(days=30)
    idle, withdrew, played, waiting = (anyone.guest() for _ in range(4))
    ok(withdrew.act(withdrew.create("me", "invite"), "leave"))
    ada.start(played)
    clock.shift(30 * DAY)
    young, _ = anyone.guest(), waiting.create("me", "invite")

    tidy(clock, 1)

    assert [
        each.get("/me").status_code for each in (idle, withdrew, played, waiting, young, ada)
    ] == [401, 401, 200, 200, 200, 200]
    assert not User.objects.filter(id=idle.user["user_id"]).exists()
    call_command("verify")
