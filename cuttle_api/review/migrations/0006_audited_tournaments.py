import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_removed_messages_and_mutes"),
        ("review", "0005_audit_entries"),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="tournament",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.tournament",
            ),
        ),
    ]
