"""A match's terms, clocks, plans and ending, in words for its page."""

from typing import Any

from django.utils import timezone

from cuttle_api.review.replays import Replay, sees_seat
from cuttle_api.review.wording import clock_terms, duration, seat_labels
from games.models import Match, Seat, Status
from games.models.match import LONGEST_SILENCE
from games.orders.plan_guide import PlanGuide
from games.presenters import abort_summary, time_left, told_result
from games.rules.values import SPECTATOR, Json
from games.rules.words import Names
from games.services.plans import ANY, plan_of


def ending_summary(match: Match, replay: Replay) -> str:
    names = Names(seat_labels(match), SPECTATOR)
    if match.status == Status.ABORTED:
        return abort_summary(match, names)
    result = told_result(match, replay.standings[-1], names) if replay.standings else None
    return result["summary"] if result else ""


def terms_in_words(match: Match, replay: Replay) -> str:
    has_only_a_limit = match.rated and not match.clock
    terms = [
        "Rated" if match.rated else "Not rated",
        match.visibility,
        f"up to {duration(LONGEST_SILENCE)} a move"
        if has_only_a_limit
        else clock_terms(match.clock),
    ]
    if replay.standings and match.rules.deck_name:
        terms.append(f"the deck “\N{FSI}{match.rules.deck_name}\N{PDI}”")
    if replay.standings and match.options.get("queen_blocks_counters") is False:
        terms.append("a queen does not block counters")
    if match.arranged_deck:
        terms.append("an arranged deal")
    if match.one_device:
        terms.append("on one device")
    return ", ".join(terms)


def series_games(match: Match) -> list[Match]:
    if match.series_id is None:
        return []
    games = Match.objects.filter(series_id=match.series_id).defer("snapshot")
    return list(games.order_by("created_at"))


def seat_rows(match: Match, replay: Replay) -> list[dict[str, Any]]:
    is_playing = match.status == Status.ACTIVE and not replay.damage
    to_act = match.to_act if is_playing else None
    still_in = match.rules.still_playing(match.standing.state) if is_playing else None
    labels = seat_labels(match)
    return [
        {
            "seat": seat,
            "label": labels[seat.number],
            "partners": [
                labels[other.number]
                for other in match.seat_list
                if other.team == seat.team and other != seat and match.is_dealt
            ],
            "handicap": match.handicap and match.handicap[seat.number],
            "has_won": seat.number in match.winning_seats,
            "is_out": still_in is not None and seat.number not in still_in,
            "time_left": time_left(match, seat),
            "turn": _turn_of(match, seat) if seat.number == to_act else "",
        }
        for seat in match.seat_list
    ]


def _turn_of(match: Match, seat: Seat) -> str:
    """For the seat that must act."""
    if match.is_paused_for(seat):
        return "to move, clock paused for a vacation"
    if match.deadline is None:
        return "to move"
    if match.is_in_grace(timezone.now()):
        return "to move, clock not yet started"
    return "to move, clock running"


def plans_in_words(match: Match, replay: Replay, viewpoint: str) -> list[tuple[str, list[str]]]:
    """Each plan that this viewpoint may see, line by line, as its planner is told it."""
    labels, plans = seat_labels(match), []
    for seat, label in enumerate(labels):
        plan = plan_of(match, seat)
        if plan and sees_seat(viewpoint, seat) and not replay.damage:
            view = match.rules.view(match.standing.state, seat)
            has_cases = any(line[0]["if"] != ANY for line in plan["lines"])
            guide = PlanGuide(match.rules, view, Names(labels, seat), plan["first"], has_cases)
            plans.append((label, [_line_in_words(guide, line) for line in plan["lines"]]))
    return plans


def _line_in_words(guide: PlanGuide, line: list[Json]) -> str:
    """The guide leaves in notation a move that it found no way to play."""
    return " ".join(
        f"{text.removesuffix(step['play'])}“{step['play']}”, as they wrote it."
        if text.endswith(f": {step['play']}")
        else f"{text}."
        for step, text in zip(line, guide.described(line), strict=True)
    )
