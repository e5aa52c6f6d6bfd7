from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_reports_about_players"),
    ]

    operations = [
        migrations.AddField(
            model_name="report",
            name="closed_at",
            field=models.DateTimeField(help_text="When it was last decided.", null=True),
        ),
        migrations.AddField(
            model_name="report",
            name="revision",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="Counts its saves."
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="told_outcome",
            field=models.CharField(
                blank=True,
                choices=[("upheld", "Upheld"), ("dismissed", "Dismissed")],
                db_default="",
                default="",
                help_text="For its notice: the last that it was closed with, even if it is open again.",
                max_length=10,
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
                    ("report_closed", "Report Closed"),
                    ("match_changed", "Match Changed"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[("upheld", "Upheld"), ("dismissed", "Dismissed")],
                help_text="A player who reported is told it, when you first close this.",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="status",
            field=models.CharField(
                choices=[("open", "Open"), ("in_review", "In review"), ("closed", "Closed")],
                db_index=True,
                default="open",
                max_length=10,
            ),
        ),
    ]
