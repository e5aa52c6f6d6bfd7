import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_app_webhooks"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="TournamentEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("removed", "Removed"),
                            ("time_added", "Time Added"),
                            ("decided", "Decided"),
                            ("withdrew", "Withdrew"),
                            ("no_show", "No Show"),
                            ("returned", "Returned"),
                            ("late_entry", "Late Entry"),
                        ],
                        max_length=20,
                    ),
                ),
                ("seconds", models.PositiveIntegerField(null=True)),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="TournamentWakeUp",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "retry_at",
                    models.DateTimeField(help_text="Set once the work has failed.", null=True),
                ),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="awaited_seats",
            field=models.JSONField(help_text="The grace ends once they have come.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="best_of",
            field=models.PositiveSmallIntegerField(db_default=1, default=1),
        ),
        migrations.AddField(
            model_name="match",
            name="grace_until",
            field=models.DateTimeField(help_text="No clock runs before then.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="rematch_score",
            field=models.JSONField(
                help_text="For a rematch: its place in the chain, and each seat's earlier wins.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="series",
            field=models.JSONField(help_text="See `games.series`.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="series_id",
            field=models.UUIDField(help_text="Shared by the games of a series.", null=True),
        ),
        migrations.AlterField(
            model_name="move",
            name="source",
            field=models.CharField(
                choices=[
                    ("player", "Player"),
                    ("bot", "Bot"),
                    ("order", "Order"),
                    ("plan", "Plan"),
                    ("clock", "Clock"),
                    ("staff", "Staff"),
                    ("tournament", "Tournament"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("your_turn", "Your Turn"),
                    ("deadline_near", "Deadline Near"),
                    ("challenge", "Challenge"),
                    ("match_started", "Match Started"),
                    ("match_ended", "Match Ended"),
                    ("draw_offer", "Draw Offer"),
                    ("message", "Message"),
                    ("tournament_invite", "Tournament Invite"),
                    ("tournament_round", "Tournament Round"),
                    ("tournament_ended", "Tournament Ended"),
                    ("match_changed", "Match Changed"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("invited", "Invited"),
                            ("entered", "Entered"),
                            ("withdrawn", "Withdrawn"),
                            ("removed", "Removed"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "seed",
                    models.PositiveSmallIntegerField(
                        help_text="Set for all who have started.", null=True
                    ),
                ),
                (
                    "rating",
                    models.IntegerField(
                        help_text="Their user's, when they entered or started.", null=True
                    ),
                ),
                ("is_champion", models.BooleanField(default=False)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("table", models.PositiveSmallIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("active", "Active"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                (
                    "match_ids",
                    models.JSONField(default=list, help_text="In the order of their deals."),
                ),
                (
                    "is_playing",
                    models.BooleanField(
                        default=False,
                        help_text="Its last match is under way. A rated one can outlast the pairing.",
                    ),
                ),
                (
                    "needs_stopping",
                    models.BooleanField(default=False, help_text="It was cancelled in mid-match."),
                ),
                ("deciders", models.PositiveSmallIntegerField(default=0)),
                (
                    "wins",
                    models.JSONField(
                        default=list, help_text="The games won by `first` and `second`."
                    ),
                ),
                ("is_draw", models.BooleanField(default=False)),
                (
                    "reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played", "Played"),
                            ("bye", "Bye"),
                            ("forfeit", "Forfeit"),
                            ("no_show", "No Show"),
                            ("decided", "Decided"),
                            ("seed", "Seed"),
                            ("annulled", "Annulled"),
                            ("aborted", "Aborted"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.entrant",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.entrant",
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.entrant",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="pairing",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.pairing",
            ),
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("round_robin", "round robin"),
                            ("swiss", "Swiss"),
                            ("knockout", "knockout"),
                            ("double_knockout", "double knockout"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "visibility",
                    models.CharField(
                        choices=[("private", "Private"), ("public", "Public")], max_length=10
                    ),
                ),
                ("invite_code", models.CharField(max_length=32)),
                ("idempotency_key", models.CharField(max_length=255, null=True)),
                ("request_digest", models.CharField(blank=True, max_length=64)),
                ("ruleset", models.CharField(max_length=40)),
                ("ruleset_version", models.PositiveSmallIntegerField()),
                ("options", models.JSONField()),
                ("clock", models.JSONField()),
                ("best_of", models.PositiveSmallIntegerField()),
                ("rated", models.BooleanField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("active", "Active"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                (
                    "cancel_reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("organiser", "The organiser cancelled it."),
                            ("moderator", "A moderator cancelled it."),
                            ("too_few", "It had fewer than two entrants when it was due to start."),
                            ("expired", "It was never started."),
                            ("organiser_left", "Its organiser left this server before the start."),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "revision",
                    models.PositiveIntegerField(default=0, help_text="Counts every change."),
                ),
                ("entrant_count", models.PositiveSmallIntegerField(default=0)),
                (
                    "round",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The first that is unfinished."
                    ),
                ),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        help_text="Until the start, as asked for.", null=True
                    ),
                ),
                ("starts_at", models.DateTimeField(null=True)),
                (
                    "due_at",
                    models.DateTimeField(
                        help_text="While it waits: when it starts or expires.", null=True
                    ),
                ),
                ("created_at", models.DateTimeField()),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                ("updated_at", models.DateTimeField(db_index=True)),
                (
                    "deck_definition",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.deckdefinition",
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="pairing",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="pairings",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="entrants",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.tournament",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("series_id__isnull", False)),
                fields=["series_id"],
                name="match_series_id",
            ),
        ),
        migrations.AddField(
            model_name="tournamentevent",
            name="entrant",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.entrant",
            ),
        ),
        migrations.AddField(
            model_name="tournamentevent",
            name="pairing",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.pairing",
            ),
        ),
        migrations.AddField(
            model_name="tournamentevent",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="events",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="tournamentwakeup",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.tournament",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["due_at"],
                name="tournament_due_at",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("visibility", "public")),
                fields=["status", "created_at"],
                name="tournament_public",
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.UniqueConstraint(
                fields=("organiser", "idempotency_key"), name="tournament_once_per_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.UniqueConstraint(
                fields=("tournament", "round", "table"), name="pairing_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tournament", "user"), name="entrant_once"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tournament", "seed"), name="entrant_seed"),
        ),
    ]
