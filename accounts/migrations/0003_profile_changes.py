from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_email_changes_and_sign_up_codes"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="profile_changes",
            field=models.PositiveIntegerField(
                db_default=0, default=0, editable=False, help_text="To what others see of them."
            ),
        ),
    ]
