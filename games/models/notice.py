import uuid
from functools import cached_property

from django.db import models
from django.utils import timezone
from oauth2_provider.models import Application

from accounts.models import Token, User
from games.models.indexes import where_set
from games.models.match import Match
from games.models.report import Report
from games.models.tournament import Tournament


class NoticeKind(models.TextChoices):
    YOUR_TURN = "your_turn"
    DEADLINE_NEAR = "deadline_near"
    CHALLENGE = "challenge"
    MATCH_STARTED = "match_started"
    MATCH_ENDED = "match_ended"
    DRAW_OFFER = "draw_offer"
    MESSAGE = "message"
    TOURNAMENT_INVITE = "tournament_invite"
    TOURNAMENT_ROUND = "tournament_round"
    TOURNAMENT_ENDED = "tournament_ended"
    REPORT_CLOSED = "report_closed"
    MATCH_CHANGED = "match_changed"
    """Any other log entry, or a change of seats. It goes to the feed alone."""


SENT_KINDS = [kind for kind in NoticeKind.values if kind != NoticeKind.MATCH_CHANGED]
MAILED_KINDS = [kind for kind in SENT_KINDS if kind != NoticeKind.MESSAGE]
DEFAULT_WEBHOOK_KINDS = ["your_turn", "deadline_near", "challenge", "match_started", "match_ended"]
"""Those of 0.1.0. A webhook gets a later kind only if its owner names it."""


class Notice(models.Model):
    """Something that happened to a user. It is an item of their feed, and may be sent to them."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices", db_index=False)
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="+", db_index=False)
    tournament = models.ForeignKey(
        Tournament, models.PROTECT, null=True, related_name="+", db_index=False
    )
    kind = models.CharField(max_length=20, choices=NoticeKind)
    version = models.PositiveIntegerField()
    at = models.DateTimeField()
    number = models.PositiveIntegerField(null=True, help_text="In the feed, once it is read.")
    owed_at = models.DateTimeField(null=True, help_text="Null once its deliveries are made out.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "number"], name="notice_number")]
        indexes = [where_set("notice", "owed_at")]

    def __str__(self) -> str:
        return f"{self.kind} in {self.match_id or self.tournament_id}"

    @cached_property
    def report(self) -> Report | None:
        """The one that it tells of. A player reports a match only once."""
        if self.kind != NoticeKind.REPORT_CLOSED:
            return None
        return Report.objects.filter(match=self.match_id, reporter=self.user_id).first()


class Webhook(models.Model):
    """It gets the notices of its `user`, or those of everyone who uses that user's `app`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="webhooks")
    app = models.ForeignKey(Application, models.CASCADE, null=True, related_name="+")
    url = models.CharField(max_length=500)
    secret = models.CharField(max_length=64)
    kinds = models.JSONField()
    active = models.BooleanField(default=True)
    failing_since = models.DateTimeField(null=True)
    paused_until = models.DateTimeField(null=True, help_text="As its last Retry-After asked.")
    leased_until = models.DateTimeField(null=True, help_text="For an app's: a task is calling it.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.id)


class PushKey(models.Model):
    """One row: the key by which push services know this server (VAPID, RFC 8292)."""

    private_pem = models.TextField()

    def __str__(self) -> str:
        return "The push key"


class PushSubscription(models.Model):
    """A browser that takes Web Push. It lasts as long as the sign-in that made it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="push_subscriptions")
    token = models.ForeignKey(Token, models.CASCADE, related_name="+")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A browser of {self.user_id}"


class Delivery(models.Model):
    """An outbox row: a notice, or a mail about the account, to be sent by one transport."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="deliveries")
    transport = models.CharField(max_length=20)
    webhook = models.ForeignKey(Webhook, models.CASCADE, null=True, related_name="deliveries")
    subscription = models.ForeignKey(
        PushSubscription, models.CASCADE, null=True, related_name="deliveries"
    )
    address = models.EmailField(
        blank=True, default="", db_default="", help_text="For mail: fixed when it is owed."
    )
    notice = models.ForeignKey(Notice, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=20)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True, help_text="Null once it is sent or given up.")
    attempts = models.PositiveSmallIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)
    last_result = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            where_set("delivery", "due_at"),
            models.Index(
                fields=["webhook", "due_at"],
                condition=models.Q(due_at__isnull=False),
                name="delivery_webhook_due_at",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)
