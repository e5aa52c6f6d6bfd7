from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def retry_abandoned(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    analyses = apps.get_model("bots", "Analysis").objects.using(editor.connection.alias)
    analyses.filter(moves__isnull=True).update(due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("bots", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="analysis",
            name="failures",
            field=models.PositiveSmallIntegerField(
                db_default=0, default=0, help_text="The attempts that raised an error."
            ),
        ),
        migrations.RunPython(retry_abandoned, migrations.RunPython.noop),
    ]
