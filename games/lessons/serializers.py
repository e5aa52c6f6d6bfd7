from collections.abc import Collection, Sequence

from rest_framework import serializers

from cuttle_api.core.fields import Serializer
from games.api.serializers.practice import AttemptSerializer
from games.lessons.catalogue import Lesson, next_in_course
from games.practice import present_attempt
from games.rules.practice import PLAYING
from games.rules.values import Json


class LessonAttemptSerializer(AttemptSerializer):
    step = serializers.IntegerField(
        help_text="The one that is asked for, or that ended the attempt. The first is 1."
    )
    point_at = serializers.ListField(
        child=serializers.CharField(), help_text="Cards that the step is about, or `deck`."
    )


class LessonSummarySerializer(Serializer):
    id = serializers.CharField()
    game = serializers.CharField()
    ruleset = serializers.CharField()
    title = serializers.CharField()
    finished = serializers.BooleanField(help_text="By you. False without a token that may `read`.")


class LessonSerializer(LessonSummarySerializer):
    step_count = serializers.IntegerField(help_text="Each is one move of yours.")
    start = LessonAttemptSerializer()
    next_id = serializers.CharField(allow_null=True, help_text="Null for the last of its game.")


def present_summary(lesson: Lesson, finished: Collection[str]) -> Json:
    return {
        "id": lesson.id,
        "game": lesson.game,
        "ruleset": lesson.ruleset,
        "title": lesson.title,
        "finished": lesson.id in finished,
    }


def present_lesson(lesson: Lesson, finished: Collection[str]) -> Json:
    following = next_in_course(lesson)
    return {
        **present_summary(lesson, finished),
        "step_count": len(lesson.steps),
        "start": present_line(lesson, ()),
        "next_id": following and following.id,
    }


def present_line(lesson: Lesson, line: Sequence[str]) -> Json:
    attempt = lesson.play(line)
    is_playing = attempt.status == PLAYING
    return {
        **present_attempt(attempt, lesson.ruleset),
        "step": len(line) + is_playing,
        "point_at": list(lesson.steps[len(line)].point_at) if is_playing else [],
    }
