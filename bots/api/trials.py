from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from bots.models import Trial
from bots.tasks import try_deck
from bots.trials import TrialUnderWay, request_trial
from cuttle_api.core.access import Scope
from cuttle_api.core.fields import Serializer, open_string
from cuttle_api.core.queueing import enqueue
from cuttle_api.core.rate_limits import READ, WRITE, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.own_decks.services import deck_of


class TrialTableSerializer(Serializer):
    seats = serializers.IntegerField()
    teams = serializers.ListField(child=serializers.IntegerField(), help_text="Each seat's side.")
    games = serializers.IntegerField()
    median_moves = serializers.FloatField()
    draws = serializers.FloatField(help_text="Their share of the games, from 0 to 1.")
    wins = serializers.ListField(
        child=serializers.FloatField(),
        help_text="Each seat's share of the games. Partners win together; the robot has the rest.",
    )


class TrialSerializer(Serializer):
    status = open_string(["pending", "done", "failed"])
    tables = TrialTableSerializer(
        many=True, help_text="A size is left out if not one game ended in the time allowed."
    )


@extend_schema(tags=["Decks"])
class TrialView(ApiView):
    scopes = {"GET": Scope.READ, "POST": Scope.PLAY}
    rate_limits = {"GET": READ, "POST": WRITE}

    @operation("get_trial", {200: TrialSerializer})
    def get(self, request: Request, own_deck_id: UUID) -> Response:
        """How the bots' games went. A 404 unless a trial of these very cards was asked for."""
        trial = Trial.objects.filter(deck=deck_of(self.user, own_deck_id)).first()
        if trial is None:
            raise NotFound("These cards have not been tried.")
        return _answer(trial, 200)

    @operation("start_trial", {200: TrialSerializer, 202: TrialSerializer}, errors=[TrialUnderWay])
    def post(self, request: Request, own_deck_id: UUID) -> Response:
        """Have bots play your deck at each table size. 200 says that they already have."""
        trial, is_new = request_trial(
            owner=self.user, deck_id=own_deck_id, admit=lambda: self.check_limit(RateLimit("trial"))
        )
        if is_new:
            enqueue(try_deck.s(str(trial.id), 0))
        return _answer(trial, 202 if trial.status == "pending" else 200)


def _answer(trial: Trial, status: int) -> Response:
    headers = {"Retry-After": "2"} if trial.status == "pending" else {}
    return Response({"status": trial.status, "tables": trial.tables or []}, status, headers=headers)
