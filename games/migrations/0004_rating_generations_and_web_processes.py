import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_follow_ups_and_transports"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="RatingRebuild",
            fields=[
                ("ruleset", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("generation", models.PositiveIntegerField(default=0)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("computing", "Computing"),
                            ("cleaning", "Cleaning"),
                            ("done", "Done"),
                        ],
                        default="done",
                        max_length=10,
                    ),
                ),
                (
                    "results",
                    models.PositiveIntegerField(
                        default=0, help_text="How many it has rated so far."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WebProcess",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
                (
                    "served_until",
                    models.DateTimeField(help_text="It has answered every write that came before."),
                ),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="rating",
            name="rating_once",
        ),
        migrations.RemoveConstraint(
            model_name="ratingchange",
            name="rating_change_once",
        ),
        migrations.AddField(
            model_name="delivery",
            name="address",
            field=models.EmailField(
                blank=True,
                db_default="",
                default="",
                help_text="For mail: fixed when it is owed.",
                max_length=254,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="rating_model",
            field=models.PositiveSmallIntegerField(
                db_default=2, default=2, help_text="The version of the rating model that rates it."
            ),
        ),
        migrations.AddField(
            model_name="rating",
            name="generation",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="generation",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="by_pairing",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Its user asked for a quick pairing."
            ),
        ),
        migrations.AddField(
            model_name="webhook",
            name="paused_until",
            field=models.DateTimeField(help_text="As its last Retry-After asked.", null=True),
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
                    ("match_changed", "Match Changed"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="rating",
            field=models.IntegerField(help_text="Its user's at the deal, if rated.", null=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("rated", True)),
                fields=["ruleset", "ended_at"],
                name="match_rated_results",
            ),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(
                fields=("user", "ruleset", "generation"), name="rating_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="ratingchange",
            constraint=models.UniqueConstraint(
                fields=("match", "user", "generation"), name="rating_change_once"
            ),
        ),
        migrations.AddField(
            model_name="ratingrebuild",
            name="last_match",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.match",
            ),
        ),
    ]
