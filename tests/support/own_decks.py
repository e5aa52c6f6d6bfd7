from tests.support.clients import ok

SOURCE = """# Mine.
name = "Secret <b>Cove</b>"

[[cards]]
name = "Doubloon"
count = 22
doubloons = 7

[[cards]]
name = "Press Gang"
count = 3
abilities = [{ do = "discard", whose = "one opponent", count = 2 }, { do = "draw" }]
"""
CHANGED = SOURCE.replace("doubloons = 7", "doubloons = 9")


def new_deck(user, source=SOURCE):
    """Its path, and the terms of a match that uses it."""
    deck_id = ok(user.post("/decks", source=source), 201)["id"]
    return f"/decks/{deck_id}", {"ruleset": "scuttle", "options": {"deck": deck_id}}
