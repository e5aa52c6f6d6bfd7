import os
import secrets

FULL_STACK = "TEST_DATABASE_URL" in os.environ
"""Whether `make test-full` has started a PostgreSQL and a Redis for this run."""

SECRET_KEY = secrets.token_hex(32)


def clean_environment():
    ours = ("CUTTLE_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}
