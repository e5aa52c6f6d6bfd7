"""Follows each seat's plan as the match moves on. It reads and writes only `Match.plans`.

A stored plan is `{"lines": [[{"if": ..., "play": ...}]], "first": MOVE}`, where `first` is the
others' first move since the planner's last, or null. Moves and conditions are in canonical form.
"""

from games.models import Match
from games.rules.values import Json, Move

ANY = "any"


def fits(condition: str, first: str | None) -> bool:
    return condition == ANY or (first is not None and condition in (first, first.split()[0]))


def plan_of(match: Match, seat: int | None) -> Json | None:
    plan: Json | None = (match.plans or {}).get(str(seat))
    return plan


def store_plan(match: Match, seat: int, lines: list[list[Json]], first: str | None = None) -> None:
    """With no lines, it drops the plan."""
    if lines or plan_of(match, seat):
        plans = {**(match.plans or {}), str(seat): {"lines": lines, "first": first}}
        match.plans = {number: plan for number, plan in plans.items() if plan["lines"]} or None


def planned_move(match: Match) -> Move | None:
    """What the plan of the seat to act plays here, if that is legal."""
    wanted = _next_play(match)
    legal = match.rules.legal_moves(match.standing.state) if wanted else []
    return next((move for move in legal if str(move) == wanted), None)


def note_move(match: Match, mover: int, notation: str) -> None:
    """The mover's plan goes on along the lines that began with this step. The others' wait."""
    for number, plan in (match.plans or {}).items():
        if int(number) != mover:
            if plan["first"] is None:
                store_plan(match, int(number), plan["lines"], notation)
            continue
        step = _fitting_step(plan)
        was_followed = step is not None and step["play"] == notation
        if not was_followed and notation == str(match.rules.routine_answer):
            continue
        rest = [line[1:] for line in plan["lines"] if was_followed and line[0] == step]
        store_plan(match, mover, [line for line in rest if line])


def drop_spent_plans(match: Match) -> None:
    """Those of seats that are out, and that of the seat to act if it has nothing to play."""
    if not match.plans:
        return
    playing = () if match.to_act is None else match.rules.still_playing(match.standing.state)
    for seat in map(int, match.plans):
        if seat not in playing or (seat == match.to_act and not _is_alive(match)):
            store_plan(match, seat, [])


def _is_alive(match: Match) -> bool:
    legal = match.rules.legal_moves(match.standing.state)
    return match.rules.routine_answer in legal or _next_play(match) in [*map(str, legal)]


def _next_play(match: Match) -> str | None:
    plan = plan_of(match, match.to_act)
    step = _fitting_step(plan) if plan else None
    return step["play"] if step else None


def _fitting_step(plan: Json) -> Json | None:
    return next((line[0] for line in plan["lines"] if fits(line[0]["if"], plan["first"])), None)
