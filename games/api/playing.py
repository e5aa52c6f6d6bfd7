"""Moves, the log, resigning and draws."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import MOVE, READ
from cuttle_api.core.schema import operation
from games.api.base import MatchApiView
from games.api.log_pages import LogPagination
from games.api.serializers.log import LogEntrySerializer
from games.api.serializers.matches import MatchSerializer
from games.api.serializers.requests import DrawSerializer, LogQuery, NewMoveSerializer
from games.errors import CannotAbort, MatchNotActive, NoSeries, NotSeated, SeriesOver, StaleVersion
from games.presenters import present_entries
from games.rules import referee
from games.rules.values import IllegalMove, InvalidMove, NotYourTurn
from games.selectors import entries_after
from games.services.bot_matches import abort_bot_match
from games.services.moves import declare, play_move
from games.services.series import concede_series

_CANNOT_ACT = (NotSeated, MatchNotActive, referee.OutOfGame)
_DRAW_ACTIONS = {
    "offer": referee.DRAW_OFFER,
    "accept": referee.DRAW_ACCEPT,
    "decline": referee.DRAW_DECLINE,
}


@extend_schema(tags=["Playing"])
class MovesView(MatchApiView):
    scopes = {"GET": ANYONE, "POST": Scope.PLAY}
    rate_limits = {"GET": READ, "POST": MOVE}

    @operation("list_moves", {200: page_of(LogEntrySerializer)}, query=LogQuery)
    def get(self, request: Request, match_id: UUID) -> Response:
        """The log, oldest first, as you knew it at the time."""
        after = self.query(LogQuery).get("after", 0)
        match = self.visible(match_id)
        pagination = LogPagination()
        entries = pagination.entries(entries_after(match, after), request)
        return pagination.get_paginated_response(
            present_entries(match, entries, self.reader.seat_in(match))
        )

    @operation(
        "play_move",
        {200: MatchSerializer, 201: MatchSerializer},
        body=NewMoveSerializer,
        errors=[InvalidMove, IllegalMove, NotYourTurn, StaleVersion, *_CANNOT_ACT],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Play a move. 200 instead of 201 says that this very move had already landed."""
        body = self.body(NewMoveSerializer)
        played = play_move(
            match_id=match_id, player=self.user, notation=body["move"], version=body.get("version")
        )
        return self.match_response(played.match, 200 if played.was_retry else 201)


@extend_schema(tags=["Playing"])
class ResignView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": MOVE}

    @operation("resign", {200: MatchSerializer}, errors=_CANNOT_ACT)
    def post(self, request: Request, match_id: UUID) -> Response:
        """Take your side out of the match."""
        return self.match_response(
            declare(match_id=match_id, player=self.user, kind=referee.RESIGN)
        )


@extend_schema(tags=["Playing"])
class AbortView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": MOVE}

    @operation("abort_match", {200: MatchSerializer}, errors=[CannotAbort, MatchNotActive])
    def post(self, request: Request, match_id: UUID) -> Response:
        """Stop a match between built-in bots that you created. It gets no result."""
        return self.match_response(abort_bot_match(match_id=match_id, user=self.user))


@extend_schema(tags=["Playing"])
class DrawView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": MOVE}

    @operation(
        "negotiate_draw",
        {200: MatchSerializer},
        body=DrawSerializer,
        errors=[referee.NoDrawOffer, referee.DrawAlreadyOffered, *_CANNOT_ACT],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Offer, accept or decline a draw. It needs everyone who is still playing."""
        kind = _DRAW_ACTIONS[self.body(DrawSerializer)["action"]]
        return self.match_response(declare(match_id=match_id, player=self.user, kind=kind))


@extend_schema(tags=["Playing"])
class ConcedeView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": MOVE}

    @operation(
        "concede_series",
        {200: MatchSerializer},
        errors=[NotSeated, NoSeries, SeriesOver, MatchNotActive],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Give up the whole series, and resign any game of it that is under way. Safe to retry."""
        return self.match_response(concede_series(match_id=match_id, user=self.user))
