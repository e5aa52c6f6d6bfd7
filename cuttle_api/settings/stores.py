"""The database and the channel layer."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from cuttle_api.settings import environment
from cuttle_api.settings.data_folder import data_folder, sqlite_database

EMBEDDED = environment.EMBEDDED
REDIS_URL = environment.REDIS_URL
DATA_FOLDER = data_folder()
DECKS_FOLDER = Path(environment.text_setting("CUTTLE_DECKS") or DATA_FOLDER / "decks").expanduser()
RECHECK_SECONDS = 3.0

DATABASES: dict[str, dict[str, Any]] = {}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {}

if EMBEDDED:
    DATABASES["default"] = sqlite_database(DATA_FOLDER)
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels.layers.InMemoryChannelLayer",
        # The one subscriber never renews its group, and takes a burst of moves.
        "CONFIG": {"group_expiry": 2**31, "capacity": 10_000},
    }
else:
    _postgres = environment.env.db_url_config(environment.DATABASE_URL)
    DATABASES["default"] = {
        **_postgres,
        # Every thread that uses the database is one of a fixed few, so they need no pool.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "connect_timeout": 3,
            "tcp_user_timeout": 10_000,
            # It reaches only the statements of `cuttle_api.core.prepared_rows`.
            "prepare_threshold": 2,
            **_postgres.get("OPTIONS", {}),
        },
    }
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 2}],
            # Redis shares its channels among all of its numbered databases.
            "prefix": f"cuttle{urlsplit(REDIS_URL).path}",
        },
    }
