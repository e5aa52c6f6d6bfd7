import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

from games.append_only import append_only


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0002_append_only_audit"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterField(
            model_name="auditentry",
            name="actor",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="auditentry",
            name="details",
            field=models.TextField(blank=True),
        ),
        append_only("review_auditentry"),
    ]
