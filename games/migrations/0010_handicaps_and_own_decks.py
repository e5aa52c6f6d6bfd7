import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_series_and_tournaments"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="handicap",
            field=models.JSONField(help_text="By seat, what its goal is lowered by.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="one_device",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Its people pass one device between them.",
            ),
        ),
        migrations.CreateModel(
            name="OwnDeck",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("source", models.TextField(help_text="The text of its deck file.")),
                ("definition", models.JSONField(help_text="What that text was read as.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
