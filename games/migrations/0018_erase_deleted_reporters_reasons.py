from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts.usernames import DELETED_PREFIX


def erase_reasons(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    reports = apps.get_model("games.Report").objects.using(editor.connection.alias)
    reports.filter(reporter__username__startswith=DELETED_PREFIX).update(
        reason="The reason was erased when its writer deleted their account."
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0017_removed_messages_and_mutes")]

    operations = [migrations.RunPython(erase_reasons, migrations.RunPython.noop)]
