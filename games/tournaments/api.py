"""Creating and reading tournaments."""

import hashlib
import json
from uuid import UUID

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.paging import MAX_LIMIT, Pagination, page_of
from cuttle_api.core.rate_limits import READ, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import single_page
from games.api.base import MatchApiView
from games.api.headers import IDEMPOTENCY_KEY, IF_NONE_MATCH, held_etags, idempotency_key
from games.errors import GuestNotRated, IdempotencyKeyReused
from games.live.long_polls import LongPollView, hold
from games.models import Tournament
from games.selectors import tournaments_of, tournaments_open_to
from games.tournaments import serializers, spreadsheets
from games.tournaments.errors import TooManyTournaments
from games.tournaments.lifecycle import TournamentRequest, create_tournament
from games.tournaments.presenters import (
    Roster,
    present_bracket,
    present_standings,
    present_tournament,
)
from games.tournaments.selectors import State, visible_tournament
from games.tournaments.serializers import InviteCodeQuery, TournamentSerializer

CSV = "text/csv"


@extend_schema(tags=["Tournaments"])
class TournamentApiView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    def tournament(self, tournament_id: UUID) -> Tournament:
        code = self.query(InviteCodeQuery).get("invite_code", "")
        return visible_tournament(tournament_id, self.reader.user, code)


class TournamentsView(TournamentApiView):
    scopes = {"GET": ANYONE, "POST": Scope.PLAY}
    rate_limits = {"GET": READ, "POST": RateLimit("new_tournament", valid_only=True)}

    @operation(
        "list_tournaments",
        {200: page_of(TournamentSerializer)},
        query=serializers.TournamentListQuery,
    )
    def get(self, request: Request) -> Response:
        """Public tournaments and your own, newest first."""
        query, reader = self.query(serializers.TournamentListQuery), self.reader
        listed = (
            tournaments_of(self.user) if query.get("mine") else tournaments_open_to(reader.user)
        )
        if "status" in query:
            listed = listed.filter(status=query["status"])
        return self.page(
            listed.select_related("organiser"),
            Pagination("-created_at", "id"),
            lambda each: present_tournament(each, self.reader),
        )

    @operation(
        "create_tournament",
        {201: TournamentSerializer},
        body=serializers.NewTournamentSerializer,
        headers=[IDEMPOTENCY_KEY],
        errors=[IdempotencyKeyReused, TooManyTournaments, GuestNotRated],
    )
    def post(self, request: Request) -> Response:
        """Create a tournament. You are its organiser, and have not entered it."""
        key = idempotency_key(request)
        wanted = TournamentRequest(**self.body(serializers.NewTournamentSerializer))
        tournament = create_tournament(organiser=self.user, request=wanted, idempotency_key=key)
        headers = {"Location": f"/api/v1/tournaments/{tournament.id}"}
        return Response(present_tournament(tournament, self.reader), 201, headers=headers)


class TournamentView(LongPollView, TournamentApiView):
    @operation(
        "get_tournament",
        {200: TournamentSerializer, 304: None},
        query=serializers.TournamentQuery,
        headers=[IF_NONE_MATCH],
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """A tournament and your part in it, at once or as a long poll."""
        wait = self.query(serializers.TournamentQuery).get("wait")
        tournament = self.tournament(tournament_id)
        view = present_tournament(tournament, self.reader)
        # Of the whole answer, since a name in it can change with no new revision.
        etag = f'"{hashlib.sha256(json.dumps(view).encode()).hexdigest()[:20]}"'
        if etag not in held_etags(request):
            return Response(view, headers={"ETag": etag})
        if wait and hold(request, wait, tournament.revision):
            return Response(status=204)
        return Response(status=304, headers={"ETag": etag})


class StandingsView(TournamentApiView):
    @operation(
        "get_standings", {200: page_of(serializers.StandingSerializer)}, query=InviteCodeQuery
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Every entrant, the best first."""
        return single_page(present_standings(self.tournament(tournament_id)))


class PairingsView(TournamentApiView):
    @operation(
        "list_pairings",
        {200: page_of(serializers.TournamentPairingSerializer)},
        query=serializers.PairingsQuery,
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """The pairings whose players are known, by round and table."""
        query, tournament = self.query(serializers.PairingsQuery), self.tournament(tournament_id)
        rows = tournament.pairings.filter(**{"round": query["round"]} if "round" in query else {})
        pagination = Pagination("round", "table", default_limit=MAX_LIMIT)
        found = pagination.paginate_queryset(rows, request)
        roster = Roster.of(tournament)
        return pagination.get_paginated_response([roster.pairing(each) for each in found])


class BracketView(TournamentApiView):
    @operation(
        "get_bracket", {200: page_of(serializers.BracketSlotSerializer)}, query=InviteCodeQuery
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Every place in a knockout that has started, filled or not. Other formats have none."""
        return single_page(present_bracket(State.of(self.tournament(tournament_id))))


class LogView(TournamentApiView):
    @operation(
        "list_tournament_events",
        {200: page_of(serializers.TournamentEventSerializer)},
        query=serializers.EventsQuery,
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """What the organiser did, and who left or came late. The newest first."""
        tournament, pagination = self.tournament(tournament_id), Pagination("-id")
        found = pagination.paginate_queryset(tournament.events.select_related("pairing"), request)
        roster = Roster.of(tournament)
        return pagination.get_paginated_response([roster.event(each) for each in found])


class StandingsCsvView(TournamentApiView):
    @operation("download_standings", {(200, CSV): OpenApiTypes.STR}, query=InviteCodeQuery)
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """The standings, for a spreadsheet."""
        tournament = self.tournament(tournament_id)
        return _download(spreadsheets.standings_csv(tournament), tournament, "standings")


class PairingsCsvView(TournamentApiView):
    @operation("download_pairings", {(200, CSV): OpenApiTypes.STR}, query=InviteCodeQuery)
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """The pairings and their results, for a spreadsheet."""
        state = State.of(self.tournament(tournament_id))
        return _download(spreadsheets.pairings_csv(state), state.tournament, "pairings")


def _download(content: bytes, tournament: Tournament, what: str) -> HttpResponse:
    name = f"{slugify(tournament.name) or 'tournament'}-{what}.csv"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=f"{CSV}; charset=utf-8", headers=headers)
