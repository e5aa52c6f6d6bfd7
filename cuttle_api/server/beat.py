import logging
from typing import Any

from celery import beat

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    """Celery's own would wait for a clock that was set back to pass the last run again."""

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        now = self.app.now()
        if future := [
            entry for entry in self.schedule.values() if (entry.last_run_at or now) > now
        ]:
            logger.warning("The clock was set back. The sweeps go on from now")
            for entry in future:
                entry.last_run_at = now
            self.populate_heap()
        return super().tick(*args, **kwargs)
