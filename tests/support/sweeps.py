"""What beat and the workers would do, done in this process."""

from django.utils import timezone

from games.models import Heartbeat
from games.notifications.deliveries import claim_due_deliveries, make_out_deliveries
from games.services.downtime import beat_heart
from games.tasks import call_webhook, send_mail, sweep_clocks, sweep_ratings


def pass_time(clock, seconds):
    """With the server up throughout."""
    clock.shift(seconds)
    Heartbeat.objects.update(at=timezone.now())
    beat_heart()


def sweep():
    sweep_clocks()
    sweep_ratings()
    make_out_deliveries()
    for delivery in claim_due_deliveries():
        (call_webhook if delivery.webhook_id else send_mail)(str(delivery.id), delivery.attempts)
