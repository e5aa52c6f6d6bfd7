"""What a one-off does once nobody counters it any further."""

from games.rules.cuttle.state import Pending, Phase
from games.rules.cuttle.table import Table
from games.rules.cuttle.turns import end_turn
from games.rules.cuttle.variant import HAND_LIMIT, Variant


def resolve(variant: Variant, table: Table, one_off: Pending) -> None:
    table.to_scrap(*one_off.counters)
    cancelled = len(one_off.counters) % 2 == 1
    table.announce("cancelled" if cancelled else "resolved", one_off.seat, (one_off.card,))
    if not cancelled and (phase := _take_effect(variant, table, one_off)):
        table.pending = one_off._replace(counters=())
        table.phase = phase
        table.actor = 1 - one_off.seat if phase == "four" else one_off.seat
    else:
        spend_one_off(table)
        end_turn(variant, table)


def spend_one_off(table: Table) -> None:
    if table.pending:
        table.to_scrap(table.pending.card)
        table.pending = None


def draw_for_five(variant: Variant, table: Table) -> None:
    count = min(variant.five_draws, len(table.deck))
    if variant.hand_limit == "always":
        count = min(count, HAND_LIMIT - len(table.hands[table.turn]))
    for _ in range(count):
        table.draw(table.turn)


def _take_effect(variant: Variant, table: Table, one_off: Pending) -> Phase | None:
    """Returns the phase to open, if the one-off still needs a player's choice."""
    rival = 1 - one_off.seat
    match one_off.card[0], one_off.target:
        case "A", _:
            table.to_scrap(*table.points[0], *table.points[1], *_lift_jacks(table))
            table.points = [(), ()]
        case "2", str(target):
            table.take_from_play(rival, target)
            table.to_scrap(target)
        case "3", _:
            return "three"
        case "4", _:
            return "four"
        case "5", _ if variant.five_discards_first:
            return "five"
        case "5", _:
            draw_for_five(variant, table)
        case "6", _:
            for point_card, jacks in table.jacks.items():
                if len(jacks) % 2 == 1:
                    table.change_sides(point_card)
            table.to_scrap(*table.royals[0], *table.royals[1], *_lift_jacks(table))
            table.royals = [(), ()]
        case "7", _:
            shown = table.deck[: variant.seven_shows]
            table.face_up = len(shown)
            table.announce("revealed", one_off.seat, shown)
            return "seven"
        case "9", str(target):
            table.take_from_play(rival, target)
            table.give_openly("returned", rival, target)
            if variant.nine_freezes != "never":
                table.frozen = target
    return None


def _lift_jacks(table: Table) -> list[str]:
    lifted = [jack for jacks in table.jacks.values() for jack in jacks]
    table.jacks = {}
    return lifted
