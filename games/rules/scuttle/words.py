"""Scuttle! behind the interface for words."""

from games.rules.scuttle import guide, movements, summaries
from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import HOLDING_A_CARD, State
from games.rules.values import Json, Move
from games.rules.words import Movement, Names, Place, Transition, Words


class ScuttleWords(Words):
    deeds = {
        "draw": "draws",
        "treasure": "banks a treasure",
        "ability": "uses an ability",
        "curse": "curses",
        "choose": "chooses",
        "discard": "discards",
        "pass": "passes",
        "allow": "doesn't cancel",
        "cancel": "cancels",
    }

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.out_of_turn = {"cancel": guide.why_no_cancel(setup)}

    def short_rules(self) -> list[str]:
        return guide.short_rules(self.setup)

    def card_name(self, card: str) -> str:
        return self.setup.cards[card].name

    def uses(self, card: str) -> dict[str, str]:
        return guide.uses(self.setup, card)

    def passing_use(self, state: State, move: Move) -> str:
        return guide.passing_use(state, move.kind)

    def why_not(self, state: State, card: str, kind: str) -> str:
        return guide.why_not(self.setup, state, card)

    def why_no_draw(self, state: State) -> str:
        return guide.why_no_draw(self.setup, state)

    def prompt(self, state: State) -> str:
        return guide.prompt(self.setup, state)

    def summary(self, change: Transition, move: Move, names: Names) -> str:
        return summaries.summary(self.setup, change, move, names)

    def movements(self, change: Transition) -> list[Movement]:
        return movements.movements(self.setup, change)

    def places(self, state: State) -> dict[str, Place]:
        return movements.places(self.setup, state)

    def cards_in_view(self, view: Json) -> list[str]:
        cards = [step["card"] for step in view["agenda"] if step["do"] in HOLDING_A_CARD]
        for player in view["players"]:
            cards += [*(player["hand"] or player["known"]), *player["treasures"]]
            cards += player["permanents"]
        if robot := view["robot"]:
            cards += [*robot["row"], *robot["treasures"], *robot["permanents"]]
        return cards

    def scores(self, state: State) -> list[Json]:
        lasting = self.setup.lasting(state.permanents)
        scores = self.setup.scores(state.treasures, lasting)
        return [
            {
                "seat": movements.seat_at(self.setup, place),
                "score": scores[side],
                "goal": lasting.goals[side],
            }
            for place, side in enumerate(self.setup.sides)
        ]
