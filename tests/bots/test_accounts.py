import pytest

from games.live.presence import record_online
from games.models import Player
from tests.support.clients import RATED, ok, refusal
from tests.support.sweeps import sweep

ANYTHING = {
    "rulesets": ["cuttle", "cuttle-traditional", "cuttle-cards", "scuttle"],
    "seat_counts": [2, 3, 4, 5],
    "rated": None,
    "rivals": "anyone",
    "min_move_seconds": 0,
}


def new_bot(anyone, name):
    bot = anyone.sign_up(name)
    ok(bot.post("/me/bot"))
    return bot


@pytest.fixture
def hal(anyone):
    return new_bot(anyone, "hal")


def listed(reader, **query):
    found = reader.all_pages("/bot-accounts", limit=1, **query)
    return [(each["username"], each["online"]) for each in found]


def test_the_list_has_peoples_bots_with_those_online_first(clock, anyone, ada, hal):
    zed, shy, _ = (new_bot(anyone, name) for name in ("Zed", "shy", "Amy"))
    ok(new_bot(anyone, "gone").delete("/me"), 204)
    ok(shy.patch("/me/privacy", shows_online=False))
    ok(zed.put("/me/blocks/ada"), 204)
    record_online({each.user["user_id"] for each in (ada, hal, zed, shy)})

    assert listed(anyone) == [("hal", True), ("Zed", True), ("Amy", False), ("shy", False)]
    assert listed(ada) == [("hal", True), ("Amy", False), ("shy", False), ("Zed", False)]
    assert listed(ada, online=True) == [("hal", True)]
    assert refusal(anyone.get("/bot-accounts/ada")) == (404, "not_found")


def test_a_bot_says_what_it_is_and_takes_and_each_part_is_kept(anyone, ada, hal):
    assert ok(anyone.get("/bot-accounts/hal"))["accepts"] is None
    ok(hal.patch("/me/bot-profile", description="Counts cards."))
    ok(hal.patch("/me/bot-profile", accepts={"seat_counts": [3, 2, 3], "rated": False}))
    ok(ada.act(hal.start(ada, **RATED), "resign"))
    sweep()

    [seen] = anyone.all_pages("/bot-accounts")
    assert seen["description"] == "Counts cards."
    assert seen["accepts"] == {**ANYTHING, "seat_counts": [2, 3], "rated": False}
    assert [(each["ruleset"], each["games"]) for each in seen["ratings"]] == [("cuttle", 1)]
    assert ok(hal.get("/me/export"))["bot_profile"]["description"] == "Counts cards."
    ok(hal.delete("/me"), 204)
    assert not Player.objects.filter(bot_profile__isnull=False)


@pytest.mark.parametrize(
    "body",
    [
        {"description": "\x1b[2J"},
        {"description": "x" * 301},
        {"accepts": {"rulesets": ["chess"]}},
        {"accepts": {"rulesets": []}},
        {"accepts": {"seat_counts": [6]}},
    ],
)
def test_a_bad_profile_is_refused(hal, body):
    assert refusal(hal.patch("/me/bot-profile", **body))[0] == 400


def test_a_person_has_no_bot_profile(ada):
    assert refusal(ada.patch("/me/bot-profile", description="Hi")) == (403, "not_a_bot")
