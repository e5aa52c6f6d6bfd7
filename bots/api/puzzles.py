from collections import Counter

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from bots.puzzles.attempts import attempt_at, given_up
from bots.puzzles.choosing import daily_puzzle, next_puzzle
from bots.puzzles.collection import RULESET, THEMES, Puzzle, puzzles_by_id, shipped_puzzles
from bots.puzzles.progress import FIRST_RATING, progress_of, record_verdict
from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.fields import Serializer, open_string
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import READ, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView, single_page
from games.api.serializers.practice import AttemptSerializer, LineOrGiveUpSerializer
from games.practice import present_attempt
from games.rules.practice import FAILED, PLAYING, SOLVED
from games.rules.values import IllegalMove, InvalidMove, Json


class NextPuzzleQuery(Serializer):
    theme = serializers.ChoiceField(list(THEMES), required=False, help_text="Only puzzles with it.")
    turns = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=3,
        help_text="Only wins in this many of your own turns.",
    )
    failed = serializers.BooleanField(required=False, help_text="Only one that you have failed.")


class PuzzleSerializer(Serializer):
    id = serializers.CharField()
    url = serializers.URLField(help_text="Its page, to share.")
    ruleset = serializers.CharField()
    turns = serializers.IntegerField(help_text="Your own in which to win, this one included.")
    difficulty = serializers.IntegerField(help_text="On the scale of puzzle ratings.")
    themes = serializers.ListField(child=open_string(THEMES), help_text="They hint at the answer.")
    your_result = open_string([SOLVED, FAILED], "Your first verdict.", allow_null=True)
    start = AttemptSerializer()


class DailyPuzzleSerializer(PuzzleSerializer):
    date = serializers.DateField(help_text="In UTC.")


class PuzzleThemeSerializer(Serializer):
    id = open_string(THEMES)
    name = serializers.CharField()
    count = serializers.IntegerField()


class PuzzleProgressSerializer(Serializer):
    rating = serializers.IntegerField()
    streak = serializers.IntegerField(help_text="Those solved in a row, at the first try.")
    best_streak = serializers.IntegerField()
    solved = serializers.IntegerField()
    failed = serializers.IntegerField()


class PuzzleAttemptSerializer(AttemptSerializer):
    rating_change = serializers.IntegerField(
        allow_null=True, help_text="Null unless this is your first verdict on it."
    )
    progress = PuzzleProgressSerializer(
        allow_null=True, help_text="With a verdict, for a token that may play."
    )


@extend_schema(tags=["Learning"])
class PuzzleApiView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    def present(self, puzzle: Puzzle) -> Json:
        user = self.user_who_may(Scope.READ)
        result = user.puzzle_results.filter(puzzle=puzzle.id).first() if user else None
        return {
            "id": puzzle.id,
            "url": f"{self.site}/puzzle/{puzzle.id}",
            "ruleset": RULESET.id,
            "turns": puzzle.turns,
            "difficulty": puzzle.difficulty,
            "themes": puzzle.themes,
            "your_result": result and (SOLVED if result.is_solved else FAILED),
            "start": present_attempt(attempt_at(puzzle.id, ()), RULESET.id),
        }


class NextPuzzleView(PuzzleApiView):
    @operation("get_next_puzzle", {200: PuzzleSerializer}, query=NextPuzzleQuery, errors=[NotFound])
    def get(self, request: Request) -> Response:
        """One that you have not tried, near your rating. After the last, any."""
        wanted, user = self.query(NextPuzzleQuery), self.user_who_may(Scope.READ)
        among = [
            puzzle
            for puzzle in shipped_puzzles()
            if wanted.get("turns") in (None, puzzle.turns)
            and wanted.get("theme") in (None, *puzzle.themes)
        ]
        if not among:
            raise NotFound("No puzzle has that theme and length.")
        results = dict(user.puzzle_results.values_list("puzzle", "is_solved") if user else ())
        if wanted.get("failed"):
            among = [puzzle for puzzle in among if results.get(puzzle.id) is False]
            if not among:
                raise NotFound("You have failed no such puzzle.")
        rating = progress_of(user)["rating"] if user else FIRST_RATING
        chosen = next_puzzle(among, rating, results, str(user.id) if user else None)
        return Response(self.present(chosen))


class DailyPuzzleView(PuzzleApiView):
    @operation("get_daily_puzzle", {200: DailyPuzzleSerializer})
    def get(self, request: Request) -> Response:
        """The same for everyone, until midnight UTC."""
        today = timezone.now().date()
        return Response({**self.present(daily_puzzle(today)), "date": today.isoformat()})


class OnePuzzleView(PuzzleApiView):
    @operation("get_puzzle", {200: PuzzleSerializer})
    def get(self, request: Request, puzzle_id: str) -> Response:
        """A position that you can win by force."""
        return Response(self.present(_puzzle_or_404(puzzle_id)))


class PuzzleThemesView(PuzzleApiView):
    @operation("list_puzzle_themes", {200: page_of(PuzzleThemeSerializer)})
    def get(self, request: Request) -> Response:
        """Those that some puzzle has."""
        counts = Counter(theme for puzzle in shipped_puzzles() for theme in puzzle.themes)
        return single_page(
            {"id": theme, "name": name, "count": counts[theme]}
            for theme, name in THEMES.items()
            if counts[theme]
        )


class PuzzleAttemptsView(PuzzleApiView):
    scopes = {"POST": ANYONE}
    rate_limits = {"POST": RateLimit("attempt")}

    @operation(
        "attempt_puzzle",
        {200: PuzzleAttemptSerializer},
        body=LineOrGiveUpSerializer,
        errors=[InvalidMove, IllegalMove],
    )
    def post(self, request: Request, puzzle_id: str) -> Response:
        """Play your line so far. The answer has the rival's reply, or the verdict."""
        puzzle, body = _puzzle_or_404(puzzle_id), self.body(LineOrGiveUpSerializer)
        play = given_up if body["give_up"] else attempt_at
        attempt = play(puzzle.id, tuple(body["moves"]))
        change = progress = None
        if attempt.status != PLAYING and (user := self.user_who_may(Scope.PLAY)):
            change = record_verdict(user, puzzle, attempt.status == SOLVED)
            progress = progress_of(user)
        shown = present_attempt(attempt, RULESET.id)
        return Response({**shown, "rating_change": change, "progress": progress})


class PuzzleProgressView(PuzzleApiView):
    scopes = {"GET": Scope.READ}

    @operation("get_puzzle_progress", {200: PuzzleProgressSerializer})
    def get(self, request: Request) -> Response:
        """Your puzzle rating and streak."""
        return Response(progress_of(self.user))


def _puzzle_or_404(puzzle_id: str) -> Puzzle:
    if (puzzle := puzzles_by_id().get(puzzle_id)) is None:
        raise NotFound("There is no such puzzle.")
    return puzzle
