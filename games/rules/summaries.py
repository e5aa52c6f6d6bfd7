"""Log entries and results in a reader's words, for what every game shares."""

from games.rules import referee
from games.rules.interface import AnyRules
from games.rules.referee import Act, Ruling, Standing
from games.rules.values import Move
from games.rules.words import Names, Transition, counted, listed

_BY_A_SEAT = {
    referee.RESIGN: "resigned",
    referee.TIMEOUT: "ran out of time",
    referee.ABORT: "ran out of time before a first move",
    referee.DRAW_OFFER: "offered to end the match as a draw",
    referee.DRAW_ACCEPT: "accepted the draw",
    referee.DRAW_DECLINE: "declined the draw",
}
_DRAWS = {
    "agreement": "everyone agreed to it",
    "passes": "everyone passed",
    "move_limit": "the match reached its limit of moves",
}
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def transition_of(rules: AnyRules, before: Standing, act: Act, ruling: Ruling) -> Transition:
    move = rules.parse_move(act.move) if act.move else None
    return Transition(before.state, ruling.standing.state, act.seat, move, ruling.events)


def entry_summary(rules: AnyRules, act: Act, change: Transition, names: Names) -> str:
    details = act.details or {}
    who = "A moderator" if act.seat is None else names.who(act.seat)
    if details.get("by_tournament"):
        who = "The organiser" if act.kind == referee.TIME_GIFT else "The tournament"
    if change.move:
        return rules.words.summary(change, change.move, names)
    if act.kind == referee.TIME_GIFT:
        return f"{who} gave {names.whom(details['seat'])} another {span_of(details['seconds'])}."
    if act.kind == referee.AWARD:
        return f"{who} awarded the match to {names.whom(details['seat'])}."
    if act.kind == referee.ANNUL:
        return f"{who} annulled the result."
    if act.seat is None:
        return f"{'Its creator' if details.get('by_creator') else who} stopped the match."
    if act.kind == referee.DRAW_OFFER and rules.outcome(change.after):
        return f"{who} {_BY_A_SEAT[referee.DRAW_ACCEPT]}."
    still_in = rules.still_playing(change.after)
    partners = [s for s in rules.still_playing(change.before) if s not in (*still_in, act.seat)]
    too = f", which put {listed(map(names.whom, partners))} out too" if partners else ""
    # Leaving can end a turn, or let another seat's ability finish.
    aftermath = rules.words.summary(change, Move(act.kind), names) if change.events else ""
    return f"{who} {_BY_A_SEAT[act.kind]}{too}. {aftermath}".rstrip()


def result_summary(rules: AnyRules, state: object, names: Names) -> str:
    outcome = rules.outcome(state)
    if outcome is None:
        raise ValueError("The game is not over.")
    if outcome.draw:
        return f"A draw: {_DRAWS[outcome.reason]}."
    winners: list[int | None] = [*sorted(outcome.winners, key=names.is_reader, reverse=True)]
    winners = winners or [None]
    if names.reader is None:
        verdict = f"{listed([names.who(winners[0]), *map(names.whom, winners[1:])])} won"
    else:
        verdict = "You won" if names.reader in winners else "You lost"

    if outcome.reason == "awarded":
        return f"{verdict}: a moderator decided it."
    if outcome.reason in ("goal", "robot"):
        goal = next(each["goal"] for each in rules.words.scores(state) if each["seat"] in winners)
        goal = max(goal, 0)
        if names.reader is None:
            return f"{verdict} by reaching {goal}."
        return f"{verdict}: {listed(map(names.whom, winners))} reached {goal}."
    # The last side to leave is never marked as out, and the state does not say which of it left.
    leavers = [seat for seat in rules.still_playing(state) if seat not in winners]
    if names.reader not in (None, *winners, *leavers):
        return f"{verdict}: {listed(map(names.whom, winners))} outlasted everyone."
    leaver = names.reader if names.reader in leavers else leavers[0]
    subject = names.whom(leaver) if len(leavers) == 1 else f"{names.whose(leaver)} side"
    deed = "resigned" if outcome.reason == "resignation" else "ran out of time"
    return f"{verdict}: {subject} {deed}."


def span_of(seconds: int) -> str:
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    return unit if seconds == size else counted(seconds // size, unit)
