"""A position of Scuttle!, and its snapshot."""

from typing import NamedTuple

from games.rules.snapshots import as_lists, as_tuples
from games.rules.values import Cards, Json, Outcome

STEP_KINDS = (
    *("discard", "recover", "destroy", "steal", "aim", "play", "cancel"),
    *("bank", "use", "cancelling"),
    *(
        "effect",
        "turn_over",
        "finish",
        "check_goals",
        "end_turn",
        "robot_ability",
        "robot_treasure",
    ),
)


UNANSWERED = ("bank", "use", "cancelling")
"""The steps of a card that has been played, and may still be cancelled."""
HOLDING_A_CARD = ("play", "finish", *UNANSWERED)
"""The steps whose card is in no pile."""
_SINCE_FORMAT_2 = ("actions_gained", "actions_taken")


class Step(NamedTuple):
    """Something that is still to happen in this turn. Steps are public."""

    do: str
    place: int
    card: str | None = None
    """The card whose ability this is. For `cancel`, the card that may be cancelled."""
    number: int = 0
    """How many cards; for `effect` and `aim`, which of the card's effects."""
    choices: Cards = ()


class State(NamedTuple):
    seed: str
    deck: Cards
    """Top first."""
    hands: tuple[Cards, ...]
    """By seat, each sorted, so that the order tells nothing."""
    treasures: tuple[Cards, ...]
    """By place, oldest first, as are the permanents."""
    permanents: tuple[Cards, ...]
    glimpsed: tuple[Cards, ...]
    """By seat: the cards now in other hands that it has seen through a permanent."""
    shown: Cards = ()
    """Cards in the hands that everyone saw go there."""
    discards: Cards = ()
    row: Cards = ()
    """The robot's, from left to right."""
    turn: int = 0
    agenda: tuple[Step, ...] = ()
    """The next step is last. If there is one, it waits for a player's decision."""
    out: tuple[int, ...] = ()
    shuffles: int = 0
    passes: int = 0
    move_count: int = 0
    outcome: Outcome | None = None
    actions_gained: int = 0
    """In this turn, by `play again`."""
    actions_taken: int = 0
    """The further actions that have begun in this turn."""

    @property
    def actor(self) -> int:
        return self.agenda[-1].place if self.agenda else self.turn


def cards_being_played(agenda: "tuple[Step, ...] | list[Step]") -> list[str]:
    return [step.card for step in agenda if step.card and step.do in HOLDING_A_CARD]


def dump(state: State) -> Json:
    return {
        **{
            name: as_lists(value)
            for name, value in state._asdict().items()
            # So that a deck without further actions has the snapshots that it always had.
            if value or name not in _SINCE_FORMAT_2
        },
        "outcome": state.outcome and state.outcome.dump(),
    }


def load(snapshot: Json) -> State:
    fields = {name: as_tuples(value) for name, value in snapshot.items()}
    fields["agenda"] = tuple(Step(*step) for step in fields["agenda"])
    fields["outcome"] = Outcome.load(snapshot["outcome"])
    return State(**fields)
