"""Players and matches of the kinds that the demo lacks, with the most awkward names allowed."""

from types import SimpleNamespace

from tests.cuttle_api.review.conftest import DECK
from tests.support.clients import ok
from tests.support.tournaments import Event

RIGHT_TO_LEFT = "\N{HEBREW LETTER SHIN}\N{HEBREW LETTER MEM}" * 30


def make_awkward_cases(anyone):
    wide = anyone.sign_up("W" * 30, name="W" * 60)
    hebrew, leaver = anyone.sign_up("M" * 30, name=RIGHT_TO_LEFT), anyone.sign_up("leaver")
    live = wide.start(hebrew, deck=DECK, clock={"per_move": 600})
    wide.play(live, "draw")
    lines = [[{"if": "draw", "play": "points TC"}], [{"if": "any", "play": "points 7H"}]]
    ok(wide.put(f"/matches/{live['id']}/plan", version=1, lines=lines))
    cases = SimpleNamespace(
        live=live,
        waiting=wide.create("me", hebrew.seat, "open", "invite", ruleset="scuttle"),
        aborted=wide.create("me", hebrew.seat, ruleset="cuttle-cards"),
        to_annul=wide.start(hebrew, best_of=3, clock={"bank": 3600, "increment": 5}),
        solo=wide.start(ruleset="scuttle"),
        deleted=wide.start(leaver, ruleset="cuttle-traditional", rated=True, seating="random"),
    )
    ok(hebrew.act(cases.aborted, "decline"))
    ok(hebrew.act(cases.to_annul, "messages", text="W" * 500), 201)
    ok(hebrew.act(cases.to_annul, "resign"))
    ok(wide.act(cases.solo, "resign"))
    ok(leaver.act(cases.deleted, "reports", reason="Slow play"), 201)
    ok(leaver.delete("/me"), 204)
    ok(wide.act(cases.to_annul, "reports", reason="W" * 1000), 201)
    ok(hebrew.act(live, "reports", reason=RIGHT_TO_LEFT * 16), 201)
    Event(wide, [wide, hebrew], name="W" * 60, clock={"per_move": 600})
    Event(hebrew, start=False, name=RIGHT_TO_LEFT, format="round_robin", ruleset="cuttle-cards")
    return cases
