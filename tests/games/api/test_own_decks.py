import json
from base64 import b64encode
from functools import partial
from random import Random

import pytest

from accounts.models import User
from games.models import OwnDeck
from games.own_decks import limits
from games.rules.scuttle.deck_files import SCUTTLE_DECKS
from games.rules.scuttle.definitions import LONGEST_TEXT
from tests.support.clients import RATED, at_once, ok, refusal
from tests.support.own_decks import CHANGED, SOURCE, new_deck
from tests.support.worst_decks import WORST_DECKS, busiest_move

COINS = {"name": "Coin", "count": 24, "doubloons": 5}


def check(user, **body):
    return ok(user.post("/decks/check", **body))


def check_cards(user, *cards):
    return check(user, definition={"cards": list(cards)})


def mistakes(checked):
    return [each["text"] for each in checked["mistakes"]]


def test_a_deck_is_made_listed_replaced_and_deleted(ada, clock):
    first, _ = new_deck(ada)
    clock.shift(1)
    second, _ = new_deck(ada)
    deck = ok(ada.get(first))
    assert (deck["name"], deck["card_count"], deck["source"]) == ("Secret <b>Cove</b>", 25, SOURCE)

    clock.shift(1)
    replaced = ok(ada.put(first, source=CHANGED))
    assert replaced["cards"][0]["doubloons"] == 9
    assert replaced["updated_at"] > replaced["created_at"] == deck["created_at"]
    assert [f"/decks/{each['id']}" for each in ada.all_pages("/decks")] == [first, second]

    ok(ada.delete(first), 204)
    assert refusal(ada.get(first)) == refusal(ada.put(first, source=SOURCE)) == (404, "not_found")


def test_a_guest_is_told_to_sign_up(anyone):
    assert refusal(anyone.guest().post("/decks", source=SOURCE)) == (403, "guest_not_allowed")


def test_a_retry_with_its_key_makes_one_deck(ada, bob):
    key = {"Idempotency-Key": "one"}
    made = [ok(user.post("/decks", key, source=SOURCE), 201)["id"] for user in (ada, ada, bob)]
    assert made[0] == made[1] != made[2]
    assert refusal(ada.post("/decks", key, source=CHANGED)) == (422, "idempotency_key_reused")


def test_the_number_of_decks_holds_when_requests_race(site):
    ada = site.anyone.sign_up()
    for _ in range(limits.MOST_DECKS - 1):
        new_deck(ada)
    answers = at_once(*[partial(ada.post, "/decks", source=SOURCE)] * 4)
    assert [refusal(each) for each in answers if each.is_error] == [(409, "too_many_decks")] * 3


def test_each_mistake_is_an_error_and_nothing_changes(ada):
    path, _ = new_deck(ada)
    faulty = SOURCE.replace("= 7", "= 700").replace('"draw"', '"drow"')
    for answer in (ada.post("/decks", source=faulty), ada.put(path, source=faulty)):
        errors = ok(answer, 400)["errors"]
        assert [(each["attr"], each["code"]) for each in errors] == [("source", "invalid")] * 2
        assert [each["detail"] for each in errors] == mistakes(check(ada, source=faulty))
    assert OwnDeck.objects.get().source == SOURCE


@pytest.mark.parametrize(
    "body", [{}, {"source": SOURCE, "definition": {}}, {"file": "not base64!"}, {"file": "é"}]
)
def test_a_check_takes_exactly_one_deck(ada, body):
    assert refusal(ada.post("/decks/check", **body)) == (400, "invalid")


@pytest.mark.parametrize("source", ["\ufeff" + SOURCE, SOURCE.replace("\n", "\r\n")])
def test_a_source_is_read_as_a_file_and_kept_as_it_came(ada, source):
    deck = ok(ada.post("/decks", source=source), 201)
    assert (deck["source"], deck["cards"]) == (source, SCUTTLE_DECKS.read(SOURCE.encode())["cards"])


def test_a_lone_surrogate_is_refused(ada):
    body, as_json = (
        json.dumps({"source": SOURCE + "# \ud800"}),
        {"Content-Type": "application/json"},
    )
    assert refusal(ada.request("POST", "/decks", as_json, content=body)) == (400, "parse_error")


def test_a_file_is_read_in_its_own_encoding(ada):
    source = SOURCE.replace("Doubloon", "Doblón")
    wide, legacy = (
        check(ada, file=b64encode(source.encode(each)).decode()) for each in ("utf-16", "cp1252")
    )
    assert wide == check(ada, source=source)
    assert mistakes(legacy) == ["Line 5 is not UTF-8 or UTF-16. Save the file as UTF-8."]


