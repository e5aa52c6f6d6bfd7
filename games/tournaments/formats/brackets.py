"""The empty bracket of a knockout: where each slot gets its players from."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from games.tournaments.formats.base import Section, Slot, Source


def depth_for(size: int) -> int:
    """The rounds that it takes to halve a field down to one."""
    return (size - 1).bit_length()


@lru_cache(maxsize=32)
def empty_bracket(size: int, is_double: bool) -> tuple[Slot, ...]:
    """By round and table, so a slot comes after its sources. A second final is the last."""
    depth = depth_for(size)
    seeds = [seed if seed <= size else None for seed in _seeding(depth)]
    title = _main_title(1, depth, is_double)
    slots = [
        Slot(1, table, "main", title, players, (None, None))
        for table, players in enumerate(zip(seeds[::2], seeds[1::2], strict=True), 1)
    ]

    def add(
        round: int, section: Section, title: str, tops: Sequence[Source], bottoms: Sequence[Source]
    ) -> list[Slot]:
        taken = sum(slot.round == round for slot in slots)
        column = [
            Slot(round, table, section, title, (None, None), sources)
            for table, sources in enumerate(zip(tops, bottoms, strict=True), taken + 1)
        ]
        slots.extend(column)
        return column

    main = [slots.copy()]
    for round in range(2, depth + 1):
        through = _taking("winner", main[-1])
        title = _main_title(round, depth, is_double)
        main.append(add(round, "main", title, through[::2], through[1::2]))
    if not is_double:
        return tuple(slots)

    # The losers play among themselves, and then against those who drop from the next main round.
    survivors = _taking("loser", main[0])
    for drop, column in enumerate(main[1:], 1):
        title = f"Losers' round {2 * drop - 1}"
        survivors = _taking(
            "winner", add(2 * drop, "losers", title, survivors[::2], survivors[1::2])
        )
        dropped = _crossed(_taking("loser", column), drop)
        title = "Losers' final" if len(column) == 1 else f"Losers' round {2 * drop}"
        survivors = _taking("winner", add(2 * drop + 1, "losers", title, dropped, survivors))

    final = add(2 * depth, "final", "Final", _taking("winner", main[-1]), survivors)
    add(2 * depth + 1, "final", "Second final", _taking("loser", final), _taking("winner", final))
    return tuple(sorted(slots, key=lambda slot: (slot.round, slot.table)))


def _seeding(depth: int) -> list[int]:
    """From top to bottom, as 1, 8, 4, 5, 2, 7, 3, 6: the best meet as late as they can."""
    seeds = [1]
    for _ in range(depth):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds


def _main_title(round: int, depth: int, is_double: bool) -> str:
    name = {0: "final", 1: "semi-finals", 2: "quarter-finals"}.get(depth - round, f"round {round}")
    return f"Winners' {name}" if is_double else name.capitalize()


def _taking(takes: Literal["winner", "loser"], column: Sequence[Slot]) -> list[Source]:
    return [Source(slot.round, slot.table, takes) for slot in column]


def _crossed(dropped: Sequence[Source], drop: int) -> list[Source]:
    """Each drop goes to another part of the losers' bracket, away from those whom it has beaten."""
    count = len(dropped)
    # Reversed; each half reversed; the halves swapped; and from then on, neighbours swapped.
    mask = {1: count - 1, 2: count // 2 - 1, 3: count // 2}.get(drop, 1) % count
    return [dropped[index ^ mask] for index in range(count)]
