"""What has happened in a tournament, in sentences."""

from collections.abc import Mapping

from games.models import Entrant, Pairing, Tournament, TournamentEvent
from games.rules.summaries import span_of
from games.tournaments.selectors import format_of

Labels = Mapping[int, str]
"""By entrant id."""

Reason, Kind = Pairing.Reason, TournamentEvent.Kind

TIE_BREAKS = {
    "head_to_head": "Head to head",
    "buchholz": "Buchholz",
    "sonneborn_berger": "Sonneborn-Berger",
    "wins": "Wins",
}
_WINS = {
    Reason.PLAYED: "{winner} beat {loser}{score}.",
    Reason.BYE: "{winner} has a bye.",
    Reason.FORFEIT: "{winner} won: {loser} forfeited.",
    Reason.NO_SHOW: "{winner} won: {loser} did not come.",
    Reason.DECIDED: "The organiser decided it for {winner}, against {loser}.",
    Reason.SEED: "{winner} went through against {loser} as the higher seed.",
    Reason.ANNULLED: "{winner} went through against {loser}, by a result that was later annulled.",
}
_NO_WINNER = {
    Reason.PLAYED: "{both} drew{score}.",
    Reason.FORFEIT: "{both} both forfeited.",
    Reason.DECIDED: "The organiser decided on a draw between {both}.",
    Reason.ANNULLED: "A moderator annulled the result between {both}.",
    Reason.ABORTED: "The matches between {both} were aborted, so it counts as a draw.",
}
_UNFINISHED = {
    Pairing.Status.WAITING: "{both} have yet to play.",
    Pairing.Status.ACTIVE: "The match between {both} is under way.",
    Pairing.Status.CANCELLED: "{both} did not finish.",
}
_EVENTS = {
    Kind.REMOVED: "The organiser removed {who}.",
    Kind.WITHDREW: "{who} withdrew.",
    Kind.NO_SHOW: "{who} did not come to a match, and counts as withdrawn.",
    Kind.RETURNED: "{who} came back.",
    Kind.LATE_ENTRY: "{who} entered late.",
    Kind.TIME_ADDED: "The organiser gave {who} another {span}.",
    Kind.DECIDED: "The organiser decided the pairing of {both} {verdict}.",
}


def pairing_summary(pairing: Pairing, labels: Labels) -> str:
    both = _both(pairing, labels)
    if pairing.status != Pairing.Status.FINISHED:
        return _UNFINISHED[Pairing.Status(pairing.status)].format(both=both)
    is_series = sum(pairing.wins) > 1
    score = f" {max(pairing.wins)}\N{EN DASH}{min(pairing.wins)}" if is_series else ""
    if pairing.winner_id is None:
        return _NO_WINNER[Reason(pairing.reason)].format(both=both, score=score)
    loser = "".join(labels[each] for each in pairing.entrant_ids if each != pairing.winner_id)
    return _WINS[Reason(pairing.reason)].format(
        winner=labels[pairing.winner_id], loser=loser, score=score
    )


def event_summary(event: TournamentEvent, labels: Labels) -> str:
    both = _both(event.pairing, labels) if event.pairing else ""
    who = labels[event.entrant_id] if event.entrant_id else None
    return _EVENTS[Kind(event.kind)].format(
        who=who or both,
        both=both,
        span=event.seconds and span_of(event.seconds),
        verdict=f"for {who}" if who else "as a draw",
    )


def where_you_stand(tournament: Tournament, entrant: Entrant | None, own: list[Pairing]) -> str:
    """`own` are the entrant's pairings, by round."""
    if entrant is None or not (entrant.is_listed or entrant.status == Entrant.Status.REMOVED):
        return "You are not playing in it." if tournament.started_at else "You have not entered."
    if entrant.is_champion:
        return "You won this tournament."
    if entrant.status == Entrant.Status.REMOVED:
        return "The organiser removed you."
    if tournament.has_ended and entrant.status == Entrant.Status.WITHDRAWN:
        return "You withdrew or missed a match, and it ended without you."
    if tournament.has_ended:
        return "You took part." if entrant.seed else "You had entered."
    if entrant.status == Entrant.Status.INVITED:
        return "You are invited."
    if tournament.started_at is None:
        return "You are in. Your first match is dealt when it starts."
    if playing := [each for each in own if each.is_playing]:
        many = f"You have {len(playing)} matches under way."
        return many if playing[1:] else "You have a match to play."
    if is_knocked_out(tournament, entrant, own):
        return "You are out. You can still watch the others."
    if entrant.status == Entrant.Status.WITHDRAWN:
        was_absent = any(each.reason == Reason.NO_SHOW for each in own[-1:])
        why = "You missed a match, and count as withdrawn." if was_absent else "You have withdrawn."
        return f"{why} You can come back for what is left."
    return _next_for(tournament, own)


def is_knocked_out(tournament: Tournament, entrant: Entrant, own: list[Pairing]) -> bool:
    losses = sum(not each.is_open and each.winner_id != entrant.id for each in own)
    lives = 2 if tournament.format == Tournament.Format.DOUBLE_KNOCKOUT else 1
    return format_of(tournament).needs_winners and losses >= lives


def _next_for(tournament: Tournament, own: list[Pairing]) -> str:
    if any(each.is_open for each in own):
        return "Your next match is dealt as soon as your opponent is free."
    if not own:
        return "Your first match is dealt as soon as it is paired."
    bye = "You have a bye. " * any(each.reason == Reason.BYE for each in own[-1:])
    if format_of(tournament).needs_winners:
        return f"{bye}Your next match is dealt as soon as your opponent is known."
    if tournament.format == Tournament.Format.SWISS and tournament.round != tournament.rounds:
        return f"{bye}Your next match is dealt when this round ends."
    return f"{bye}You have no more matches. Others are still playing."


def _both(pairing: Pairing, labels: Labels) -> str:
    return " and ".join(labels[each] for each in pairing.entrant_ids)
