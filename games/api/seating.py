"""Invitations, joining and rematches."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ANYONE
from accounts.api.schema import operation
from accounts.models import Scope
from games import errors
from games.api.base import MatchApiView
from games.api.requests import JoinSerializer
from games.api.shapes.matches import InvitationSerializer, MatchSerializer
from games.presenters import present_terms
from games.selectors import invited_match
from games.services.rematches import ask_for_rematch
from games.services.seating import join_match, leave_match


@extend_schema(tags=["Matches"])
class InvitationView(MatchApiView):
    scopes = {"GET": ANYONE}

    @operation("get_invitation", {200: InvitationSerializer})
    def get(self, request: Request, code: str) -> Response:
        """What an invitation is to."""
        rate_limits.spend("invitation", rate_limits.caller_network(request))
        match = invited_match(code)
        return Response({**present_terms(match), "match_id": str(match.id)})


@extend_schema(tags=["Matches"])
class JoinView(MatchApiView):
    scopes = {"POST": Scope.PLAY}

    @operation(
        "join_match",
        {200: MatchSerializer},
        body=JoinSerializer,
        refusals=[
            errors.MatchFull,
            errors.AlreadySeated,
            errors.MatchNotWaiting,
            *errors.NOT_ADMITTED,
        ],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Accept a challenge, or take an open or invited seat. Safe to retry."""
        rate_limits.spend("move", self.user.id)
        body = self.body(JoinSerializer)
        return self.answer(join_match(match_id=match_id, user=self.user, **body))


@extend_schema(tags=["Matches"])
class LeaveView(MatchApiView):
    scopes = {"POST": Scope.PLAY}

    @operation(
        "leave_match", {200: MatchSerializer}, refusals=[errors.NotSeated, errors.MatchNotWaiting]
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Back out before the deal: withdraw your offer, decline a challenge, or free your seat."""
        rate_limits.spend("move", self.user.id)
        return self.answer(leave_match(match_id=match_id, user=self.user))


@extend_schema(tags=["Matches"])
class RematchView(MatchApiView):
    scopes = {"POST": Scope.PLAY}

    @operation(
        "ask_for_rematch",
        {200: MatchSerializer, 201: MatchSerializer},
        refusals=[
            errors.NotSeated,
            errors.MatchNotFinished,
            errors.TooManyOffers,
            *errors.NOT_ADMITTED,
        ],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """The one rematch, with seats rotated. It is dealt when every player has asked."""
        rate_limits.spend("new_match", self.user.id)
        rematch = ask_for_rematch(match_id=match_id, user=self.user)
        return self.answer(rematch.match, 201 if rematch.created else 200)
