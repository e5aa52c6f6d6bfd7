"""Invitations, joining and rematches."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.rate_limits import MOVE, NEW_MATCH, RateLimit
from cuttle_api.core.schema import operation
from games import errors
from games.api.base import MatchApiView
from games.api.serializers.matches import InvitationSerializer, MatchSerializer
from games.api.serializers.requests import DeclineSerializer, JoinSerializer
from games.presenters import present_terms
from games.selectors import invited_match
from games.services.rematches import ask_for_rematch
from games.services.seating import decline_challenge, join_match, leave_match


@extend_schema(tags=["Matches"])
class InvitationView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": RateLimit("invitation", per_address=True)}

    @operation("get_invitation", {200: InvitationSerializer})
    def get(self, request: Request, code: str) -> Response:
        """What an invitation is to."""
        match = invited_match(code)
        terms = present_terms(match)
        return Response({**terms, "match_id": str(match.id), "deck_definition": match.cards})


@extend_schema(tags=["Matches"])
class JoinView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": MOVE}

    @operation(
        "join_match",
        {200: MatchSerializer},
        body=JoinSerializer,
        errors=[
            errors.MatchFull,
            errors.AlreadySeated,
            errors.MatchNotWaiting,
            *errors.NOT_ADMITTED,
        ],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Accept a challenge, or take an open or invited seat. Safe to retry."""
        body = self.body(JoinSerializer)
        return self.match_response(join_match(match_id=match_id, user=self.user, **body))


@extend_schema(tags=["Matches"])
class LeaveView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": MOVE}

    @operation(
        "leave_match", {200: MatchSerializer}, errors=[errors.NotSeated, errors.MatchNotWaiting]
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Back out before the deal: withdraw your offer, decline a challenge, or free your seat."""
        return self.match_response(leave_match(match_id=match_id, user=self.user))


@extend_schema(tags=["Matches"])
class DeclineView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": MOVE}

    @operation(
        "decline_challenge",
        {200: MatchSerializer},
        body=DeclineSerializer,
        errors=[errors.NotSeated, errors.MatchNotWaiting, errors.NotChallenged],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Decline a challenge, with a reason if you like. Safe to retry."""
        body = self.body(DeclineSerializer)
        return self.match_response(decline_challenge(match_id=match_id, user=self.user, **body))


@extend_schema(tags=["Matches"])
class RematchView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": NEW_MATCH}

    @operation(
        "ask_for_rematch",
        {200: MatchSerializer, 201: MatchSerializer},
        errors=[
            errors.NotSeated,
            errors.MatchNotFinished,
            errors.TooManyOffers,
            *errors.NOT_ADMITTED,
        ],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """The rematch, on the same terms with seats rotated. It is dealt when all have asked.

        If the last one was called off, this offers a new one.
        """
        rematch = ask_for_rematch(match_id=match_id, user=self.user)
        return self.match_response(rematch.match, 201 if rematch.created else 200)
