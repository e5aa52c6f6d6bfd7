from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bots", "0003_trials"),
    ]

    operations = [
        migrations.AddField(
            model_name="analysis",
            name="steps",
            field=models.JSONField(
                help_text="Those done so far, while it is under way.", null=True
            ),
        ),
        migrations.AddField(
            model_name="trial",
            name="steps",
            field=models.JSONField(
                help_text="Those done so far, while it is under way.", null=True
            ),
        ),
    ]
