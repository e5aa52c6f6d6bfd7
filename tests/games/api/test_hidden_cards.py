"""Two matches that differ only in cards that a reader never saw must tell that reader the same."""

import re

import pytest

from tests.support.clients import arranged

ADAS_HAND = "AC 4C 5C 9C TC KC"
DEALS = [
    arranged(ADAS_HAND, "2D 3D 6D JD QD", top="KS QS 6C"),
    arranged(ADAS_HAND, "7H 8H 9H JD KH", top="KS 3S 6C"),
]
MOVES = ["draw", "draw", "points TC", "jack JD TC", "oneoff AC", "resolve"]
ALWAYS_DIFFERENT = re.compile(r"[0-9a-f]{64}|[0-9a-f-]{36}|\d{4}-[\d-]+T[\d:.]+Z")


def all_that_is_told(reader, match):
    base = f"/matches/{match['id']}"
    paths = [base, f"{base}/moves", f"{base}/record", f"{base}/guide", f"{base}/guide?cards=all"]
    paths += [f"{base}/states/{version}" for version in range(len(MOVES) + 1)]
    paths += [f"{base}/states/2?hands=all", "/me/inbox"]
    responses = [reader.get(path) for path in paths]
    for path in ("/matches", "/users/ada/matches", "/users/bob/matches"):
        responses.append(reader.get(path, limit=1, **{"with": "last_entry"}))
    responses += [reader.send_move(match, move) for move in ("points 3D", "scuttle 9C 7H")]
    responses.append(reader.send_move(match, "draw"))
    lines = [[{"if": f"points {card}", "play": "scuttle 9C 7H"}] for card in ("3D", "7H")]
    responses.append(reader.put(f"{base}/plan", version=len(MOVES) + 1, lines=lines))
    responses += [reader.get(f"{base}/plan/guide", line=line) for line in ("", 0, 1)]
    return [(each.headers.get("ETag"), ALWAYS_DIFFERENT.sub("", each.text)) for each in responses]


@pytest.mark.parametrize("who", ["player", "her token that only reads", "stranger", "anonymous"])
def test_no_route_tells_of_a_card_that_its_reader_never_saw(anyone, ada, bob, eve, who):
    reader = {
        "player": ada,
        "her token that only reads": ada.with_scopes("read"),
        "stranger": eve,
        "anonymous": anyone,
    }[who]
    told, told_to_bob = [], []
    for deck in DEALS:
        match = ada.start(bob, deck=deck, visibility="public")
        for number, move in enumerate(MOVES):
            (ada, bob)[number % 2].play(match, move)
        told.append(all_that_is_told(reader, match))
        told_to_bob.append(bob.view(match)["state"])
        bob.act(match, "resign")

    without_list_links = [[re.sub(r'"next":[^,]+', "", str(each)) for each in t] for t in told]
    assert without_list_links[0] == without_list_links[1]
    assert told_to_bob[0] != told_to_bob[1]
    assert ("KC" in str(told[0][:4])) == (who == "player")
