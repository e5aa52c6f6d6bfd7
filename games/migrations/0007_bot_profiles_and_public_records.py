from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_people_and_slow_play"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="decline_reason",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
        migrations.AddField(
            model_name="player",
            name="bot_profile",
            field=models.JSONField(help_text="A bot's `description` and `accepts`.", null=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("status", "finished"), ("visibility", "public")),
                fields=["ended_at", "id"],
                name="match_public_results",
            ),
        ),
    ]
