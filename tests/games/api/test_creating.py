import pytest

from games.models import Match
from games.rules.cuttle.cards import DECK
from tests.support.clients import ok, refusal


def test_a_match_against_a_bot_is_dealt_at_once(ada):
    response = ada.post("/matches", seats=["me", "bot:easy"], seating="listed")
    match = ok(response, 201)
    assert (match["status"], match["version"], match["you"]) == ("active", 0, 0)
    assert (match["ruleset"], match["options"]) == ("cuttle", {"queen_blocks_counters": True})
    assert [player["hand_size"] for player in match["state"]["players"]] == [6, 5]
    assert response.headers["Location"].endswith(match["id"])


def test_seats_are_drawn_at_random_and_each_match_has_its_own_seed(ada):
    matches = [ok(ada.post("/matches", seats=["me", "bot:easy"]), 201) for _ in range(30)]
    assert {match["you"] for match in matches} == {0, 1}
    assert len({match["seed_hash"] for match in matches}) == 30


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"seats": ["me"]}, "seats"),
        ({"seats": ["me", "me"]}, "seats"),
        ({"seats": ["me", "user:ada"]}, "seats"),
        ({"seats": ["open", "bot:easy"]}, "seats"),
        ({"seats": ["me", "bot:ada"]}, "seats"),
        ({"seats": ["me", "user:nobody"]}, "seats"),
        ({"seats": ["me", "friend"]}, "seats"),
        ({"ruleset": "chess"}, "ruleset"),
        ({"options": {"wild": True}}, "options"),
        ({"deck": DECK[1:]}, "deck"),
        ({"deck": []}, "deck"),
        ({"seats": ["me", "open"], "deck": DECK}, "deck"),
    ],
)
def test_impossible_terms_name_their_field_and_store_nothing(ada, terms, field):
    response = ada.post("/matches", **{"seats": ["me", "invite"], **terms})
    assert (response.status_code, response.json()["errors"][0]["attr"]) == (400, field)
    assert not Match.objects.exists()


def test_extra_fields_never_reach_the_match(ada):
    match = ada.create("me", "bot:easy", seed="0" * 64, version=9, state={"deck": []}, status="x")
    assert (match["version"], match["status"]) == (0, "active")
    assert Match.objects.get().seed != "0" * 64


def test_an_idempotency_key_is_per_user_and_tied_to_its_body(ada, bob):
    def create(caller, rival):
        return caller.post("/matches", {"Idempotency-Key": "k"}, seats=["me", rival])

    first = ok(create(ada, "invite"), 201)
    assert ok(create(ada, "invite"), 201) == first
    assert refusal(create(ada, "open")) == (422, "idempotency_key_reused")
    assert ok(create(bob, "invite"), 201)["id"] != first["id"]


def test_the_rule_sets_describe_their_options(anyone):
    rulesets = {each["id"]: each for each in anyone.all_pages("/rulesets")}
    assert {"cuttle", "cuttle-traditional", "cuttle-cards"} <= set(rulesets)
    assert ok(anyone.get("/rulesets/cuttle")) == rulesets["cuttle"]
    [option] = rulesets["cuttle"]["options"]
    assert (option["name"], option["default"]) == ("queen_blocks_counters", True)


def test_every_listed_bot_can_be_seated(ada):
    for bot in ada.all_pages("/bots"):
        assert ada.create("me", f"bot:{bot['name']}")["seats"][1]["user_id"] == bot["user_id"]
