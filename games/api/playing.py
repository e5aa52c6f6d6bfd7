"""Moves, the log, resigning and draws."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ANYONE
from accounts.api.paging import MAX_LIMIT, Pages, page_of
from accounts.api.schema import operation
from accounts.models import Scope
from games.api.base import MatchApiView
from games.api.requests import DrawSerializer, LogQuery, NewMoveSerializer
from games.api.shapes.matches import LogEntrySerializer, MatchSerializer
from games.errors import MatchNotActive, NotSeated, StaleVersion
from games.presenters import present_entry
from games.rules import referee
from games.rules.values import IllegalMove, InvalidMove, NotYourTurn
from games.selectors import entries_after
from games.services.moves import declare, play_move

_CANNOT_ACT = (NotSeated, MatchNotActive, referee.OutOfGame)
_DRAW_ACTIONS = {
    "offer": referee.DRAW_OFFER,
    "accept": referee.DRAW_ACCEPT,
    "decline": referee.DRAW_DECLINE,
}


@extend_schema(tags=["Playing"])
class MovesView(MatchApiView):
    scopes = {"GET": ANYONE, "POST": Scope.PLAY}

    @operation("list_moves", {200: page_of(LogEntrySerializer)}, query=LogQuery)
    def get(self, request: Request, match_id: UUID) -> Response:
        """The log, oldest first, as you knew it at the time."""
        after = self.query(LogQuery).get("after", 0)
        match = self.visible(match_id)
        you = self.reader.seat_in(match)
        return self.page(
            entries_after(match, after),
            Pages("version", default_limit=MAX_LIMIT),
            lambda entry: present_entry(entry, you),
        )

    @operation(
        "play_move",
        {200: MatchSerializer, 201: MatchSerializer},
        body=NewMoveSerializer,
        refusals=[InvalidMove, IllegalMove, NotYourTurn, StaleVersion, *_CANNOT_ACT],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Play a move. 200 instead of 201 says that this very move had already landed."""
        rate_limits.spend("move", self.user.id)
        body = self.body(NewMoveSerializer)
        played = play_move(
            match_id=match_id, player=self.user, notation=body["move"], version=body.get("version")
        )
        return self.answer(played.match, 200 if played.was_retry else 201)


@extend_schema(tags=["Playing"])
class ResignView(MatchApiView):
    scopes = {"POST": Scope.PLAY}

    @operation("resign", {200: MatchSerializer}, refusals=_CANNOT_ACT)
    def post(self, request: Request, match_id: UUID) -> Response:
        """Take your side out of the match."""
        rate_limits.spend("move", self.user.id)
        return self.answer(declare(match_id=match_id, player=self.user, kind=referee.RESIGN))


@extend_schema(tags=["Playing"])
class DrawView(MatchApiView):
    scopes = {"POST": Scope.PLAY}

    @operation(
        "negotiate_draw",
        {200: MatchSerializer},
        body=DrawSerializer,
        refusals=[referee.NoDrawOffer, referee.DrawAlreadyOffered, *_CANNOT_ACT],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Offer, accept or decline a draw. It needs everyone who is still playing."""
        rate_limits.spend("move", self.user.id)
        kind = _DRAW_ACTIONS[self.body(DrawSerializer)["action"]]
        return self.answer(declare(match_id=match_id, player=self.user, kind=kind))
