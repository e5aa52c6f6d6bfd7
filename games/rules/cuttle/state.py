"""A position of Cuttle, and its snapshot."""

from typing import Literal, NamedTuple

from games.rules.snapshots import as_lists, as_tuples
from games.rules.values import Cards, Json, Outcome

Phase = Literal["main", "counter", "three", "four", "five", "seven", "hand_limit", "over"]
BySeat = tuple[Cards, Cards]


class Pending(NamedTuple):
    """The one-off being answered or carried out. Its cards are in no pile."""

    seat: int
    card: str
    target: str | None = None
    counters: Cards = ()

    def dump(self) -> Json:
        return {**self._asdict(), "counters": list(self.counters)}

    @classmethod
    def load(cls, data: Json | None) -> "Pending | None":
        return None if data is None else cls(**{**data, "counters": tuple(data["counters"])})


class State(NamedTuple):
    deck: Cards
    """Top first."""
    hands: BySeat
    points: BySeat = ((), ())
    """By the seat that controls them now."""
    royals: BySeat = ((), ())
    """Kings, queens and glasses."""
    jacks: tuple[tuple[str, Cards], ...] = ()
    """Each jacked point card with its jacks, oldest first."""
    scrap: Cards = ()
    phase: Phase = "main"
    turn: int = 0
    """The seat whose turn it is."""
    actor: int = 0
    """The seat that must decide: not `turn` while the rival counters or discards."""
    pending: Pending | None = None
    frozen: str | None = None
    face_up: int = 0
    """How many of the deck's top cards a 7 has shown."""
    shown: Cards = ()
    """Cards in the hands that everyone saw go there."""
    glimpsed: Cards = ()
    """Cards in the hands that the holder's rival has seen through glasses."""
    passes: int = 0
    move_count: int = 0
    outcome: Outcome | None = None

    @property
    def revealed(self) -> Cards:
        return self.deck[: self.face_up] if self.phase == "seven" else ()


def dump(state: State) -> Json:
    return {
        **{name: as_lists(value) for name, value in state._asdict().items()},
        "pending": state.pending and state.pending.dump(),
        "outcome": state.outcome and state.outcome.dump(),
    }


def load(snapshot: Json) -> State:
    fields = {name: as_tuples(value) for name, value in snapshot.items()}
    fields["pending"] = Pending.load(snapshot["pending"])
    fields["outcome"] = Outcome.load(snapshot["outcome"])
    return State(**fields)
