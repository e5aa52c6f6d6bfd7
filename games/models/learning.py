from django.db import models
from django.utils import timezone

from accounts.models import User


class FinishedLesson(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="finished_lessons", db_index=False)
    lesson = models.CharField(max_length=40)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "lesson"], name="lesson_once")]

    def __str__(self) -> str:
        return f"{self.user_id} finished {self.lesson}"


class PuzzleResult(models.Model):
    """A user's first verdict on a puzzle. Their latest row has their rating and streak."""

    user = models.ForeignKey(User, models.CASCADE, related_name="puzzle_results", db_index=False)
    puzzle = models.CharField(max_length=40)
    is_solved = models.BooleanField()
    rating = models.IntegerField(help_text="After it.")
    streak = models.PositiveIntegerField(help_text="Those solved in a row, up to this one.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "puzzle"], name="puzzle_once")]

    def __str__(self) -> str:
        return f"{self.user_id} tried {self.puzzle}"
