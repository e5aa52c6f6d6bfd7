"""What entrants and the organiser can do."""

from contextlib import suppress
from uuid import UUID

from django.db import OperationalError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.selectors import user_named
from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import NEW_MATCH, READ, WRITE, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import single_page
from games.api.serializers.requests import JoinSerializer
from games.errors import GuestNotRated, NoClock, TooManyGifts, UnavailablePlayer
from games.models import Tournament
from games.tournaments import errors, serializers, services
from games.tournaments.advancing import advance
from games.tournaments.api import TournamentApiView
from games.tournaments.presenters import Roster, present_tournament
from games.tournaments.revisions import queue_sweep
from games.tournaments.serializers import InviteCodeQuery, TournamentSerializer

_NOT_ORGANISING = (errors.NotOrganiser, errors.TournamentEnded)
_NOT_ADMITTED = (
    *(errors.TournamentStarted, errors.TournamentFull, errors.TooManyTournaments),
    *(GuestNotRated, UnavailablePlayer),
)


class ActionView(TournamentApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": NEW_MATCH}

    def as_it_stands(self, tournament_id: UUID, status: int = 200) -> Response:
        tournament = Tournament.objects.get(id=tournament_id)
        return Response(present_tournament(tournament, self.reader), status)

    def advanced(self, tournament_id: UUID) -> Response:
        """So that the answer mostly shows what follows. A worker does the rest, or all of it."""
        with suppress(OperationalError):
            if not advance(tournament_id):
                queue_sweep()
        return self.as_it_stands(tournament_id)


class JoinView(ActionView):
    @operation(
        "join_tournament",
        {200: TournamentSerializer},
        body=JoinSerializer,
        errors=[errors.EntrantRemoved, errors.TournamentEnded, *_NOT_ADMITTED],
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Enter, accept an invitation, or come back after withdrawing. Safe to retry."""
        body = self.body(JoinSerializer)
        services.join_tournament(tournament_id=tournament_id, user=self.user, **body)
        return self.as_it_stands(tournament_id)


class LeaveView(ActionView):
    @operation(
        "leave_tournament",
        {200: TournamentSerializer},
        errors=[errors.NotEntered, errors.TournamentEnded],
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Decline an invitation, or withdraw and resign any match under way."""
        services.leave_tournament(tournament_id=tournament_id, user=self.user)
        return self.advanced(tournament_id)


class EntrantsView(ActionView):
    scopes = {"GET": ANYONE, "POST": Scope.PLAY}
    rate_limits = {"GET": READ, "POST": RateLimit("tournament_invite", valid_only=True)}

    @operation(
        "list_entrants", {200: page_of(serializers.EntrantSerializer)}, query=InviteCodeQuery
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Those who have entered or are invited: by seed, and before the start as they came."""
        return single_page(Roster.of(self.tournament(tournament_id)).listed())

    @operation(
        "add_entrant",
        {201: TournamentSerializer},
        body=serializers.NewEntrantSerializer,
        errors=[errors.AlreadyEntered, *_NOT_ORGANISING, *_NOT_ADMITTED],
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Add a built-in bot, or invite a user, who then joins. For the organiser."""
        body = self.body(serializers.NewEntrantSerializer)
        services.add_entrant(tournament_id=tournament_id, user=self.user, **body)
        return self.as_it_stands(tournament_id, 201)


class EntrantView(ActionView):
    scopes = {"DELETE": Scope.PLAY}
    rate_limits = {"DELETE": WRITE}

    @operation("remove_entrant", {200: TournamentSerializer}, errors=_NOT_ORGANISING)
    def delete(self, request: Request, tournament_id: UUID, username: str) -> Response:
        """Remove an entrant, by username or id. They forfeit what is unfinished."""
        removed = user_named(username, even_inactive=True)
        services.remove_entrant(tournament_id=tournament_id, user=self.user, removed=removed)
        return self.advanced(tournament_id)


class StartView(ActionView):
    @operation(
        "start_tournament",
        {200: TournamentSerializer},
        errors=[errors.TournamentStarted, errors.TooFewEntrants, *_NOT_ORGANISING],
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Start it now. From here on it runs by itself."""
        services.start_tournament(tournament_id=tournament_id, user=self.user)
        return self.advanced(tournament_id)


class CancelView(ActionView):
    @operation("cancel_tournament", {200: TournamentSerializer}, errors=_NOT_ORGANISING)
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Cancel it. Unrated matches are stopped, and rated ones played out."""
        services.cancel_tournament(tournament_id=tournament_id, user=self.user)
        return self.advanced(tournament_id)


class DecideView(ActionView):
    @operation(
        "decide_pairing",
        {200: TournamentSerializer},
        body=serializers.DecisionSerializer,
        errors=[errors.PairingFinished, *_NOT_ORGANISING],
    )
    def post(self, request: Request, tournament_id: UUID, pairing_id: UUID) -> Response:
        """Give an unfinished pairing its result. The tournament's log shows that you did."""
        body = self.body(serializers.DecisionSerializer)
        services.decide_pairing(
            tournament_id=tournament_id, user=self.user, pairing_id=pairing_id, **body
        )
        return self.advanced(tournament_id)


class TimeView(ActionView):
    @operation(
        "add_time_to_pairing",
        {200: TournamentSerializer},
        body=serializers.AddedTimeSerializer,
        errors=[
            errors.PairingFinished,
            errors.RatedPairing,
            NoClock,
            TooManyGifts,
            *_NOT_ORGANISING,
        ],
    )
    def post(self, request: Request, tournament_id: UUID, pairing_id: UUID) -> Response:
        """Add time in a pairing's match. The tournament's log shows that you did."""
        body = self.body(serializers.AddedTimeSerializer)
        services.add_time(
            tournament_id=tournament_id, user=self.user, pairing_id=pairing_id, **body
        )
        return self.as_it_stands(tournament_id)
