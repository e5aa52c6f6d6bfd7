from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.utils import timezone

SILENCE = timedelta(days=14)


def upgrade(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    matches, seats, players, deliveries, users = (
        apps.get_model(name)._base_manager.using(editor.connection.alias)
        for name in ("games.Match", "games.Seat", "games.Player", "games.Delivery", "accounts.User")
    )
    matches.filter(status="finished").update(rating_model=1)

    # A rated match with no clock gets its 14 days from now.
    now, unclocked = timezone.now(), matches.filter(status="active", rated=True, clock__isnull=True)
    for size in range(2, 6):
        unclocked.filter(seat_count=size).update(banks=[SILENCE.total_seconds()] * size)
    has_no_clock = Q(user__kind="builtin_bot") | Q(vacation_until__isnull=False)
    unclocked.exclude(
        Exists(seats.filter(has_no_clock, match=OuterRef("id"), user=OuterRef("turn_user")))
    ).update(
        clock_started_at=now,
        deadline=now + SILENCE,
        reminder_at=now + SILENCE - timedelta(days=1),
        revision=F("revision") + 1,
    )

    # Whoever has chosen their kinds of mail did not choose this one.
    for player in players.iterator():
        if player.mail_muted:
            players.filter(pk=player.pk).update(mail_muted=[*player.mail_muted, "draw_offer"])

    address = Subquery(users.filter(id=OuterRef("user")).values("email"))
    deliveries.filter(transport="mail", due_at__isnull=False).update(address=address)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_rating_generations_and_web_processes")]

    operations = [migrations.RunPython(upgrade)]
