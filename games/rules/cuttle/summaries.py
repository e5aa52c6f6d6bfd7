"""What a move of Cuttle did, in the past tense."""

from collections.abc import Iterable

from games.rules.cuttle.cards import POINTS, pretty
from games.rules.cuttle.state import Pending, State
from games.rules.cuttle.turns import goal
from games.rules.cuttle.variant import HAND_LIMIT, Variant
from games.rules.values import Move
from games.rules.words import Names, Transition, counted, listed


def summary(variant: Variant, change: Transition, move: Move, names: Names) -> str:
    state: State = change.before
    if move.kind == "resolve" and state.pending:
        deed = _resolved(variant, change, state.pending, names)
        rank = state.pending.card[0].replace("A", "ace")
        sentence = f"{names.whose(state.pending.seat, first=True)} {rank} {deed}."
        return " ".join([sentence, *_points_given_back(change, names)])
    return f"{names.who(state.actor)} {_deed(variant, change, move, names)}."


def _purpose(variant: Variant, one_off: Pending, names: Names) -> str:
    """What a one-off will do, to follow "to"."""
    rival = 1 - one_off.seat
    target = f"{names.whose(rival)} {pretty(one_off.target)}" if one_off.target else ""
    discard_first = "discard a card and " * variant.five_discards_first
    return {
        "A": "scrap all point cards",
        "2": f"scrap {target}",
        "3": "take a card from the scrap",
        "4": f"make {names.whom(rival)} discard two cards",
        "5": f"{discard_first}draw {variant.five_draws} cards",
        "6": "scrap all kings, queens, jacks and glasses",
        "7": "play from the top of the deck",
        "9": f"send {target} back to {names.their(rival)} hand",
    }[one_off.card[0]]


def _deed(variant: Variant, change: Transition, move: Move, names: Names) -> str:
    state: State = change.before
    seat, rivals = state.actor, names.whose(1 - state.actor)
    cards = _cards(move.cards) if move.cards else ""
    match move.kind, move.target:
        case "draw", _:
            return f"drew {_drawn(change, names)}"
        case "points", _:
            return f"played {cards} for {counted(POINTS[move.cards[0]], 'point')}"
        case "scuttle", str(target):
            return f"scuttled {rivals} {pretty(target)} with {cards}"
        case "jack", str(target):
            return f"stole {rivals} {pretty(target)} with {cards}"
        case "royal", _ if move.cards[0][0] == "K":
            lowered = goal(variant, change.after.royals[seat], seat)
            return f"played {cards}, which lowered {names.their(seat)} goal to {lowered}"
        case "royal", _:
            return f"played {cards} to guard {names.their(seat)} other cards"
        case "glasses", _:
            return f"played {cards} as glasses, to see {rivals} hand"
        case "oneoff", target:
            one_off = Pending(seat, move.cards[0], target)
            return f"played {cards} to {_purpose(variant, one_off, names)}"
        case "counter", _ if state.pending:
            countered = (state.pending.card, *state.pending.counters)[-1]
            return f"countered {rivals} {pretty(countered)} with {cards}"
        case "take", _:
            return f"took {cards} from the scrap"
        case "discard", _:
            return _discarded(change, cards, names)
    return "passed"


def _discarded(change: Transition, cards: str, names: Names) -> str:
    deed = f"discarded {cards}" if cards else "had nothing to discard"
    match change.before.phase:
        case "seven":
            return f"could not play {cards}, and scrapped it"
        case "hand_limit":
            return f"{deed}, to get down to {HAND_LIMIT} cards"
        case "five":
            return f"{deed}, and drew {_drawn(change, names)}"
    return deed


def _resolved(variant: Variant, change: Transition, one_off: Pending, names: Names) -> str:
    state: State = change.before
    rival = 1 - one_off.seat
    if len(one_off.counters) % 2:
        return "was countered, and did nothing"
    match one_off.card[0], one_off.target:
        case "A", _:
            return _scrapped(state.points, one_off.seat, "point cards", names)
        case "6", _:
            jacks = dict(state.jacks)
            lost = [
                (*royals, *(jack for card in points for jack in jacks.get(card, ())))
                for royals, points in zip(state.royals, state.points, strict=True)
            ]
            return _scrapped(lost, one_off.seat, "royals or glasses", names)
        case "2", str(target):
            return f"scrapped {names.whose(rival)} {pretty(target)}"
        case "9", str(target):
            frozen = ", frozen for a turn" * (variant.nine_freezes != "never")
            sent = f"{names.whose(rival)} {pretty(target)}"
            return f"sent {sent} back to {names.their(rival)} hand{frozen}"
        case "5", _ if not variant.five_discards_first:
            return f"drew {_drawn(change, names)}"
        case "7", _:
            return f"turned over {_cards(change.after.revealed or state.deck[:1])}"
    return "took effect"


def _scrapped(lost: Iterable[tuple[str, ...]], seat: int, kind: str, names: Names) -> str:
    by_seat = list(lost)
    parts = [
        f"{whose} {_cards(sorted(cards, key=lambda card: -POINTS.get(card, 0)))}"
        for whose, cards in (
            (names.whose(1 - seat), by_seat[1 - seat]),
            (f"{names.their(seat)} own", by_seat[seat]),
        )
        if cards
    ]
    return f"scrapped {', and '.join(parts)}" if parts else f"found no {kind} to scrap"


def _points_given_back(change: Transition, names: Names) -> list[str]:
    return [
        f"{_cards(event.cards)} went back to {names.whom(event.seat)}."
        for event in change.events
        if event.kind == "gained"
    ]


def _drawn(change: Transition, names: Names) -> str:
    draws = [event.seen_by(names.reader) for event in change.events if event.kind == "drew"]
    seen = [pretty(each["cards"][0]) for each in draws if each["cards"]]
    if unseen := len(draws) - len(seen):
        seen.append("a card" if unseen == 1 else f"{unseen} cards")
    return listed(seen) if seen else "nothing"


def _cards(cards: Iterable[str]) -> str:
    return listed(map(pretty, cards))
