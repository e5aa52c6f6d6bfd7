"""Cuttle behind the interface for words."""

from games.rules.cuttle import guide, movements, summaries
from games.rules.cuttle.state import State
from games.rules.cuttle.turns import goal, score
from games.rules.cuttle.variant import Variant
from games.rules.values import Json, Move
from games.rules.words import Movement, Names, Place, Transition, Words

_RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


class CuttleWords(Words):
    deeds = {
        "resolve": "doesn't counter",
        "draw": "draws",
        "pass": "passes",
        "points": "plays points",
        "oneoff": "plays a one-off",
        "royal": "plays a king or a queen",
        "scuttle": "scuttles",
        "jack": "plays a jack",
        "glasses": "plays glasses",
        "counter": "counters",
        "discard": "discards",
        "take": "takes a card from the scrap",
    }

    def __init__(self, variant: Variant) -> None:
        self.variant = variant

    def short_rules(self) -> list[str]:
        return guide.short_rules(self.variant)

    def card_name(self, card: str) -> str:
        return f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"

    def uses(self, card: str) -> dict[str, str]:
        return guide.uses(self.variant, card)

    def passing_use(self, state: State, move: Move) -> str:
        return "Goes to your hand." if move.kind == "take" else "Goes to the scrap."

    def why_not(self, state: State, card: str, kind: str) -> str:
        return guide.why_not(self.variant, state, card, kind)

    def why_no_draw(self, state: State) -> str:
        return guide.why_no_draw(state)

    def prompt(self, state: State) -> str:
        return guide.prompt(self.variant, state)

    def summary(self, change: Transition, move: Move, names: Names) -> str:
        return summaries.summary(self.variant, change, move, names)

    def movements(self, change: Transition) -> list[Movement]:
        return movements.movements(change)

    def places(self, state: State) -> dict[str, Place]:
        return movements.places(state)

    def cards_in_view(self, view: Json) -> list[str]:
        cards = [*view["revealed"], *view["deck_top"]]
        if pending := view["pending"]:
            cards += [pending["card"], *pending["counters"]]
        for player in view["players"]:
            cards += [*(player["hand"] or player["known"]), *player["royals"]]
            for stack in player["points"]:
                cards += [stack["card"], *stack["jacks"]]
        return cards

    def scores(self, state: State) -> list[Json]:
        return [
            {
                "seat": seat,
                "score": score(points),
                "goal": goal(self.variant, state.royals[seat], seat),
            }
            for seat, points in enumerate(state.points)
        ]
