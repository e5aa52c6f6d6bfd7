"""The reducer over the log: `judge` applies one entry. Live play and every replay use it."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any, Final, NamedTuple

from games.rules.interface import AnyRules
from games.rules.values import Event, Json, NotYourTurn, Outcome, RulesError

MOVE: Final = "move"
RESIGN: Final = "resign"
DRAW_OFFER: Final = "draw_offer"
DRAW_ACCEPT: Final = "draw_accept"
DRAW_DECLINE: Final = "draw_decline"
TIMEOUT: Final = "timeout"
TIME_GIFT: Final = "time_gift"
ABORT: Final = "abort"
AWARD: Final = "award"
ANNUL: Final = "annul"
ENTRY_KINDS = (
    MOVE,
    RESIGN,
    DRAW_OFFER,
    DRAW_ACCEPT,
    DRAW_DECLINE,
    TIMEOUT,
    TIME_GIFT,
    ABORT,
    AWARD,
    ANNUL,
)


class NoDrawOffer(RulesError):
    code = "no_draw_offer"


class DrawAlreadyOffered(RulesError):
    code = "draw_already_offered"


class OutOfGame(RulesError):
    code = "out_of_game"


class UnknownAct(RulesError):
    code = "unknown_act"


class Act(NamedTuple):
    """The action in a log entry."""

    kind: str
    seat: int | None
    move: str | None = None
    details: Json | None = None
    """For a gift of time, its `seat` and `seconds`. For an award, the winning `seat`.

    For an abort by the creator of a match between bots, `by_creator`. For an abort or a gift that
    comes from the match's tournament, `by_tournament`.
    """


class DrawOffer(NamedTuple):
    seat: int
    waiting_for: tuple[int, ...]

    def dump(self) -> Json:
        return {"seat": self.seat, "waiting_for": list(self.waiting_for)}


class Standing(NamedTuple):
    """A match's state: the game's own, and any draw offer."""

    state: Any
    draw_offer: DrawOffer | None = None
    have_offered: tuple[int, ...] = ()
    """Each seat may offer a draw once in a position, so that nobody can flood the log."""

    def dump(self, rules: AnyRules) -> Json:
        return {
            "state": rules.dump(self.state),
            "draw_offer": self.draw_offer and self.draw_offer.dump(),
            "have_offered": list(self.have_offered),
        }

    @classmethod
    def load(cls, rules: AnyRules, snapshot: Json) -> "Standing":
        offer = snapshot["draw_offer"]
        return cls(
            rules.load(snapshot["state"]),
            offer and DrawOffer(offer["seat"], tuple(offer["waiting_for"])),
            tuple(snapshot["have_offered"]),
        )


class Ruling(NamedTuple):
    """The result of an act: the next state, and the entry's text and events."""

    standing: Standing
    text: str
    events: list[Event]


def judge(rules: AnyRules, standing: Standing, act: Act) -> Ruling:
    """Carry out an act in a live game, or raise the `RulesError` that refuses it."""
    if rules.outcome(standing.state) is not None:
        if act.kind == ANNUL:
            return Ruling(standing, "A moderator annuls the result", [])
        raise OutOfGame("The game is over.")
    if act.seat is None and act.kind in (ABORT, AWARD, TIME_GIFT):
        return _by_no_seat(rules, standing, act)
    if act.seat is None or act.seat not in rules.still_playing(standing.state):
        raise OutOfGame("You are out of this game.")
    if act.kind == MOVE:
        return _move(rules, standing, act.seat, act.move or "")
    if act.kind == RESIGN:
        state, events = rules.forfeit(standing.state, act.seat, "resignation")
        return Ruling(Standing(state), "Resign", events)
    if act.kind == TIMEOUT:
        state, events = rules.forfeit(standing.state, act.seat, "timeout")
        return Ruling(Standing(state), "Run out of time", events)
    if act.kind == ABORT:
        state = rules.end(standing.state, Outcome((), False, "no_first_move"))
        return Ruling(Standing(state), "Run out of time before a first move", [])
    if act.kind == TIME_GIFT:
        return Ruling(standing, f"Give {_gift(act)}", [])
    if act.kind == DRAW_OFFER:
        return Ruling(_offer_draw(rules, standing, act.seat), "Offer a draw", [])
    if act.kind == DRAW_ACCEPT:
        offer = _offer_open_to(standing, act.seat)
        return Ruling(_agree(rules, standing, offer, act.seat), "Accept the draw", [])
    if act.kind == DRAW_DECLINE:
        _offer_open_to(standing, act.seat)
        return Ruling(standing._replace(draw_offer=None), "Decline the draw", [])
    raise UnknownAct(f"There is no kind of log entry called {act.kind!r}.")


