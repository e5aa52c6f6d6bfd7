from cuttle_api.settings.environment import EMBEDDED, choice_setting

_FORMAT = choice_setting("CUTTLE_LOG_FORMAT", "text" if EMBEDDED else "json", "text", "json")
_LEVEL = choice_setting(
    "CUTTLE_LOG_LEVEL", "warning" if EMBEDDED else "info", "info", "warning", "error"
).upper()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"format": "{asctime} {levelname} {name} {request_id}: {message}", "style": "{"},
        "json": {"()": "cuttle_api.monitoring.logs.json_formatter"},
    },
    "filters": {"redact": {"()": "cuttle_api.monitoring.logs.RedactingFilter"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": _FORMAT, "filters": ["redact"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "cuttle_api": {"level": _LEVEL},
    },
}
