"""Scuttle! as numbers, for any deck.

An ability with several cards or targets needs no combined actions: the rules make each of its
choices a move of its own.
"""

from collections.abc import Iterator

from cuttle_api.sdk.pettingzoo._encoding import Encoding, Fields, Flags
from games.rules.scuttle.rules import ScuttleRules
from games.rules.scuttle.setup import ROW_SIZE
from games.rules.scuttle.state import UNANSWERED
from games.rules.scuttle.turns import MOST_FURTHER_ACTIONS
from games.rules.scuttle.vocabulary import MOST_AT_ONCE
from games.rules.values import Json, Move

_PHASES = ("main", "choose", "discard", "play", "over")
_DECISIONS = ("discard", "recover", "destroy", "steal", "aim", "play")
_NO_HAND: Json = {"hand": None, "hand_size": 0, "known": [], "davy_jones": False, "out": False}


class ScuttleEncoding(Encoding):
    def __init__(self, rules: ScuttleRules) -> None:
        super().__init__(rules)
        # Only a deck that cancels gets these, so that every other keeps its shapes.
        self.has_cancels = rules.setup.has_cancels
        asked = ("cancel",) * self.has_cancels
        self.phase_flags, self.decision_flags = Flags(_PHASES + asked), Flags(_DECISIONS + asked)

    def moves(self) -> Iterator[Move]:
        yield from map(Move, ("draw", "pass"))
        for kind in ("treasure", "ability", "curse", "choose", "discard"):
            yield from (Move(kind, (card,)) for card in self.cards)
        yield from (Move("choose", (), f"seat-{seat}") for seat in range(len(self.teams)))
        if self.has_cancels:
            yield from (Move("allow"), *(Move("cancel", (card,)) for card in self.cards))

    def fields(self, view: Json, seat: int) -> Fields:
        flags, robot, agenda = self.card_flags, view["robot"], view["agenda"]
        pending, count = view["pending"] or {}, len(self.teams)
        # As in the view, the robot's seat is None.
        seats = [*range(seat, count), *range(seat), *([None] if robot else [])]
        places = [_NO_HAND | robot if each is None else view["players"][each] for each in seats]
        discards = [step for step in agenda if step["do"] == "discard"]
        fields: Fields = {
            **self.shared_fields(view, seat, places),
            "phase": self.phase_flags([view["phase"]]),
            "turn": [each == view["turn"] for each in seats],
            "my_side": [
                each is not None and self.teams[each] == self.teams[seat] for each in seats
            ],
            "davy_jones": [place["davy_jones"] for place in places],
            "out": [place["out"] for place in places],
            "discards_owed": [
                sum(step["number"] for step in discards if step["seat"] == each) / MOST_AT_ONCE
                for each in seats
            ],
            "treasures": flags.each(place["treasures"] for place in places),
            "permanents": flags.each(place["permanents"] for place in places),
            "discard_pile": flags(view["discard_pile"]),
            "being_played": flags(step["card"] for step in agenda if step["do"] == "finish"),
            "pending_do": self.decision_flags([pending.get("do")]),
            "pending_number": [pending.get("number", 0) / MOST_AT_ONCE],
            "pending_card": flags([pending.get("card")]),
            "pending_choices": flags(pending.get("choices", ())),
        }
        if self.has_cancels:
            fields["unanswered"] = flags.each(
                (step["card"] for step in agenda if step["do"] == do) for do in UNANSWERED
            )
        if further := view.get("further_actions"):
            fields["further_actions"] = [each / MOST_FURTHER_ACTIONS for each in further.values()]
        return fields | self._solo_fields(robot["row"], places[0]) if robot else fields

    def _solo_fields(self, row: list[str], player: Json) -> Fields:
        # Only the robot cares which card is older.
        seniority = self.card_flags(())
        for cards in (player["treasures"], player["permanents"]):
            for rank, card in enumerate(cards, start=1):
                seniority[self.card_flags.index[card]] = 1 / rank
        from_the_right = row[::-1]
        return {
            "row": self.card_flags.each(from_the_right[n : n + 1] for n in range(ROW_SIZE)),
            "seniority": seniority,
        }
