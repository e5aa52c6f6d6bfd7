"""Celery. A task is a hint: a sweep finds in the database whatever a lost one left undone."""

from cuttle_api.settings.environment import BROKER_OPTIONS, BROKER_URL

SWEEP_SECONDS = 2.0
BOT_PATIENCE_SECONDS = 5.0

CELERY_BROKER_URL = BROKER_URL or "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_connect_timeout": 2,
    "socket_keepalive": True,
    # With it, an acknowledgement that fails while Redis is down keeps its place in the worker's
    # buffer for ever, and the worker takes no more tasks. The sweeps find those that are lost.
    "ack_emulation": False,
    **BROKER_OPTIONS,
}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# Otherwise Celery reconnects to the database for every task.
CELERY_DB_REUSE_MAX = 1000
CELERY_TASK_DEFAULT_QUEUE = "sweeps"
CELERY_TASK_ROUTES = {
    "bots.play_turn": {"queue": "bots"},
    "bots.analyse": {"queue": "analysis"},
    "bots.try_deck": {"queue": "analysis"},
    "bots.screen_matches": {"queue": "analysis"},
    "games.send_mail": {"queue": "mail"},
    "games.call_webhook": {"queue": "webhooks"},
    "games.call_app_webhook": {"queue": "webhooks"},
    "games.send_push": {"queue": "webhooks"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_ENABLE_PREFETCH_COUNT_REDUCTION = False
CELERY_BEAT_SCHEDULER = "cuttle_api.server.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": 5 * seconds}}
    for task, seconds in {
        "bots.sweep": SWEEP_SECONDS,
        "games.sweep_clocks": SWEEP_SECONDS,
        "games.sweep_orders": SWEEP_SECONDS,
        "games.sweep_follow_ups": SWEEP_SECONDS,
        "games.sweep_tournaments": SWEEP_SECONDS,
        "games.sweep_notices": SWEEP_SECONDS,
        "games.sweep_ratings": SWEEP_SECONDS,
        "games.sweep_archive": SWEEP_SECONDS,
        "games.tidy": 3600,
        "games.delete_idle_guests": 3600,
        "review.tally": 60,
        "review.tidy": 3600,
        "accounts.tidy": 3600,
        "server.note_sweeps": 5 * SWEEP_SECONDS,
    }.items()
}
