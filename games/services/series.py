"""Carries a series from game to game."""

import secrets
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from accounts.models import User
from accounts.services.locking import lock_active_user, lock_users
from cuttle_api.core import clock
from games.errors import MatchNotActive, NoSeries, NotSeated, SeriesOver
from games.models import Match, Source, Status
from games.rules.referee import RESIGN, Act
from games.selectors import no_show_in, visible_match
from games.series import Game, Series
from games.services.creation import deal_unasked, following, moved_on
from games.services.log import append
from games.services.revisions import lock_deals_if_fast, lock_match, save_revision

GRACE = timedelta(seconds=30)


class LockedSeries(NamedTuple):
    series: Series
    """With every result counted, whether or not its follow-up has run."""
    games: list[Match]


def lock_series(match: Match) -> LockedSeries:
    """Whoever changes a series holds its creator and its players, so it can't grow meanwhile."""
    lock_users([match.creator, *match.users])
    ids = (
        Match.objects.filter(series_id=match.series_id).order_by("id").values_list("id", flat=True)
    )
    locked = [lock_match(each) for each in ids]
    series = Series.stored_in(locked[0])
    games = sorted(locked, key=series.index_of)
    was_over = series.is_over
    for game in games:
        series = series.counting(game)
    return LockedSeries(series if was_over else _after_absence(series, games[-1]), games)


def save_series(series: Series, games: list[Match]) -> None:
    for game in games:
        if game.series != series.dump():
            game.series = series.dump()
            save_revision(game, clock.now())


def continue_series(match: Match) -> LockedSeries:
    """Counts its results, and deals the next game if one is due. It is safe to call again."""
    lock_deals_if_fast(match.id)
    series, games = lock_series(match)
    last = games[-1]
    if last.has_ended and not series.is_over:
        sides = series.sides_in(last)
        gone = {sides[seat] for seat, user in enumerate(last.users) if not user.is_active}
        if len(gone) == 1:
            series = replace(series, forfeited_by=gone.pop())
        elif gone or not (last.seat_of(last.creator) or last.creator.is_active):
            series = replace(series, is_cancelled=True)
        else:
            series, game = _deal_next(series, last)
            games.append(game)
    save_series(series, games)
    return LockedSeries(series, games)


@transaction.atomic
def concede_series(*, match_id: UUID, user: User) -> Match:
    match = visible_match(match_id, user)
    if (seat := match.seat_of(user)) is None:
        raise NotSeated
    if match.series_id is None:
        raise NoSeries
    if not match.is_dealt:
        raise MatchNotActive("This series has not begun.")
    series, games = lock_series(match)
    lock_active_user(user)
    side = series.sides_in(match)[seat.number]
    if series.is_over and series.forfeited_by != side:
        raise SeriesOver
    if not series.is_over:
        resign_if_playing(games[-1], user)
        save_series(replace(series.counting(games[-1]), forfeited_by=side), games)
    return games[series.index_of(match)]


def resign_if_playing(match: Match, user: User) -> None:
    if match.status == Status.ACTIVE and (seat := match.seat_of(user)):
        append(match, Act(RESIGN, seat.number), Source.PLAYER)


def _after_absence(series: Series, last: Match) -> Series:
    absent = no_show_in(last)
    never_began = len(series.games) == 1 and last.status == Status.ABORTED
    if absent is not None and (last.tournament_id or not never_began):
        return replace(series, forfeited_by=series.sides_in(last)[absent])
    return replace(series, is_cancelled=True) if last.status == Status.ABORTED else series


def _deal_next(series: Series, last: Match) -> tuple[Series, Match]:
    # Sides alternate round the table, so to rotate the seats is to swap them.
    steps = secrets.randbelow(2) if series.next_game_decides else 1
    game = following(last, steps, creator=last.creator)
    game.series_id, game.tournament_id = last.series_id, last.tournament_id
    game.pairing_id = last.pairing_id
    if score := last.rematch_score:
        game.rematch_score = {**score, "wins": moved_on(last, score["wins"], steps)}
    added = Game(str(game.id), first_side=series.sides_in(last)[steps])
    series = replace(series, games=(*series.games, added))
    game.series = series.dump()
    return series, deal_unasked(game, moved_on(last, last.users, steps), GRACE)
