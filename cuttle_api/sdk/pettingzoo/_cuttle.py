"""Cuttle as numbers. Its three rule sets share them, so a policy for one can play the others."""

from collections.abc import Iterator
from itertools import combinations
from typing import get_args

from cuttle_api.sdk.pettingzoo._encoding import Encoding, Fields, Flags
from games.rules.cuttle.cards import DECK, POINTS
from games.rules.cuttle.state import Phase
from games.rules.values import Json, Move

# A 4 takes two. The hand limit takes two from a hand of 10: 8, a 9's target, then a draw or a 5.
MOST_DISCARDED = 2

_PHASE_FLAGS = Flags(get_args(Phase))


def _of_ranks(ranks: str) -> list[str]:
    return [card for card in DECK if card[0] in ranks]


_JACKS = _of_ranks("J")


class CuttleEncoding(Encoding):
    def moves(self) -> Iterator[Move]:
        yield from map(Move, ("draw", "pass", "resolve"))
        for kind, cards in (
            ("points", list(POINTS)),
            ("royal", _of_ranks("QK")),
            ("glasses", _of_ranks("8")),
            ("counter", _of_ranks("2")),
            ("take", list(DECK)),
            ("oneoff", _of_ranks("A34567")),
        ):
            yield from (Move(kind, (card,)) for card in cards)
        for kind, cards, targets in (
            ("oneoff", _of_ranks("2"), _of_ranks("8JQK")),
            ("oneoff", _of_ranks("9"), list(DECK)),
            ("jack", _JACKS, list(POINTS)),
        ):
            for card in cards:
                yield from (Move(kind, (card,), target) for target in targets if target != card)
        yield from (Move("scuttle", (high,), low) for low, high in combinations(POINTS, 2))
        for count in range(MOST_DISCARDED + 1):
            yield from (Move("discard", pile) for pile in combinations(DECK, count))

    def fields(self, view: Json, seat: int) -> Fields:
        flags, pending = self.card_flags, view["pending"] or {}
        players = [view["players"][seat], view["players"][1 - seat]]
        stacks = [stack for player in players for stack in player["points"] if stack["jacks"]]
        under = {jack: stack["card"] for stack in stacks for jack in stack["jacks"]}
        return {
            **self.shared_fields(view, seat, players),
            "phase": _PHASE_FLAGS([view["phase"]]),
            "my_turn": [view["turn"] == seat],
            "exposed": flags(players[0]["exposed"]),
            "points": flags.each([stack["card"] for stack in each["points"]] for each in players),
            "royals": flags.each(player["royals"] for player in players),
            "jacks": flags.each([under.get(jack)] for jack in _JACKS),
            "top_jacks": flags(stack["jacks"][-1] for stack in stacks),
            "scrap": flags(view["scrap"]),
            "frozen": flags(view["frozen"]),
            "deck_top": flags(view["deck_top"]),
            "pending_card": flags([pending.get("card")]),
            "pending_target": flags([pending.get("target")]),
            "counters": flags(pending.get("counters", ())),
        }
