"""One pairing of a locked tournament: dealing its matches, and finding its result."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta

from accounts.models import User
from accounts.services.locking import lock_users
from cuttle_api.core.locks import Lock, advisory_lock
from games.models import (
    Entrant,
    Match,
    NoticeKind,
    Pairing,
    Source,
    Status,
    Tournament,
    TournamentEvent,
)
from games.rules.referee import ABORT, Act
from games.selectors import no_show_in
from games.series import Series
from games.services.creation import deal_unasked, on_terms_of
from games.services.log import append
from games.services.revisions import lock_match
from games.services.series import continue_series, lock_series, resign_if_playing, save_series
from games.tournaments.revisions import log, notify
from games.tournaments.selectors import format_of

GRACE = timedelta(seconds=60)
MAX_DECIDERS = 3
MAX_REDEALS = 2
_STOP = Act(ABORT, None, details={"by_tournament": 1})

Reason = Pairing.Reason


def players_of(pairing: Pairing) -> list[Entrant]:
    return [each for each in (pairing.first, pairing.second) if each]


def lock_players(tournament: Tournament, pairings: Iterable[Pairing], *others: User) -> bool:
    """Before any match of theirs is touched. False if an entrant has left this server."""
    if tournament.is_fast:
        advisory_lock(Lock.PAIRING)
    entrants = [entrant for pairing in pairings for entrant in players_of(pairing)]
    locked = lock_users([*others, *(each.user for each in entrants)])
    for entrant in entrants:
        entrant.user = locked[entrant.user_id]
    return all(each.user.is_active or each.status != Entrant.Status.ENTERED for each in entrants)


def begin(tournament: Tournament, pairing: Pairing) -> None:
    """Its players are free: deal, unless one of them has gone."""
    present = [each for each in players_of(pairing) if each.status == Entrant.Status.ENTERED]
    if len(present) < 2:
        _finish(pairing, present[0] if present else None, Reason.FORFEIT)
        return
    users = [each.user for each in present]
    if pairing.deciders:
        secrets.SystemRandom().shuffle(users)
    match = on_terms_of(
        tournament,
        # Not the organiser: a creator's lists, limits and deletion all take in their matches.
        creator=min(users, key=lambda user: user.is_builtin_bot),
        best_of=1 if pairing.deciders else tournament.best_of,
        tournament=tournament,
        pairing=pairing,
    )
    deal_unasked(match, users, GRACE)
    pairing.status, pairing.is_playing = Pairing.Status.ACTIVE, True
    pairing.match_ids = [*pairing.match_ids, str(match.id)]
    pairing.save()
    notify(tournament, NoticeKind.TOURNAMENT_ROUND, users, match)


def settle(tournament: Tournament, pairing: Pairing, *, may_deal: bool = True) -> None:
    """Brings a pairing up to date with its matches. It is safe to call again."""
    if not pairing.match_ids:
        return
    last, series = pairing.matches[-1], None
    if last.series_id:
        if may_deal and pairing.is_open:
            series, games = continue_series(last)
        else:
            series, games = lock_series(last)
            save_series(series, games)
        last = games[-1]
        if str(last.id) not in pairing.match_ids:
            pairing.match_ids = [*pairing.match_ids, str(last.id)]
    matches = pairing.matches
    # The match may have ended since its series was counted. Its own follow-up will come.
    has_ended = last.has_ended and (series is None or series.is_over)
    pairing.is_playing = not has_ended
    pairing.wins = _wins(pairing, matches)
    if pairing.status == Pairing.Status.ACTIVE and has_ended:
        _conclude(tournament, pairing, matches, series)
    elif pairing.reason == Reason.PLAYED:
        _recount(tournament, pairing, matches)
    pairing.save()


def stop_matches(pairing: Pairing, resigner: User | None = None) -> None:
    """A rated game is resigned or played out, so that no organiser can alter a rating."""
    if not pairing.is_playing:
        return
    last = pairing.matches[-1]
    series, games = lock_series(last) if last.series_id else (None, [lock_match(last.id)])
    last = games[-1]
    if resigner:
        resign_if_playing(last, resigner)
    elif last.status == Status.ACTIVE and not last.rated:
        append(last, _STOP, Source.TOURNAMENT)
    if series and not series.is_over:
        seat = last.seat_of(resigner)
        side = series.sides_in(last)[seat.number] if seat else None
        stopped = replace(series.counting(last), forfeited_by=side, is_cancelled=side is None)
        save_series(stopped, games)
    pairing.is_playing = not last.has_ended
    pairing.wins = _wins(pairing, pairing.matches)
    pairing.save()


def forfeit(pairing: Pairing, loser: Entrant, *, resigns: bool) -> None:
    stop_matches(pairing, loser.user if resigns else None)
    _finish(pairing, _rival_of(pairing, loser), Reason.FORFEIT)


def decide(pairing: Pairing, winner: Entrant | None) -> None:
    stop_matches(pairing)
    _finish(pairing, winner, Reason.DECIDED, is_draw=winner is None)


def _conclude(
    tournament: Tournament, pairing: Pairing, matches: list[Match], series: Series | None
) -> None:
    last, is_level = matches[-1], pairing.wins[0] == pairing.wins[1]
    if (absent := no_show_in(last)) is not None:
        loser = _entrant_in(pairing, last, absent)
        _finish(pairing, _rival_of(pairing, loser), Reason.NO_SHOW)
        if loser.status == Entrant.Status.ENTERED and not tournament.has_ended:
            loser.status = Entrant.Status.WITHDRAWN
            loser.save(update_fields=["status"])
            log(tournament, TournamentEvent.Kind.NO_SHOW, loser, pairing)
    elif series and series.forfeited_by is not None:
        loser = _entrant_in(pairing, last, series.sides_in(last).index(series.forfeited_by))
        _finish(pairing, _rival_of(pairing, loser), Reason.FORFEIT)
    elif last.status == Status.ABORTED or (series and series.is_cancelled):
        if sum(each.status == Status.ABORTED for each in matches) <= MAX_REDEALS:
            pairing.status = Pairing.Status.WAITING
        else:
            _end_level(tournament, pairing, Reason.ABORTED)
    elif not is_level:
        _finish(pairing, _leader(pairing), Reason.PLAYED)
    elif format_of(tournament).needs_winners and pairing.deciders < MAX_DECIDERS:
        pairing.status, pairing.deciders = Pairing.Status.WAITING, pairing.deciders + 1
    else:
        _end_level(tournament, pairing, Reason.PLAYED)
        _recount(tournament, pairing, matches)


def _end_level(tournament: Tournament, pairing: Pairing, reason: Reason) -> None:
    if format_of(tournament).needs_winners:
        _finish(pairing, min(players_of(pairing), key=lambda each: each.seed or 0), Reason.SEED)
    else:
        _finish(pairing, None, reason, is_draw=True)


def _recount(tournament: Tournament, pairing: Pairing, matches: list[Match]) -> None:
    """A game may have been annulled."""
    leader = _leader(pairing)
    if format_of(tournament).needs_winners:
        # Others have played on from this result, so it stands.
        if pairing.reason == Reason.PLAYED and leader != pairing.winner:
            pairing.reason = Reason.ANNULLED
    elif all(each.annulled for each in _counted(matches)):
        _finish(pairing, None, Reason.ANNULLED)
    else:
        _finish(pairing, leader, Reason.PLAYED, is_draw=leader is None)


def _finish(
    pairing: Pairing, winner: Entrant | None, reason: Reason, is_draw: bool = False
) -> None:
    pairing.status, pairing.reason = Pairing.Status.FINISHED, reason
    pairing.winner, pairing.is_draw = winner, is_draw
    pairing.save()


def _counted(matches: list[Match]) -> list[Match]:
    """A pairing begins again after a moderator's abort."""
    aborts = [index for index, each in enumerate(matches) if each.end_reason == "moderator"]
    return matches[aborts[-1] + 1 :] if aborts else matches


def _wins(pairing: Pairing, matches: list[Match]) -> list[int]:
    winners = [each.users[seat].id for each in _counted(matches) for seat in each.winning_seats]
    return [winners.count(each.user_id) for each in players_of(pairing)]


def _leader(pairing: Pairing) -> Entrant | None:
    first, second = pairing.wins
    return None if first == second else pairing.first if first > second else pairing.second


def _entrant_in(pairing: Pairing, match: Match, seat: int) -> Entrant:
    return next(each for each in players_of(pairing) if each.user_id == match.users[seat].id)


def _rival_of(pairing: Pairing, entrant: Entrant) -> Entrant:
    return next(each for each in players_of(pairing) if each != entrant)
