"""Hints and analysis."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bots.analysis import with_mistakes
from bots.models import Analysis
from bots.strategies.review import hints
from bots.tasks import start_analysis
from bots.turns import turn_in
from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.errors import Forbidden
from cuttle_api.core.fields import Serializer, open_string
from cuttle_api.core.rate_limits import READ, RateLimit
from cuttle_api.core.schema import operation
from games.api.base import MatchApiView
from games.errors import MatchNotActive, MatchNotFinished, NotSeated
from games.rules.values import NotYourTurn
from games.services.log import require_active


class HintsNotAllowed(Forbidden):
    default_code = "hints_not_allowed"
    default_detail = "Hints are for unrated matches in which every other seat is a built-in bot."


class HintedMoveSerializer(Serializer):
    move = serializers.CharField()
    text = serializers.CharField()
    win_chance = serializers.FloatField()
    wins_within = serializers.IntegerField(
        allow_null=True, help_text="Your own turns, if it is proved to win by force."
    )
    reason = serializers.CharField(allow_null=True, help_text="Why it is good or bad.")


class HintSerializer(Serializer):
    version = serializers.IntegerField()
    moves = HintedMoveSerializer(many=True, help_text="Best first.")


class PlySerializer(Serializer):
    seat = serializers.IntegerField()
    move = serializers.CharField()
    text = serializers.CharField()


class MissedWinSerializer(Serializer):
    turns = serializers.IntegerField(help_text="Its player's own.")
    line = PlySerializer(
        many=True, help_text="From `best` on, against the longest defence that the view allowed."
    )


class AnalysedMoveSerializer(Serializer):
    version = serializers.IntegerField()
    seat = serializers.IntegerField()
    move = serializers.CharField()
    win_chance = serializers.FloatField(
        help_text="Its player's, after it, from what they could see."
    )
    best = serializers.CharField(help_text="The expert's move, or this one if it is as good.")
    best_text = serializers.CharField()
    loss = serializers.FloatField(help_text="The chance that it gave up, against `best`.")
    forced = serializers.BooleanField()
    turning_point = serializers.BooleanField(help_text="A mistake, or a large swing by luck.")
    mistake = serializers.BooleanField(help_text="Its `loss` is 0.12 or more.")
    reason = serializers.CharField(allow_null=True, help_text="Of the move, told to its player.")
    best_reason = serializers.CharField(allow_null=True, help_text="The same, of `best`.")
    missed_win = MissedWinSerializer(allow_null=True, help_text="A forced win that it let go.")


class AnalysisSerializer(Serializer):
    status = open_string(["computing", "done", "failed"])
    moves = AnalysedMoveSerializer(many=True)


@extend_schema(tags=["Bots"])
class HintView(MatchApiView):
    scopes = {"GET": Scope.PLAY}
    rate_limits = {"GET": RateLimit("hint")}

    @operation(
        "get_hint",
        {200: HintSerializer},
        errors=[HintsNotAllowed, NotSeated, MatchNotActive, NotYourTurn],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Your legal moves, ranked by their chances, from your view alone."""
        match, seat = self.seated(match_id)
        if match.tournament_id:
            raise HintsNotAllowed("There are no hints in a tournament.")
        if match.rated or not all(each == seat or each.has_builtin_bot for each in match.seat_list):
            raise HintsNotAllowed
        require_active(match)
        if match.to_act != seat.number:
            raise NotYourTurn("It is not your turn.")
        moves = [
            {
                "move": str(hint.move),
                "text": match.rules.describe(match.standing.state, hint.move),
                "win_chance": round(hint.win_chance, 3),
                "wins_within": hint.wins_within,
                "reason": hint.reason,
            }
            for hint in hints(turn_in(match))
        ]
        return Response({"version": match.version, "moves": moves})


@extend_schema(tags=["Bots"])
class AnalysisView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation(
        "get_analysis",
        {200: AnalysisSerializer, 202: AnalysisSerializer},
        errors=[MatchNotFinished],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """The expert's judgement of each move of a finished match. 202 while it is computed."""
        match = self.visible(match_id)
        if not match.has_record:
            raise MatchNotFinished
        analysis = Analysis.objects.filter(match=match).first()
        if analysis is None:
            self.check_limit(RateLimit("analysis"))
            start_analysis(match)
        elif analysis.moves is not None:
            return Response({"status": "done", "moves": with_mistakes(analysis.moves)})
        elif analysis.has_failed:
            return Response({"status": "failed", "moves": []})
        return Response({"status": "computing", "moves": []}, 202, headers={"Retry-After": "2"})
