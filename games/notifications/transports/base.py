from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import datetime
from typing import Any, ClassVar, NamedTuple

from django.db.models import QuerySet

from games.models import Delivery, Notice


class Result(NamedTuple):
    text: str
    """For the delivery's owner to read."""
    arrived: bool
    is_final: bool = False
    """It failed, and would fail again."""
    retry_at: datetime | None = None
    """The earliest that the receiver wants it again."""


class Transport(ABC):
    """Decides who gets a notice, and sends it. The outbox stores, schedules and retries."""

    name: ClassVar[str]
    """Stored with each delivery."""
    task: ClassVar[str]
    """The Celery task that attempts its deliveries, on a queue of its own."""
    has_task_per_delivery: ClassVar[bool] = True
    """If not, the outbox leaves it to the transport's own task to find those that are due."""

    @abstractmethod
    def deliveries_for(self, notices: list[Notice], now: datetime) -> Iterable[Delivery]:
        """Unsaved ones, for each user who wants a notice this way."""

    @abstractmethod
    def send(self, deliveries: list[Delivery]) -> Result:
        """One delivery, followed by any that are `batched_with` it."""

    def batched_with(self, delivery: Delivery) -> QuerySet[Delivery]:
        """Those that can go in the same message."""
        return Delivery.objects.none()

    def paused_until(self, delivery: Delivery) -> datetime | None:
        """If its receiver has asked to be left alone."""
        return None

    def _delivery_of(self, notice: Notice, **fields: Any) -> Delivery:
        return Delivery(
            transport=self.name, user_id=notice.user_id, notice=notice, kind=notice.kind, **fields
        )