def test_a_definition_is_written_without_what_goes_without_saying(ada):
    draw = {"do": "draw", "whose": "you", "count": 1}
    gale = {"key": "gale", "name": "Gale", "count": 1, "text": "", "abilities": [draw]}
    assert check_cards(ada, COINS, gale)["source"] == (
        'name = "Unnamed"\n\n[[cards]]\nname = "Coin"\ncount = 24\ndoubloons = 5\n\n'
        '[[cards]]\nname = "Gale"\nabilities = [\n    { do = "draw" },\n]\n'
    )


ODD_CARDS = [
    {**COINS, "name": "金貨", "text": "[[Cards]] \"quoted\" \\ ''' # \N{SKULL}"},
    {"name": "Coin", "key": "card1x", "doubloons": 1, "picture": "skull"},
    {"name": "Even", "abilities": [{"do": "change goal", "by": 0}, {"do": "cancel"}]},
]


@pytest.mark.parametrize(
    "definition",
    [SCUTTLE_DECKS.supplied(), *SCUTTLE_DECKS.also_supplied().values(), {"cards": ODD_CARDS}],
)
def test_what_is_exported_reads_back_the_same(ada, definition):
    source = ok(ada.post("/decks", definition=definition), 201)["source"]
    assert SCUTTLE_DECKS.read(source.encode()) == SCUTTLE_DECKS.check(definition)


def test_a_check_describes_each_card_whose_abilities_are_sound(ada):
    checked = check_cards(
        ada,
        COINS,
        {"name": "", "abilities": [{"do": "draw", "count": 2}]},
        {"name": "Greedy", "abilities": [{"do": "draw", "count": 11}]},
        {"name": "Wordy", "abilities": "draw"},
    )
    assert checked["texts"] == ["", "Draw 2 cards.", None, None]
    assert [each["card"] for each in checked["mistakes"]] == [1, 2, 3]
    assert (checked["definition"], checked["source"], OwnDeck.objects.count()) == (None, None, 0)


def test_a_card_at_fault_has_no_text_even_past_the_last_mistake_that_is_named(ada):
    faulty = [{"name": f"C{n}", "abilities": [{"do": "draw", "whose": "x"}]} for n in range(60)]
    assert check_cards(ada, *faulty)["texts"] == [None] * 60


def test_five_of_any_ability_in_the_vocabulary_give_a_text_that_fits_a_card(ada, anyone):
    words = ok(anyone.get("/rulesets/scuttle/vocabulary"))
    most = words["limits"]
    values = {"what": "card", "count": most["count"], "by": -most["by"]}
    cards = [
        {
            "abilities": most["abilities"]
            * [{"do": verb["do"], "whose": whose, **{each: values[each] for each in verb["takes"]}}]
        }
        for verb in words["abilities"]
        for whose in verb["whose"]
    ]
    assert all(0 < len(text) <= LONGEST_TEXT for text in check_cards(ada, *cards)["texts"])


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ({"count": 10}, "it has 10 cards, and may have 24 to 120"),
        ({"count": 121}, "it has 121 cards, and may have 24 to 120"),
        ({"abilities": [{"do": "turn over", "count": 5}]}, "turn over 120 cards"),
        ({"count": 41, "abilities": [{"do": "see hands"}]}, "it has 41 permanents"),
        ({"count": 110, "text": "x" * 300}, "names and texts take 33440 bytes"),
    ],
)
def test_a_deck_past_a_limit_is_told_which(ada, card, cause):
    [mistake] = mistakes(check_cards(ada, {**COINS, **card}))
    assert cause in mistake


def test_a_deck_past_the_operators_limit_too_hears_only_of_the_users(ada):
    checked = check_cards(ada, {**COINS, "count": 500}, {"name": "More", "doubloons": 1})
    assert mistakes(checked) == ["The deck: it has 501 cards, and may have 24 to 120."]


def test_a_file_that_would_be_slow_to_read_is_refused_unread(ada):
    deep = f"[{'a.' * 8000}a]\n" + "".join(f"{n}=1\n" for n in range(2000))
    assert "32 KB" in mistakes(check(ada, source=SOURCE + "#" * limits.MOST_FILE_BYTES))[0]
    assert "full stops" in mistakes(check(ada, source=deep))[0]


def test_a_definition_is_refused_if_its_file_could_not_be_read_back(ada):
    cards = [{"name": f"C{n}", "doubloons": 1, "text": "x" * 260} for n in range(120)]
    [mistake] = mistakes(check_cards(ada, *cards))
    assert "32 KB" in mistake


