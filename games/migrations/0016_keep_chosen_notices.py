from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mute_for_choosers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Whoever has chosen their kinds of notice, or has unsubscribed, did not choose this one."""
    players = apps.get_model("games.Player").objects.using(editor.connection.alias)
    for column in ("mail_muted", "push_muted"):
        for key, muted in players.values_list("pk", column).iterator():
            if muted:
                players.filter(pk=key).update(**{column: [*muted, "report_closed"]})


class Migration(migrations.Migration):
    dependencies = [("games", "0015_closing_reports")]

    operations = [migrations.RunPython(mute_for_choosers, migrations.RunPython.noop)]
