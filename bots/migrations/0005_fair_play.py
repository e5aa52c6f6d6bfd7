import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bots", "0004_work_in_turns"),
        ("games", "0017_removed_messages_and_mutes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ScreeningPause",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Finding",
            fields=[
                (
                    "report",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="finding",
                        serialize=False,
                        to="games.report",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("engine", "Engine"),
                            ("peeking", "Peeking"),
                            ("feeding", "Feeding"),
                        ],
                        max_length=10,
                    ),
                ),
                ("game", models.CharField(blank=True, max_length=40)),
                (
                    "sums",
                    models.JSONField(
                        default=dict, help_text="By match, the fields of its `Evidence`."
                    ),
                ),
                ("feeders", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
                (
                    "matches",
                    models.ManyToManyField(
                        help_text="Those to look at.", related_name="+", to="games.match"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Screening",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("ended_at", models.DateTimeField(help_text="A copy of the match's own.")),
                (
                    "is_wanted",
                    models.BooleanField(
                        default=False, help_text="Staff have asked, so it goes first."
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=0, help_text="The last entry that it has read."
                    ),
                ),
                ("sums", models.JSONField(default=dict, help_text="The fields of its `Evidence`.")),
                ("is_done", models.BooleanField(default=False)),
                (
                    "is_judged",
                    models.BooleanField(default=False, help_text="No match is judged twice."),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="screenings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_done", False)),
                        fields=["is_wanted", "ended_at"],
                        name="screening_waiting",
                    ),
                    models.Index(
                        condition=models.Q(("is_done", True)),
                        fields=["game", "ended_at"],
                        name="screening_done",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "user"), name="screening_once")
                ],
            },
        ),
    ]
