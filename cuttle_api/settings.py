"""Settings come from the environment. `docs/self-hosting.md` lists them."""

from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from cuttle_api.data_folder import data_folder, stored_secret_key

env = environ.Env()

DATA_FOLDER = data_folder()
REDIS_URL = ""
SECRET_KEY = stored_secret_key(DATA_FOLDER)
DEBUG = False

PUBLIC_URL = env.str("CUTTLE_PUBLIC_URL", "").rstrip("/")
if PUBLIC_URL and not (urlsplit(PUBLIC_URL).hostname and PUBLIC_URL.startswith("http")):
    raise ImproperlyConfigured("CUTTLE_PUBLIC_URL must be like https://cuttle.example.org.")
NAMED_HOSTS = env.list("CUTTLE_ALLOWED_HOSTS", default=[])
if PUBLIC_URL:
    NAMED_HOSTS.append(urlsplit(PUBLIC_URL).hostname)
ALLOWED_HOSTS = [*NAMED_HOSTS, "localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = [
    "cuttle_api",
    "bots",
    "games",
    "accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.staticfiles",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "cuttle_api.http.middleware.api_conventions",
]
ROOT_URLCONF = "cuttle_api.urls"
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
TIME_ZONE = "UTC"
USE_I18N = False

# Served from the installed packages, so that there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / "cuttle.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that starts as a reader fails at once, unretried, when it first writes.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL: an acknowledged move must survive a power cut.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

MAX_BODY_BYTES = 64 * 1024
BODY_SECONDS = 10
SIGN_IN_SECONDS = 10
MAX_CONNECTIONS_EACH = 100
WEB_THREADS = 4
RATE_LIMITS_ON = env.str("CUTTLE_RATE_LIMITS", "on").lower() != "off"
RATE_LIMITS = {
    "sign_up": "20/hour",
    "guest": "60/hour",
    "sign_in": "20/minute",
    "sign_in_as": "100/hour",
    "account": "30/minute",
    "invitation": "30/minute",
    "new_match": "60/minute",
    "move": "1200/minute",
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["cuttle_api.http.json_bodies.StrictJsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "cuttle_api.http.json_bodies.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "cuttle_api.schema.Operations",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "UNAUTHENTICATED_USER": None,
}
DRF_STANDARDIZED_ERRORS = {"EXCEPTION_HANDLER_CLASS": "cuttle_api.http.errors.ErrorHandler"}
SPECTACULAR_SETTINGS = {
    "TITLE": "Cuttle API",
    "DESCRIPTION": "Play Cuttle over REST. Get a token from `POST /guests`, then Authorize.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}

RECHECK_SECONDS = 3.0
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "channels.layers.InMemoryChannelLayer",
        # The one subscriber never renews its group, and takes a burst of moves.
        "CONFIG": {"group_expiry": 2**31, "capacity": 10_000},
    }
}

SWEEP_SECONDS = 2.0
BOT_PATIENCE_SECONDS = 5.0
CELERY_BROKER_URL = "memory://localhost"
# The default of a second would be added to each bot's move.
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"polling_interval": 0.01}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": SWEEP_SECONDS, "options": {"expires": 5 * SWEEP_SECONDS}}
    for task in ["bots.sweep"]
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"text": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "text"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
