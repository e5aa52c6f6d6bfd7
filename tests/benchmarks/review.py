"""What the admin's page for the longest match with the largest deck weighs, and takes to make."""

import json
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from games.rules.scuttle.deck_files import standard_deck
from tests.benchmarks.stack import ms, report
from tests.support.clients import PASSWORD
from tests.support.sites import Site

CARDS, REPEATS = 500, 5
CAN_WIN = ("turn over", "change goal")
ANALYSE = """
from bots.analysis import COSTLY_MISTAKE
from games.transitions import recall_standing
match, moves = Match.objects.get(), []
for entry in match.moves.order_by("version"):
    state = recall_standing(match, entry.version - 1).state
    best = match.rules.legal_moves(state)[-1]
    moves.append(dict(
        version=entry.version, seat=entry.seat, move=entry.notation, win_chance=0.456,
        best=str(best), best_text=match.rules.describe(state, best), loss=COSTLY_MISTAKE + 0.001,
        forced=False, turning_point=True,
    ))
Analysis.objects.update_or_create(match=match, defaults=dict(moves=moves, due_at=None))
"""
"""The expert would take minutes. This calls every move a mistake, which makes the largest page."""


def deck_file():
    """No two cards are alike. Their abilities and texts are the standard deck's, in turn."""
    lines = ['name = "Large"']
    kinds = [
        card
        for card in standard_deck()["cards"]
        if not any(ability["do"] in CAN_WIN for ability in card["abilities"])
    ]
    for number, card in enumerate(islice(cycle(kinds), CARDS)):
        fields = {
            "name": f"{card['name']} {number}",
            **{name: card[name] for name in ("doubloons", "text", "abilities") if card[name]},
        }
        lines.append("[[cards]]")
        for name, value in fields.items():
            lines.append(f"{name} = {json.dumps(value, separators=(', ', ' = '))}")
    return "\n".join(lines)


def play_to_the_limit(players):
    """At random, but nobody banks a treasure who can do anything else."""
    rng = Random(0)
    view = players[0].start(players[1], ruleset="scuttle", options={"deck": "large"})
    while view["status"] == "active":
        player = players[view["to_act"][0]]
        moves = view["legal_moves"] if view["you"] == view["to_act"][0] else None
        moves = moves or player.view(view)["legal_moves"]
        slow = [each for each in moves if each["kind"] not in ("treasure", "pass")]
        view = player.play(view, rng.choice(slow or moves)["move"])
    return view


def measure(http, name, path, target=""):
    answers = [http.get(path).raise_for_status() for _ in range(REPEATS)]
    seconds = [each.elapsed.total_seconds() for each in answers]
    report(name, f"{len(answers[0].content) / 1000:,.0f} KB", ms(seconds), target)


def main():
    with TemporaryDirectory() as folder:
        (Path(folder) / "large.toml").write_text(deck_file())
        with Site(Path(folder), migrated=False, CUTTLE_DECKS=folder) as site:
            http = site.anyone.http
            http.event_hooks = {}
            match = play_to_the_limit([site.anyone.sign_up() for _ in range(2)])
            site.shell(f"User.objects.create_superuser('root', {PASSWORD!r})\n{ANALYSE}")
            form = {"csrfmiddlewaretoken": http.get("/admin/login/").cookies["csrftoken"]}
            http.post("/admin/login/", data={"username": "root", "password": PASSWORD, **form})
            path, last = f"/admin/games/match/{match['id']}", match["version"]
            print(f"The admin's page for {last:,} moves with {CARDS} cards, analysed, embedded")
            measure(http, "The page, with all hands", f"{path}/change/", "< 500 KB")
            window = f"{path}/positions/?as=all&start={last // 2}&last={last}"
            measure(http, "A window of positions from the middle", window)