def test_nothing_tells_a_stranger_of_a_deck_or_its_match(ada, bob, eve):
    path, terms = new_deck(ada)
    deck_id, ended = terms["options"]["deck"], ada.start(bob, **terms)
    ok(ada.act(ended, "resign"))
    ada.start(bob, **terms), ada.create("me", "invite", **terms)

    lists = ["/decks", "/rulesets", "/lobby", "/records", "/users/ada", "/users/ada/matches"]
    for each in lists:
        answer = eve.get(each)
        assert answer.is_success
        assert "Cove" not in answer.text
        assert deck_id not in answer.text
    of_the_match = [f"/matches/{ended['id']}/{each}" for each in ("cards", "guide", "record")]
    for each in (path, f"/rulesets/scuttle/decks/{deck_id}", *of_the_match):
        assert refusal(eve.get(each)) == (404, "not_found")

    def attempts():
        answers = [
            eve.get("/rulesets/scuttle/guide", deck=deck_id),
            eve.post("/matches", seats=["me"], **terms),
            eve.post("/lobby/pair", **terms),
            eve.post("/tournaments", name="Cup", format="swiss", **terms),
        ]
        return [ok(each, 400) for each in answers]

    while_it_exists = attempts()
    ok(ada.delete(path), 204)
    assert attempts() == while_it_exists


def test_it_is_refused_wherever_strangers_or_ratings_would_meet_it(ada):
    _, terms = new_deck(ada)
    for answer in (
        ada.post("/matches", seats=["me", "invite"], **RATED, **terms),
        ada.post("/matches", seats=["me", "invite"], visibility="public", **terms),
        ada.post("/matches", seats=["me", "open"], **terms),
        ada.post("/lobby/pair", **terms),
        ada.post("/tournaments", name="Cup", format="swiss", **terms),
    ):
        assert "deck of your own" in ok(answer, 400)["errors"][0]["detail"]


def test_whoever_is_invited_or_challenged_reads_the_cards_first(ada, bob, anyone):
    path, terms = new_deck(ada)
    match, cards = ada.create("me", "invite", bob.seat, **terms), ok(ada.get(path))["cards"]
    assert ok(anyone.get(f"/invites/{match['invite_code']}"))["deck_definition"]["cards"] == cards
    assert ok(bob.get(f"/matches/{match['id']}/cards"))["cards"] == cards


def test_a_match_and_its_rematches_keep_their_cards(ada, bob):
    path, terms = new_deck(ada)
    match, cards = ada.start(bob, **terms), ok(ada.get(path))["cards"]
    for change in (partial(ada.put, path, source=CHANGED), partial(ada.delete, path)):
        assert change().is_success
        ada.play(match, "draw") if ada.view(match)["legal_moves"] else bob.play(match, "draw")
        ok(ada.act(match, "resign"))
        rematch = [player.act(match, "rematch") for player in (bob, ada)][-1].json()
        for each in (match, rematch):
            assert ok(bob.get(f"/matches/{each['id']}/cards"))["cards"] == cards
        match = rematch


def test_decks_are_exported_and_deleted_with_the_account(ada, bob):
    path, terms = new_deck(ada)
    new_deck(bob)
    match = ada.start(bob, **terms)
    assert ok(ada.get("/me/export"))["decks"] == [ok(ada.get(path))]

    assert ada.delete("/me").is_success

    assert OwnDeck.objects.get().owner == User.objects.get(username="bob")
    ok(bob.get(f"/matches/{match['id']}/record"))


@pytest.mark.parametrize("name", WORST_DECKS)
def test_the_worst_decks_are_within_the_limits(ada, name):
    assert mistakes(check(ada, definition=WORST_DECKS[name][1])) == []


def solo_with(user, name):
    deck = ok(user.post("/decks", definition=WORST_DECKS[name][1]), 201)
    return user.create("me", ruleset="scuttle", options={"deck": deck["id"]})


def test_a_view_of_the_whole_deck_in_one_hand_is_bounded(ada):
    match, rng = solo_with(ada, "whole deck in hand"), Random(0)
    while match["state"]["players"][0]["hand_size"] < limits.MOST_CARDS - 10:
        match = ada.play(match, busiest_move(match["legal_moves"], rng))
    assert len(ada.get(f"/matches/{match['id']}").content) < 250_000


def test_a_page_of_the_log_is_cut_short_where_entries_are_large(ada, monkeypatch):
    match = solo_with(ada, "whole deck in hand")
    for _ in range(5):
        ada.play(match, "draw")
    path = f"/matches/{match['id']}/moves"
    whole = ok(ada.get(path))["results"]

    monkeypatch.setattr("games.api.log_pages.MOST_EVENT_BYTES", 1)

    assert ok(ada.get(path))["results"] == whole[:1]
    assert ada.log(match) == whole
