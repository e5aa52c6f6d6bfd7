from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import READ, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView, single_page
from games.api.serializers.practice import LineSerializer
from games.lessons import serializers, services
from games.lessons.catalogue import Lesson, all_lessons
from games.rules.practice import SOLVED
from games.rules.values import IllegalMove, InvalidMove


def _lesson(lesson_id: str) -> Lesson:
    if (lesson := all_lessons().get(lesson_id)) is None:
        raise NotFound("There is no such lesson.")
    return lesson


def _finished(view: ApiView) -> set[str]:
    user = view.user_who_may(Scope.READ)
    return set(user.finished_lessons.values_list("lesson", flat=True) if user else ())


@extend_schema(tags=["Learning"])
class LessonsView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("list_lessons", {200: page_of(serializers.LessonSummarySerializer)})
    def get(self, request: Request) -> Response:
        """Every lesson, in the order in which to take them."""
        finished = _finished(self)
        return single_page(
            serializers.present_summary(each, finished) for each in all_lessons().values()
        )


@extend_schema(tags=["Learning"])
class LessonView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_lesson", {200: serializers.LessonSerializer})
    def get(self, request: Request, lesson_id: str) -> Response:
        """A lesson, with its position and its first task."""
        return Response(serializers.present_lesson(_lesson(lesson_id), _finished(self)))


@extend_schema(tags=["Learning"])
class LessonAttemptsView(ApiView):
    scopes = {"POST": ANYONE}
    rate_limits = {"POST": RateLimit("attempt")}

    @operation(
        "attempt_lesson",
        {200: serializers.LessonAttemptSerializer},
        body=LineSerializer,
        errors=[InvalidMove, IllegalMove],
    )
    def post(self, request: Request, lesson_id: str) -> Response:
        """Play your moves from the start. With a token that may `play`, solving it is stored."""
        line = self.body(LineSerializer)["moves"]
        answer = serializers.present_line(_lesson(lesson_id), line)
        if answer["status"] == SOLVED and (user := self.user_who_may(Scope.PLAY)):
            services.record_finished(user, lesson_id)
        return Response(answer)
