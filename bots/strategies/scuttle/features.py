"""The network's inputs for Scuttle!. A card counts by what it does, so it serves every deck."""

import struct
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from bots.strategies.insight import Rows
from bots.strategies.network import Floats
from games.rules.scuttle.cards import EVERY, Ability, Card
from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import State

# A pile is a count of each trait, packed into one number so that adding its cards adds them all.
_USES = (
    *("destroy treasure", "destroy permanent", "destroy all treasure", "destroy all permanent"),
    *("steal treasure", "steal permanent", "protect treasure", "protect permanent"),
    *("draw", "discard", "recover", "turn over", "see hands", "draw extra"),
    *("change goal", "change value"),
)
# The network was trained without these words, so each counts as the nearest that it knows.
_NEAREST = {"play again": "draw", "play extra": "draw extra", "cancel": "destroy treasure"}
MOST_DOUBLOONS = 10
TRAITS = MOST_DOUBLOONS + len(_USES)
PILES, PLACES, PER_PLACE, OTHERS = 5, 5, 12, 10
_NUMBERS = struct.Struct(f"<{PLACES * PER_PLACE + OTHERS}h")
BLANK_ROW = bytes(2 * PILES * TRAITS + _NUMBERS.size)
_NOBODY = (0,) * PER_PLACE


def _uses(ability: Ability) -> Iterable[str]:
    if not ability.what:
        return [_NEAREST.get(ability.do, ability.do)]
    verb = "destroy all" if (ability.do, ability.count) == ("destroy", EVERY) else ability.do
    return [
        f"{verb} {what}" for what in ("treasure", "permanent") if ability.what in (what, "card")
    ]


def _packed(card: Card) -> int:
    lanes = {
        MOST_DOUBLOONS + _USES.index(use) for a in card.effects + card.lasting for use in _uses(a)
    }
    if card.as_cancel:
        lanes.add(MOST_DOUBLOONS + _USES.index(_NEAREST["cancel"]))
    if card.doubloons:
        lanes.add(min(card.doubloons, MOST_DOUBLOONS) - 1)
    return sum(1 << 16 * lane for lane in lanes)


@lru_cache(maxsize=64)
def traits_in(setup: Setup) -> dict[str, int]:
    return {name: _packed(card) for name, card in setup.cards.items()}


def row_of(setup: Setup, state: State, seat: int, hidden: set[str], unseen: int) -> bytes:
    traits, lasting = traits_in(setup).__getitem__, setup.lasting(state.permanents)
    scores = setup.scores(state.treasures, lasting)
    hand = [card for card in state.hands[seat] if card not in hidden]
    rivals = setup.places("opponents", seat)
    known = (
        c for each in rivals if each != setup.robot for c in state.hands[each] if c not in hidden
    )
    piles = (hand, known, state.discards, state.row[-1:])
    packed = [*(sum(map(traits, cards)) for cards in piles), unseen]

    def described(place: int) -> tuple[int, ...]:
        if place in state.out:
            return _NOBODY
        side, values = setup.sides[place], [setup.doubloons[c] for c in state.treasures[place]]
        return (
            1,
            max(-99, min(lasting.goals[side] - scores[side], 99)),
            0 if place == setup.robot else len(state.hands[place]),
            min(sum(values), 99),
            max(values, default=0),
            lasting.treasures_protected[place],
            len(state.permanents[place]),
            len(lasting.open_permanents[place]),
            min(lasting.extra_draws[place] + 2 * lasting.extra_actions[place], 9),
            lasting.sees_hands[place],
            place == setup.davy_jones,
            (place - state.turn - 1) % len(setup.sides),
        )

    # The seat, then any partner, then the opponents in the order of play.
    friends = [place for place in setup.places("everyone", seat) if place not in rivals]
    places = [described(place) for place in friends]
    places += [_NOBODY] * (2 - len(friends) if len(rivals) < 4 else 0)
    places += [described(place) for place in rivals]
    places += [_NOBODY] * (PLACES - len(places))
    owed = [
        sum(s.number for s in state.agenda if s.do == "discard" and (s.place == seat) == mine)
        for mine in (True, False)
    ]
    pending = {step.do for step in state.agenda}
    others = (
        *(setup.seat_count == size for size in range(1, 6)),
        len(state.hands[seat]) - len(hand),
        *owed,
        "play" in pending,
        "effect" in pending,
    )
    numbers = _NUMBERS.pack(*(number for place in places for number in place), *others)
    return b"".join(pile.to_bytes(2 * TRAITS, "little") for pile in packed) + numbers


def features(rows: Rows) -> Floats:
    table = rows.astype(np.float32)
    hand, known, discards, next_in_row, unseen = np.split(table[:, : PILES * TRAITS], PILES, axis=1)
    places = table[:, PILES * TRAITS : -OTHERS].reshape(len(rows), PLACES, PER_PLACE)
    is_there, needs, hand_sizes = places[:, :, :1], places[:, :, 1:2], places[:, :, 2:3]
    scales = np.array([1, 20, 5, 20, 10, 1, 3, 3, 1, 1, 1, 4], dtype=np.float32)
    from_here_up = hand[:, MOST_DOUBLOONS - 1 :: -1].cumsum(axis=1)
    highest = np.stack([(from_here_up >= n).sum(axis=1) for n in (1, 2, 3)], axis=1).cumsum(axis=1)
    by_place = [
        np.clip(places / scales, -2, 3),
        is_there * (needs <= np.array([3, 5, 7, 8, 9, 10, 14, 17, 20])),
        hand_sizes > np.array([0, 1, 2]),
    ]
    columns = [
        *(hand >= 1, hand >= 2, known >= 1, discards >= 1, next_in_row),
        4 * unseen / (unseen.sum(axis=1, keepdims=True) + 1),
        *(highest / 20, highest >= needs[:, 0]),
        *(each.reshape(len(rows), -1) for each in by_place),
        np.minimum(table[:, -OTHERS:], 4),
    ]
    return np.concatenate(columns, axis=1, dtype=np.float32)
