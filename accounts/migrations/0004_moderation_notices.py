import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_profile_changes"),
    ]

    operations = [
        migrations.AddField(
            model_name="retiredusername",
            name="user",
            field=models.ForeignKey(
                help_text="Who still signs in with it, if a moderator replaced it.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="retired_usernames",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="ModerationNotice",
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
                            ("message_removed", "Message Removed"),
                            ("name_removed", "Name Removed"),
                            ("title_removed", "Title Removed"),
                            ("muted", "Muted"),
                            ("unmuted", "Unmuted"),
                            ("wins_annulled", "Wins Annulled"),
                        ],
                        max_length=20,
                    ),
                ),
                ("summary", models.TextField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moderation_notices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
