"""Scuttle! behind the rules interface."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.rules.handicaps import Handicap, checked_handicap
from games.rules.interface import DECK_OPTION, Option, Rules, RuleSet
from games.rules.scuttle import legal, notation, play, views, wording
from games.rules.scuttle.cards import cards_of
from games.rules.scuttle.deck_files import SCUTTLE_DECKS, standard_deck
from games.rules.scuttle.orders import ORDERS, ordered_move
from games.rules.scuttle.setup import HAND_SIZE, ROW_SIZE, Setup
from games.rules.scuttle.state import State, dump, load
from games.rules.scuttle.vocabulary import VERBS
from games.rules.scuttle.words import ScuttleWords
from games.rules.shuffling import shuffled
from games.rules.values import SPECTATOR, Cards, Event, Json, Move, Outcome


class ScuttleRules(Rules[State]):
    game = "scuttle"
    routine_answer = legal.ALLOW

    def __init__(self, definition: Json, seat_count: int, handicap: Handicap = ()) -> None:
        self._definition, self.deck_name, self.handicap = definition, definition["name"], handicap
        self.setup = Setup(cards_of(definition), seat_count, handicap)
        self.words = ScuttleWords(self.setup)
        self.cards = tuple(self.setup.cards)
        self.teams = self.setup.sides[:seat_count]

    def with_handicap(self, by_seat: Sequence[int]) -> "ScuttleRules":
        return type(self)(self._definition, len(self.teams), checked_handicap(by_seat, self.teams))

    @property
    def record_format(self) -> int:
        words = {each["do"] for card in self._definition["cards"] for each in card["abilities"]}
        return max([super().record_format, *(VERBS[word].record_format for word in words)])

    def start(self, seed: str, order: Cards | None = None) -> State:
        deck, dealt = order or shuffled(self.cards, seed), HAND_SIZE * len(self.teams)
        row = deck[dealt : dealt + ROW_SIZE] if self.setup.robot else ()
        return State(
            seed=seed,
            deck=deck[dealt + len(row) :],
            hands=tuple(tuple(sorted(deck[n : n + HAND_SIZE])) for n in range(0, dealt, HAND_SIZE)),
            treasures=((),) * len(self.setup.sides),
            permanents=((),) * len(self.setup.sides),
            glimpsed=((),) * len(self.teams),
            row=row,
        )

    def to_act(self, state: State) -> int | None:
        return None if state.outcome else state.actor

    def still_playing(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.teams)) if seat not in state.out)

    def legal_moves(self, state: State) -> list[Move]:
        return legal.legal_moves(self.setup, state)

    def play(self, state: State, move: Move) -> tuple[State, list[Event]]:
        return play.play(self.setup, state, move)

    def why_illegal(self, state: State, move: Move) -> str:
        return wording.why_illegal(self.setup, state, move)

    def forfeit(self, state: State, seat: int, reason: str) -> tuple[State, list[Event]]:
        return play.forfeit(self.setup, state, seat, reason)

    def end(self, state: State, outcome: Outcome) -> State:
        return state._replace(outcome=outcome)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def view(self, state: State, reader: int | None) -> Json:
        return views.view(self.setup, state, reader)

    def sample(self, view: Json, reader: int | None, rng: Random) -> State:
        return views.sample(self.setup, view, reader, rng)

    def has_no_choice(self, public_view: Json) -> bool:
        guess = self.sample(public_view, SPECTATOR, Random(0))
        # In any other phase, the hand has no bearing on how many moves there are.
        hand_matters = public_view["phase"] in ("main", "cancel")
        hides_a_card = hand_matters and not set(guess.hands[guess.actor]) <= set(guess.shown)
        return not hides_a_card and len(self.legal_moves(guess)) == 1

    def ordered_move(self, view: Json, orders: Json) -> Move | None:
        return ordered_move(self.setup, view, orders)

    def parse_card(self, text: str) -> str:
        return notation.parse_card(self.setup, text)

    def parse_move(self, text: str) -> Move:
        return notation.parse_move(self.setup, text)

    def describe(self, state: State, move: Move) -> str:
        return wording.describe(self.setup, state, move)

    def describe_in_advance(self, state: State, move: Move) -> str:
        return wording.describe_in_advance(self.setup, state, move)

    def dump(self, state: State) -> Json:
        return dump(state)

    def load(self, snapshot: Json) -> State:
        return load(snapshot)


@dataclass(frozen=True, kw_only=True)
class ScuttleRuleSet(RuleSet):
    def rules(self, options: Json, seat_count: int, definition: Json | None = None) -> ScuttleRules:
        return ScuttleRules(definition or standard_deck(), seat_count)


_ABOUT_THE_DECK = "The id of one of `decks`, or of a deck of your own."

SCUTTLE = ScuttleRuleSet(
    id="scuttle",
    version=1,
    game="scuttle",
    name="Scuttle!",
    description=(
        "An unofficial version of Peter C. Hayward's pirate game (Jellybean Games). The printed "
        "game's card texts were not available, so the deck is our own. An owner of the game can "
        "enter its cards as a deck of their own."
    ),
    seat_counts=(1, 2, 3, 4, 5),
    options=(Option(DECK_OPTION, default="standard", description=_ABOUT_THE_DECK),),
    orders=ORDERS,
    deck_format=SCUTTLE_DECKS,
)
