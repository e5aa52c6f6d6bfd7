import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

TOTAL_STORED_ENTRIES = """
    INSERT INTO games_archivetotal
        (user_id, other_id, is_rival, is_public, ruleset, seat_count, seat, outcome, total)
    SELECT user_id, COALESCE(other_id, user_id), is_rival, is_public, ruleset, seat_count, seat,
        outcome, COUNT(*)
    FROM games_archiveentry WHERE outcome IN ('won', 'drawn', 'lost')
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
"""


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_checkpoints"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ArchiveTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_rival", models.BooleanField()),
                ("is_public", models.BooleanField()),
                ("ruleset", models.CharField(max_length=40)),
                ("seat_count", models.PositiveSmallIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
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
                ("total", models.IntegerField()),
                (
                    "other",
                    models.ForeignKey(
                        db_index=False,
                        help_text="The user again, for the entries that have no `other`.",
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
                "constraints": [
                    models.UniqueConstraint(
                        fields=(
                            "user",
                            "other",
                            "is_rival",
                            "is_public",
                            "ruleset",
                            "seat_count",
                            "seat",
                            "outcome",
                        ),
                        name="archive_total_kind",
                    )
                ],
            },
        ),
        migrations.RunSQL(TOTAL_STORED_ENTRIES, migrations.RunSQL.noop),
    ]