def replay(rules: AnyRules, standing: Standing, acts: Iterable[Act]) -> Iterator[Ruling]:
    for act in acts:
        ruling = judge(rules, standing, act)
        standing = ruling.standing
        yield ruling


def _by_no_seat(rules: AnyRules, standing: Standing, act: Act) -> Ruling:
    by_tournament = (act.details or {}).get("by_tournament")
    if act.kind == TIME_GIFT:
        giver = "The organiser" if by_tournament else "A moderator"
        return Ruling(standing, f"{giver} gives {_gift(act)}", [])
    if act.kind == ABORT and by_tournament:
        state = rules.end(standing.state, Outcome((), False, "tournament"))
        return Ruling(Standing(state), "Its tournament stops the match", [])
    if act.kind == ABORT and (act.details or {}).get("by_creator"):
        state = rules.end(standing.state, Outcome((), False, "withdrawn"))
        return Ruling(Standing(state), "Its creator stops the match", [])
    if act.kind == ABORT:
        state = rules.end(standing.state, Outcome((), False, "moderator"))
        return Ruling(Standing(state), "A moderator aborts the match", [])
    winner, playing = (act.details or {}).get("seat"), rules.still_playing(standing.state)
    if winner not in playing:
        raise OutOfGame("That seat is not in this game.")
    side = tuple(seat for seat in playing if rules.teams[seat] == rules.teams[winner])
    state = rules.end(standing.state, Outcome(side, False, "awarded"))
    return Ruling(Standing(state), f"A moderator awards the match to seat {winner}", [])


def _gift(act: Act) -> str:
    details = act.details or {}
    return f"seat {details.get('seat')} another {timedelta(seconds=details.get('seconds', 0))}"


def _move(rules: AnyRules, standing: Standing, seat: int, notation: str) -> Ruling:
    move = rules.parse_move(notation)
    if seat != rules.to_act(standing.state):
        raise NotYourTurn("It is not your turn.")
    state, events = rules.apply(standing.state, move)
    offer = standing.draw_offer
    # To play on instead of answering is to decline.
    if offer and (seat in offer.waiting_for or rules.outcome(state)):
        offer = None
    return Ruling(Standing(state, offer), rules.describe(standing.state, move), events)


def _offer_draw(rules: AnyRules, standing: Standing, seat: int) -> Standing:
    offer = standing.draw_offer
    if offer and seat in offer.waiting_for:
        return _agree(rules, standing, offer, seat)
    if offer:
        raise DrawAlreadyOffered("A draw is already on offer.")
    if seat in standing.have_offered:
        raise DrawAlreadyOffered("You can offer a draw again after the next move.")
    standing = standing._replace(have_offered=(*standing.have_offered, seat))
    return _agree(rules, standing, DrawOffer(seat, rules.still_playing(standing.state)), seat)


def _offer_open_to(standing: Standing, seat: int) -> DrawOffer:
    if standing.draw_offer is None or seat not in standing.draw_offer.waiting_for:
        raise NoDrawOffer("There is no draw offer for you to answer.")
    return standing.draw_offer


def _agree(rules: AnyRules, standing: Standing, offer: DrawOffer, seat: int) -> Standing:
    waiting_for = tuple(other for other in offer.waiting_for if other != seat)
    if waiting_for:
        return standing._replace(draw_offer=offer._replace(waiting_for=waiting_for))
    return Standing(rules.end(standing.state, Outcome.drawn("agreement")))
