from django.db import models


class Heartbeat(models.Model):
    """One row: when a web process last reached the database."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)


class Downtime(models.Model):
    """A gap in the heartbeat, which running clocks were given back."""

    started_at = models.DateTimeField()
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.started_at} to {self.ended_at}"


class WebProcess(models.Model):
    """A running web process. No deadline is enforced while it may hold a move that was in time."""

    id = models.UUIDField(primary_key=True)
    seen_at = models.DateTimeField()
    served_until = models.DateTimeField(help_text="It has answered every write that came before.")

    def __str__(self) -> str:
        return str(self.id)
