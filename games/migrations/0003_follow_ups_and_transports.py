import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def name_transports(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    deliveries = apps.get_model("games", "Delivery").objects.using(editor.connection.alias)
    deliveries.filter(webhook__isnull=False).update(transport="webhook")


class Migration(migrations.Migration):
    dependencies = [("games", "0002_append_only_log")]

    operations = [
        migrations.CreateModel(
            name="FollowUp",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("handler", models.CharField(max_length=40)),
                ("created_at", models.DateTimeField()),
                (
                    "retry_at",
                    models.DateTimeField(help_text="Set once its handler has failed.", null=True),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["handler", "created_at"], name="follow_up_order")]
            },
        ),
        migrations.AddField(
            model_name="delivery",
            name="transport",
            field=models.CharField(default="mail", max_length=20),
            preserve_default=False,
        ),
        migrations.RunPython(name_transports, migrations.RunPython.noop),
    ]
