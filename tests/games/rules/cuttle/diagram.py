"""Positions drawn as text.

    0  hand 9S *3C | points 7H+JC+JD 4D | royals KH 8C
    1> hand 2D
    deck 5H 6H ...
    scrap 4C
    phase counter
    pending 9D>KH 2C 2H

`>` after a seat marks who must decide, and `*` a frozen card. A point card is followed by its
jacks, oldest first, and a pending one-off by its target and counters. The deck is written top
first. The cards that a diagram doesn't name lie at `...`: under the deck, unless the scrap has
the dots. Whatever is empty can be left out, and so can `phase main`.
"""

from games.rules.cuttle.cards import DECK, of_rank, pile
from games.rules.cuttle.state import Pending, State
from tests.games.rules.playing import by_first_word

THE_REST = "..."


def parse(diagram):
    lines = by_first_word(diagram.strip().splitlines())
    actor = 1 if "1>" in lines else 0
    seats = [
        by_first_word(" ".join(lines.pop(f"{seat}{'>' * (seat == actor)}")).split("|"))
        for seat in (0, 1)
    ]
    assert set(lines) <= {"deck", "scrap", "phase", "pending"}, lines
    assert {*seats[0], *seats[1]} <= {"hand", "points", "royals"}, seats

    hands = [seat.get("hand", []) for seat in seats]
    stacks = [[stack.split("+") for stack in seat.get("points", [])] for seat in seats]
    (phase,) = lines.get("phase", ["main"])
    pending = _parse_pending(lines["pending"], phase, actor) if "pending" in lines else None
    state = State(
        deck=tuple(card for card in lines.get("deck", []) if card != THE_REST),
        hands=tuple(pile(card.lstrip("*") for card in hand) for hand in hands),
        points=tuple(pile(stack[0] for stack in side) for side in stacks),
        royals=tuple(pile(seat.get("royals", [])) for seat in seats),
        jacks=tuple(sorted((s[0], tuple(s[1:])) for side in stacks for s in side if s[1:])),
        scrap=pile(card for card in lines.get("scrap", []) if card != THE_REST),
        phase=phase,
        turn=pending.seat if pending else actor,
        actor=actor,
        pending=pending,
        frozen=next((card[1:] for hand in hands for card in hand if card[0] == "*"), None),
    )
    watched = [state.hands[1 - seat] for seat in (0, 1) if of_rank(state.royals[seat], "8")]
    state = state._replace(glimpsed=pile(card for hand in watched for card in hand))

    named = every_card(state)
    assert len(named) == len(set(named)), "The diagram names a card twice."
    rest = tuple(card for card in DECK if card not in named)
    if THE_REST in lines.get("scrap", []):
        return state._replace(scrap=pile(state.scrap + rest))
    assert THE_REST in lines.get("deck", [THE_REST]), "The deck or the scrap needs the dots."
    return state._replace(deck=state.deck + rest)


def draw(state):
    jacks = dict(state.jacks)

    def seat_line(seat):
        parts = {
            "hand": ["*" * (card == state.frozen) + card for card in state.hands[seat]],
            "points": ["+".join((card, *jacks.get(card, ()))) for card in state.points[seat]],
            "royals": state.royals[seat],
        }
        drawn = " | ".join(" ".join((name, *cards)) for name, cards in parts.items() if cards)
        return f"{seat}{'>' if seat == state.actor else ' '} {drawn}"

    lines = [
        seat_line(0),
        seat_line(1),
        " ".join(("deck", *state.deck)),
        " ".join(("scrap", *state.scrap)),
        f"phase {state.phase}",
    ]
    if pending := state.pending:
        aim = f">{pending.target}" if pending.target else ""
        lines.append(" ".join(("pending", pending.card + aim, *pending.counters)))
    return "\n".join(lines)


def position(diagram):
    """A diagram written out in full, to compare with a game's."""
    return draw(parse(diagram))


def every_card(state):
    piles = [state.deck, state.scrap, *state.hands, *state.points, *state.royals]
    piles += [jacks for _, jacks in state.jacks]
    if state.pending:
        piles.append((state.pending.card, *state.pending.counters))
    return [card for cards in piles for card in cards]


def _parse_pending(words, phase, actor):
    card, _, target = words[0].partition(">")
    counters = tuple(words[1:])
    rival_decides = phase == "four" or (phase == "counter" and len(counters) % 2 == 0)
    return Pending(1 - actor if rival_decides else actor, card, target or None, counters)
