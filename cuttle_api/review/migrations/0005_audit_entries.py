from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0004_receipts_and_annulled_wins"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="auditentry",
            options={
                "default_permissions": ["view"],
                "permissions": [
                    ("moderate", "Can act on matches and suspend players"),
                    ("look_into_live_match", "Can see the hands of a live match"),
                ],
                "verbose_name_plural": "audit entries",
            },
        ),
    ]
