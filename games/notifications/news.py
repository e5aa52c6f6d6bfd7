"""Which notices are still worth a mail or a push, and their words. Neither carries a card."""

from collections.abc import Collection, Iterable
from uuid import UUID

from accounts.models import User
from games.models import (
    Entrant,
    Match,
    Notice,
    NoticeKind,
    Report,
    SeatStatus,
    Source,
    Status,
    Tournament,
)
from games.presenters import abort_summary
from games.rules.words import Names, listed

# A match, a tournament or a report gets one headline, for the first of these that applies.
_HEADLINES = {
    NoticeKind.TOURNAMENT_ENDED: "A tournament has ended",
    NoticeKind.MATCH_ENDED: "A match has ended",
    NoticeKind.DEADLINE_NEAR: "Your time is running out",
    NoticeKind.DRAW_OFFER: "You are offered a draw",
    NoticeKind.TOURNAMENT_ROUND: "Your tournament match is ready",
    NoticeKind.YOUR_TURN: "It is your turn",
    NoticeKind.MATCH_STARTED: "A match has started",
    NoticeKind.CHALLENGE: "You are challenged",
    NoticeKind.MESSAGE: "You have a message",
    NoticeKind.TOURNAMENT_INVITE: "You are invited to a tournament",
    NoticeKind.REPORT_CLOSED: "Your report is closed",
}
_OUTCOMES: dict[str, str] = {
    Report.Outcome.UPHELD: "A moderator upheld your report",
    Report.Outcome.DISMISSED: "A moderator dismissed your report",
}


def one_for_each_subject(
    user: User, notices: Iterable[Notice], muted: Collection[str]
) -> list[Notice]:
    chosen, notices = {}, list(notices)
    for kind in reversed(_HEADLINES):
        for notice in notices:
            if notice.kind == kind and kind not in muted and _still_applies(notice, user):
                chosen[subject_id(notice)] = notice
    return list(chosen.values())


def subject_id(notice: Notice) -> UUID:
    """A report is apart from its match, so that news of one never replaces news of the other."""
    if notice.report:
        return notice.report.id
    return notice.match_id or notice.tournament_id or notice.user_id


def headline(notice: Notice) -> str:
    match, tournament = notice.match, notice.tournament
    if notice.kind == NoticeKind.TOURNAMENT_ROUND and match is None:
        return "You have a bye"
    if notice.kind == NoticeKind.TOURNAMENT_ENDED and tournament and tournament.cancel_reason:
        return "A tournament was cancelled"
    if notice.kind == NoticeKind.MATCH_ENDED and match and match.status == Status.ABORTED:
        was_declined = match.end_reason == "declined"
        return "A challenge was declined" if was_declined else "A match was called off"
    return _HEADLINES[NoticeKind(notice.kind)]


def described(notice: Notice, user: User) -> str:
    if notice.report and notice.match:
        return f"{_OUTCOMES[notice.report.told_outcome]} on {_match_named(notice.match, user)}."
    if notice.match:
        return _match_described(notice.match, user)
    return _tournament_described(notice.tournament) if notice.tournament else ""


def _tournament_described(tournament: Tournament) -> str:
    # Not its name, which can be any sentence that a stranger likes.
    kind = tournament.get_format_display()
    text = f"A {kind} of {tournament.ruleset}, organised by {tournament.organiser.label}."
    winners = [each.user.label for each in tournament.entrants.filter(is_champion=True)]
    ending = f"{listed(winners)} won." if winners else tournament.get_cancel_reason_display()
    return f"{text} {ending}".rstrip()


def _match_named(match: Match, user: User) -> str:
    # Usernames, since a display name can be any sentence that a stranger likes.
    others = [seat.user.label for seat in match.seat_list if seat.user and seat.user != user]
    return f"{match.ruleset}{' with ' if others else ''}{', '.join(others)}"


def _match_described(match: Match, user: User) -> str:
    labels = [seat.user.label if seat.user else "" for seat in match.seat_list]
    text = f"{_match_named(match, user)}."
    if match.status == Status.ABORTED and (seat := match.seat_of(user)):
        return f"{text} {abort_summary(match, Names(labels, seat.number))}"
    if match.deadline and match.turn_user_id == user.id:
        return f"{text} Move by {match.deadline:%d %B, %H:%M} UTC."
    return text


def path_to(notice: Notice, user: User) -> str:
    """It names its reader, so that a device on which they are signed out asks them to sign in."""
    page = f"match/{notice.match_id}" if notice.match_id else f"tournament/{notice.tournament_id}"
    return f"/{'reports' if notice.report else page}?as={user.username}"


def _still_applies(notice: Notice, user: User) -> bool:
    if notice.kind == NoticeKind.REPORT_CLOSED:
        return notice.report is not None
    if (match := notice.match) is None:
        return _still_applies_in_tournament(notice, user)
    if (seat := match.seat_of(user)) is None:
        return False
    if notice.kind == NoticeKind.MESSAGE:
        return user.conversations.filter(match=match, unread__gt=0).exists()
    if notice.kind == NoticeKind.CHALLENGE:
        return match.status == Status.WAITING and seat.status == SeatStatus.CHALLENGE
    if notice.kind == NoticeKind.DRAW_OFFER:
        offer = match.standing.draw_offer
        return offer is not None and seat.number in offer.waiting_for
    own_acts = match.moves.filter(seat=seat.number, source=Source.PLAYER)
    if notice.kind == NoticeKind.MATCH_ENDED:
        backed_out = not match.is_dealt and match.aborted_by == seat.number
        return not (backed_out or own_acts.filter(version=notice.version).exists())
    has_moved = own_acts.filter(version__gt=notice.version).exclude(notation="").exists()
    if notice.kind in (NoticeKind.MATCH_STARTED, NoticeKind.TOURNAMENT_ROUND):
        return not (has_moved or match.has_ended)
    return match.turn_user_id == user.id and not has_moved


def _still_applies_in_tournament(notice: Notice, user: User) -> bool:
    entries = user.entries.filter(tournament=notice.tournament_id, tournament__ended_at=None)
    if notice.kind == NoticeKind.TOURNAMENT_INVITE:
        return entries.filter(status=Entrant.Status.INVITED).exists()
    return notice.kind == NoticeKind.TOURNAMENT_ENDED or entries.exists()
