from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_keep_chosen_notices"),
    ]

    operations = [
        migrations.AddField(
            model_name="message",
            name="removed",
            field=models.BooleanField(
                db_default=False, default=False, help_text="By a moderator. `text` now says so."
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="muted_by_moderator_at",
            field=models.DateTimeField(help_text="They can send no message.", null=True),
        ),
    ]
