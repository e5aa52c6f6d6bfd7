import json
from importlib.resources import files

import pytest
from django.core.management import CommandError, call_command

from games.rules.records import replay_record
from tests.support.clients import ok, play_out, refusal

STANDARD = files("games.rules.scuttle").joinpath("standard.toml").read_text()


@pytest.fixture
def decks(settings, tmp_path):
    settings.DECKS_FOLDER = tmp_path
    return tmp_path


def table_of(anyone, size):
    players = [anyone.guest() for _ in range(size)]
    return players, players[0].start(*players[1:], ruleset="scuttle")


@pytest.mark.parametrize("teams", [[0], [0, 1], [0, 1, 2], [0, 1, 0, 1], [0, 1, 0, 1, 2]], ids=len)
def test_people_play_to_the_end_at_every_size(anyone, teams):
    players, match = table_of(anyone, len(teams))
    assert [seat["team"] for seat in match["seats"]] == teams

    last = play_out(match, players)

    assert len({teams[seat] for seat in last["result"]["winners"]}) <= 1
    record = ok(players[0].get(f"/matches/{match['id']}/record"))
    assert len(replay_record(record).rulings) == last["version"]


def test_bots_fill_any_table(site):
    ada = site.anyone.guest()
    seats = ["bot:easy", "bot:random"] * 3
    matches = [ada.create(*seats[:size], ruleset="scuttle") for size in (1, 3, 4)]
    for match in matches:
        assert ada.wait_until(match, lambda view: view["result"])["status"] == "finished"


def test_a_draw_needs_everyone_who_is_still_playing(anyone):
    players, match = table_of(anyone, 5)
    assert ok(players[0].act(match, "resign"))["to_act"] == [1]
    assert refusal(players[2].act(match, "draw", action="offer")) == (409, "out_of_game")

    assert ok(players[1].act(match, "draw", action="offer"))["draw_offer"]["waiting_for"] == [3, 4]
    assert ok(players[3].act(match, "draw", action="accept"))["status"] == "active"
    assert ok(players[4].act(match, "draw", action="accept"))["result"]["reason"] == "agreement"


def test_a_solo_resignation_has_no_winner_and_is_no_draw(ada):
    result = ok(ada.act(ada.create("me", ruleset="scuttle"), "resign"))["result"]
    assert (result["winners"], result["draw"]) == ([], False)


def test_a_match_keeps_its_deck_when_the_file_is_changed_or_deleted(ada, decks):
    file = decks / "House Rules.TOML"
    file.write_text(STANDARD.replace("Dagger", "<b>Dirk</b>"))
    listed = ok(ada.get("/rulesets/scuttle"))["decks"]
    assert [deck["id"] for deck in listed] == ["standard", "house-rules", "high-seas"]
    cards = ok(ada.http.get(listed[1]["url"]))
    assert cards["cards"][0]["name"] == "<b>Dirk</b>"
    house = {"ruleset": "scuttle", "options": {"deck": "house-rules"}}
    match = ada.create("me", **house)

    file.write_text(STANDARD.replace("Dagger", "Knife"))
    assert "Knife" in ada.get(f"/matches/{ada.create('me', **house)['id']}/cards").text
    file.unlink()

    assert refusal(ada.post("/matches", seats=["me"], **house)) == (400, "invalid")
    play_out(match, [ada])
    rematch = ok(ada.act(match, "rematch"), 201)
    assert ok(ada.get(f"/matches/{rematch['id']}/cards")) == cards
    record = json.loads(ada.get(f"/matches/{match['id']}/record").text)
    assert "b-dirk-b-1" in replay_record(record).rules.cards


def test_an_operators_deck_wins_over_the_second_supplied_one(ada, decks):
    def name():
        return ada.create("me", ruleset="scuttle", options={"deck": "high-seas"})["deck_name"]

    supplied = name()
    (decks / "high-seas.toml").write_text(STANDARD.replace('"Standard"', '"Ours"'))
    assert (supplied, name()) == ("High Seas", "Ours")


def test_bad_files_are_left_out_and_logged_once(ada, decks, caplog):
    (decks / "typo.toml").write_text(STANDARD.replace("destroy", "distroy"))
    (decks / "binary.toml").write_bytes(bytes(range(256)))
    (decks / "standard.toml").write_text(STANDARD)
    (decks / "folder.toml").mkdir()
    for _ in range(2):
        listed = ok(ada.get("/rulesets/scuttle"))["decks"]
    assert [deck["id"] for deck in listed] == ["standard", "high-seas"]
    assert caplog.text.count("is left out") == 4


def test_deck_check_reports_each_table_size(decks, capsys):
    (decks / "deck.toml").write_text(STANDARD, encoding="utf-16")
    call_command("deck", "check", str(decks / "deck.toml"), "--games", "2")
    title, _, *rows = capsys.readouterr().out.splitlines()
    assert title == "Standard: 47 cards."
    assert [row.count("%") for row in rows] == [2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("text", "told"),
    [(STANDARD.replace("steal", "steel"), "Did you mean 'steal'"), ("#" * 2**20 + "\n", "1 MB")],
    ids=["typo", "huge"],
)
def test_deck_check_fails_with_the_cause(decks, text, told):
    (decks / "deck.toml").write_text(text)
    with pytest.raises(CommandError, match=told):
        call_command("deck", "check", str(decks / "deck.toml"))
