import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("ruleset", models.CharField(max_length=40)),
                ("ruleset_version", models.PositiveSmallIntegerField()),
                ("options", models.JSONField()),
                ("seat_count", models.PositiveSmallIntegerField()),
                (
                    "seating",
                    models.CharField(
                        choices=[("random", "Random"), ("listed", "Listed")], max_length=10
                    ),
                ),
                (
                    "visibility",
                    models.CharField(
                        choices=[("private", "Private"), ("public", "Public")], max_length=10
                    ),
                ),
                ("rated", models.BooleanField(default=False)),
                ("clock", models.JSONField(null=True)),
                (
                    "invite_code",
                    models.CharField(blank=True, max_length=32, null=True, unique=True),
                ),
                ("idempotency_key", models.CharField(max_length=255, null=True)),
                ("request_digest", models.CharField(blank=True, max_length=64)),
                ("arranged_deck", models.JSONField(null=True)),
                ("seed", models.CharField(blank=True, max_length=64)),
                ("snapshot", models.JSONField(null=True)),
                ("seed_hash", models.CharField(blank=True, max_length=64)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("active", "Active"),
                            ("finished", "Finished"),
                            ("aborted", "Aborted"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(default=0, help_text="The number of log entries."),
                ),
                (
                    "position_version",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="The last entry that changed the position. Older moves are stale.",
                    ),
                ),
                (
                    "revision",
                    models.PositiveIntegerField(
                        default=0, help_text="Counts every visible change."
                    ),
                ),
                ("end_reason", models.CharField(blank=True, max_length=20)),
                ("annulled", models.BooleanField(default=False)),
                (
                    "bot_due_at",
                    models.DateTimeField(
                        help_text="Since when a built-in bot owes an act.", null=True
                    ),
                ),
                (
                    "bot_woken_at",
                    models.DateTimeField(help_text="When its task was last queued.", null=True),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "updated_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                (
                    "creator",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rematch_of",
                        to="games.match",
                    ),
                ),
                (
                    "turn_user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=20)),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("notation", models.TextField(blank=True)),
                ("text", models.TextField()),
                (
                    "events",
                    models.JSONField(help_text="Unfiltered: each event names its own audience."),
                ),
                (
                    "source",
                    models.CharField(choices=[("player", "Player"), ("bot", "Bot")], max_length=20),
                ),
                ("at", models.DateTimeField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="moves",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("team", models.PositiveSmallIntegerField()),
                (
                    "offered_as",
                    models.CharField(
                        choices=[
                            ("taken", "Taken"),
                            ("challenge", "Challenge"),
                            ("invite", "Invite"),
                            ("open", "Open"),
                        ],
                        help_text="Its first status.",
                        max_length=10,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("taken", "Taken"),
                            ("challenge", "Challenge"),
                            ("invite", "Invite"),
                            ("open", "Open"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("turn_user__isnull", False)),
                fields=["turn_user"],
                name="match_turn_user",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("bot_woken_at__isnull", False)),
                fields=["bot_woken_at"],
                name="match_bot_woken_at",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                fields=("creator", "idempotency_key"), name="match_once_per_idempotency_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("match", "version"), name="move_version"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="seat_number"),
        ),
    ]
