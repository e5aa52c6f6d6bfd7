"""Labels, summaries, movements and guides, as a client gets them."""

import pytest

from games import transitions
from tests.support.clients import arranged, ok, refusal

HAND = {"zone": "hand", "seat": 0, "on": None}


def summaries(reader, match):
    return [entry["summary"] for entry in reader.log(match)]


def uses_of(reader, match, card, **query):
    cards = ok(reader.get(f"/matches/{match['id']}/guide", **query))["cards"]
    return {use["kind"]: use for each in cards if each["card"] == card for use in each["uses"]}


def played(players, moves, **terms):
    match = players[0].start(*players[1:], visibility="public", **terms)
    for move in moves:
        players[players[0].view(match)["to_act"][0]].play(match, move)
    return match


def test_each_reader_is_told_who_did_what_to_whom(anyone, ada, bob):
    moves = ["points 9H", "draw", "points 7C", "oneoff AD", "resolve"]
    match = played([ada, bob], moves, deck=arranged("9H 7C 3C 4C 5C 6C", "AD 2D 3D 4D 5D", "KS"))
    assert summaries(ada, match) == [
        "You played 9♥ for 9 points.",
        "bob drew a card.",
        "You played 7♣ for 7 points.",
        "bob played A♦ to scrap all point cards.",
        "bob's ace scrapped your 9♥ and 7♣.",
    ]
    assert summaries(bob, match)[1::3] == ["You drew K♠.", "Your ace scrapped ada's 9♥ and 7♣."]
    assert summaries(anyone, match)[1::3] == [
        "bob drew a card.",
        "bob's ace scrapped ada's 9♥ and 7♣.",
    ]


def test_a_nines_victim_reads_that_the_card_went_to_their_own_hand(ada, bob, match):
    for player, move in [(ada, "points TC"), (bob, "oneoff 9D TC"), (ada, "resolve")]:
        player.play(match, move)
    last = ada.log(match)[-1]
    assert last["summary"] == "bob's 9 sent your 10♣ back to your hand, frozen for a turn."
    assert last["movements"][0] == {"card": "TC", "from": {**HAND, "zone": "points"}, "to": HAND}
    assert uses_of(ada, match, "TC")["points"]["reason"].startswith("It is frozen")


def test_a_page_of_the_log_is_the_same_with_or_without_the_cache(ada, bob, match):
    for number, move in enumerate(["points TC", "jack JD TC", "draw", "draw"]):
        (ada, bob)[number % 2].play(match, move)
    whole = ada.log(match)
    transitions._positions.clear()
    assert (ada.log(match, after=2), ada.log(match, limit=1)) == (whole[2:], whole)
    assert [each["score"] for each in whole[1]["scores"]] == [0, 10]
    assert [entry["movements"][0]["card"] for entry in whole[2:]] == ["KS", None]


def solo(player, moves, *then):
    """`then` is the top of the deck after the player's hand and the robot's row."""
    top = ["chest-1", "map-1", "map-2", "map-3", "parrot-1", "parrot-2", "dagger-1", *then]
    every = [each["card"] for each in ok(player.get("/rulesets/scuttle/guide"))["cards"]]
    deck = top + [card for card in every if card not in top]
    return played([player], moves, ruleset="scuttle", deck=deck)


def test_copies_of_a_card_are_counted(ada):
    match = solo(ada, ["draw"], "lookout-1", "lookout-2")
    assert summaries(ada, match)[0].startswith("You drew 2 copies of Lookout. ")


def test_the_robots_turn_is_in_the_summary(ada):
    match = solo(ada, ["treasure chest-1"], "shovel-1", "kraken-1")
    assert summaries(ada, match) == [
        "You banked Chest for 10 doubloons, then drew Shovel. The robot's Dagger destroyed your "
        "Chest. The robot banked Kraken for 6 doubloons."
    ]


