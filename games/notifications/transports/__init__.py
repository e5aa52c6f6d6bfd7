"""The ways to send a notice. To add one, subclass `Transport`, give it a task, and list it here."""

from games.notifications.transports.app_webhook import AppWebhookTransport
from games.notifications.transports.base import Transport
from games.notifications.transports.mail import MailTransport
from games.notifications.transports.push import PushTransport
from games.notifications.transports.webhook import WebhookTransport

TRANSPORTS: dict[str, Transport] = {
    each.name: each
    for each in (MailTransport(), WebhookTransport(), AppWebhookTransport(), PushTransport())
}
