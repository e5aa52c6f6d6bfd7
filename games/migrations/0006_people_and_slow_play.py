import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_email_changes_and_sign_up_codes"),
        ("accounts", "__first__"),
        ("games", "0005_upgrade_stored_rows"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="aborted_by",
            field=models.PositiveSmallIntegerField(
                help_text="The seat that withdrew, declined or never moved.", null=True
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="is_archived",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="It has ended, and has its archive entries.",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="message_count",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="match",
            name="plans",
            field=models.JSONField(help_text="By seat. Each is secret to its own.", null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="push_muted",
            field=models.JSONField(help_text="The kinds of notice not to push.", null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="shows_online",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="player",
            name="takes_messages",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_archived",
            field=models.BooleanField(db_default=False, default=False, help_text="As its match."),
        ),
        migrations.AddField(
            model_name="seat",
            name="rivals",
            field=models.CharField(
                choices=[("anyone", "Anyone"), ("people", "People"), ("bots", "Bots")],
                db_default="anyone",
                default="anyone",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="order_due_at",
            field=models.DateTimeField(help_text="Since when an order or plan applies.", null=True),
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
                    ("match_changed", "Match Changed"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("is_archived", False)),
                fields=["creator"],
                name="match_not_archived",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False), ("is_archived", False)),
                fields=["ended_at"],
                name="match_to_archive",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("is_archived", False)),
                fields=["user"],
                name="seat_not_archived",
            ),
        ),
        migrations.CreateModel(
            name="ArchiveEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_rival", models.BooleanField(help_text="Whether `other` sat on another side.")),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("won", "Won"),
                            ("drawn", "Drawn"),
                            ("lost", "Lost"),
                            ("annulled", "Annulled"),
                            ("aborted", "Aborted"),
                            ("watched", "Watched"),
                        ],
                        max_length=10,
                    ),
                ),
                ("ruleset", models.CharField(max_length=40)),
                ("seat_count", models.PositiveSmallIntegerField()),
                ("rated", models.BooleanField()),
                ("is_public", models.BooleanField()),
                ("created_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField()),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "archive entries",
                "indexes": [
                    models.Index(
                        fields=[
                            "user",
                            "other",
                            "-created_at",
                            "match",
                            "is_public",
                            "is_rival",
                            "ruleset",
                            "rated",
                            "outcome",
                            "seat",
                        ],
                        name="archive_by_creation",
                    ),
                    models.Index(
                        fields=[
                            "user",
                            "other",
                            "-ended_at",
                            "match",
                            "is_public",
                            "is_rival",
                            "ruleset",
                            "rated",
                            "outcome",
                            "seat",
                            "seat_count",
                        ],
                        name="archive_by_end",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Conversation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("muted", models.BooleanField(default=False)),
                ("last_read", models.PositiveIntegerField(default=0)),
                ("unread", models.PositiveIntegerField(default=0)),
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
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="conversations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("unread__gt", 0)),
                        fields=["user"],
                        name="conversation_unread",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "match"), name="conversation_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Follow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "followed",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "follower",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("follower", "followed"), name="follow_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="Within its match.")),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "audience",
                    models.PositiveSmallIntegerField(
                        help_text="A bit for each seat that may read it."
                    ),
                ),
                ("text", models.CharField(max_length=500)),
                ("at", models.DateTimeField(db_index=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="messages",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="message_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(max_length=5000)),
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
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("user", "match"), name="note_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="presence",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="PushKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("private_pem", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="PushSubscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("endpoint", models.CharField(max_length=2000, unique=True)),
                ("p256dh", models.CharField(max_length=100)),
                ("auth", models.CharField(max_length=30)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "token",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.token",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="push_subscriptions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Viewer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "process",
                    models.UUIDField(
                        help_text="The web process that holds their socket or long poll."
                    ),
                ),
                ("until", models.DateTimeField()),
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
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("user", "match", "process"), name="viewer_once")
                ],
            },
        ),
        migrations.AddField(
            model_name="delivery",
            name="subscription",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="deliveries",
                to="games.pushsubscription",
            ),
        ),
    ]