def test_other_acts_and_the_result_are_told_but_not_recorded(anyone, ada, bob):
    match = played([ada, bob], [], clock={"per_move": 600})
    ok(ada.act(match, "time", seconds=120)), ok(ada.act(match, "draw", action="offer"))
    ok(bob.act(match, "resign"))
    assert summaries(bob, match) == [
        "ada gave you another 2 minutes.",
        "ada offered to end the match as a draw.",
        "You resigned.",
    ]
    assert [each.view(match)["result"]["summary"] for each in (ada, bob, anyone)] == [
        "You won: bob resigned.",
        "You lost: you resigned.",
        "ada won: bob resigned.",
    ]
    assert "summary" not in ada.get(f"/matches/{match['id']}/record").text


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Bea", "bea", "Bea 1"], ["Bea 2", "bea 3", "Bea 1"]),
        (["", "", "You"], ["Guest 1", "Guest 2", "You 1"]),
        (["x" * 60, "x" * 59, "Cy"], ["x" * 15 + "… 1", "x" * 15 + "… 2", "Cy"]),
    ],
)
def test_labels_are_short_and_differ(anyone, names, labels):
    host, *others = (anyone.guest(name=name) for name in names)
    assert [seat["label"] for seat in host.start(*others, ruleset="scuttle")["seats"]] == labels


def test_one_bot_in_several_seats_and_a_free_seat_have_labels(ada):
    match = ada.create("me", "bot:easy", "bot:easy", "open", ruleset="scuttle")
    assert [seat["label"] for seat in match["seats"]] == ["ada", "easy 1", "easy 2", "Seat 4"]
    assert ok(ada.get(f"/matches/{match['id']}/guide"))["cards"] == []


def test_a_guide_says_what_a_card_does_and_why_it_cannot(ada, bob, match):
    assert "goal to 14" in uses_of(ada, match, "KC")["royal"]["text"]
    assert uses_of(ada, match, "TC")["scuttle"]["reason"] == "Your rival has no point card."
    assert uses_of(bob, match, "JD")["jack"]["reason"] == "It isn't your turn."
    assert uses_of(ada, match, "JD") == {}
    assert uses_of(ada, match, "JD", cards="all")["jack"]["reason"] == "It isn't in your hand."
    for player in (ada, bob, ada, bob):
        player.play(match, "draw")
    draw = ok(ada.get(f"/matches/{match['id']}/guide"))["draw"]
    assert draw == {"legal": False, "reason": "Your hand is full: you can't draw with 8 cards."}


def test_a_guide_follows_the_matchs_rule_set_and_options(ada, bob):
    match = ada.start(bob, ruleset="cuttle-cards", options={"queen_blocks_counters": False})
    assert uses_of(ada, match, "5C", cards="all")["oneoff"]["text"] == (
        "Discards a card, then draws 3 cards."
    )
    assert "counters" not in uses_of(ada, match, "QC", cards="all")["royal"]["text"]


def test_a_rule_sets_guide_needs_no_match(anyone):
    assert len(ok(anyone.get("/rulesets/cuttle/guide"))["cards"]) == 52
    cards = {each["card"]: each for each in ok(anyone.get("/rulesets/scuttle/guide"))["cards"]}
    assert cards["kraken-1"]["uses"][1]["text"].startswith("Destroy every permanent. Yours too.")
    assert "Robot Pirate" in str(ok(anyone.get("/rulesets/scuttle/guide", seats=1))["rules"])
    for query in ({"seats": 3}, {"deck": "standard"}):
        assert refusal(anyone.get("/rulesets/cuttle/guide", **query)) == (400, "invalid")
    assert refusal(anyone.get("/rulesets/scuttle/guide", deck="none")) == (400, "invalid")


def test_a_partner_and_an_early_leaver_are_told_what_became_of_them(anyone):
    al, bea, cy, _, ed = players = [anyone.guest(name=n) for n in ("Al", "Bea", "Cy", "Di", "Ed")]
    match = played(players, [], ruleset="scuttle")
    ok(al.act(match, "resign")), ok(bea.act(match, "resign"))
    assert summaries(cy, match)[0] == "Al resigned, which put you out too."
    assert [each.view(match)["result"]["summary"] for each in (cy, ed)] == [
        "You lost: Ed outlasted everyone.",
        "You won: Bea's side resigned.",
    ]
