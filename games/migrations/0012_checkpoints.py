import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_lessons_and_puzzles"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Checkpoint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("snapshot", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="next_checkpoint",
            field=models.PositiveIntegerField(
                db_default=64,
                default=64,
                help_text="The version of the first checkpoint that is not yet stored.",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("version__gte", models.F("next_checkpoint"))),
                fields=["position_at"],
                name="match_to_checkpoint",
            ),
        ),
        migrations.AddField(
            model_name="checkpoint",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="checkpoints",
                to="games.match",
            ),
        ),
        migrations.AddConstraint(
            model_name="checkpoint",
            constraint=models.UniqueConstraint(
                fields=("match", "version"), name="checkpoint_version"
            ),
        ),
    ]
