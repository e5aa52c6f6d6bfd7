"""The product's settings, kept away from the developer's own data."""

import atexit
import gc
import os
import shutil
import tempfile

from tests.support.environment import FULL_STACK, SECRET_KEY, clean_environment

# With Python's 700, the collector goes over the tests' stored games again and again.
gc.set_threshold(50_000)

for name in set(os.environ) - {*clean_environment(), "DJANGO_SETTINGS_MODULE"}:
    del os.environ[name]
os.environ["CUTTLE_DATA"] = tempfile.mkdtemp(prefix="cuttle-tests-")
atexit.register(shutil.rmtree, os.environ["CUTTLE_DATA"], ignore_errors=True)
if "TEST_RUN_FOLDER" not in os.environ:
    # Pytest's workers inherit it.
    os.environ["TEST_RUN_FOLDER"] = tempfile.mkdtemp(dir=os.environ["CUTTLE_DATA"])
os.environ.update(
    CUTTLE_RATE_LIMITS="off", CUTTLE_SECRET_KEY=SECRET_KEY, CUTTLE_LOG_LEVEL="warning"
)
os.environ["OPENBLAS_NUM_THREADS"] = "1"
if FULL_STACK:
    os.environ["DATABASE_URL"] = os.environ["TEST_DATABASE_URL"]
    os.environ["REDIS_URL"] = os.environ["TEST_REDIS_URL"]

from cuttle_api.settings import *  # noqa: E402, F403

# Argon2 is slow by design. The tests that start a server of their own use it.
PASSWORD_HASHERS = ["tests.support.hashing.QuickHasher"]
# Or each of Django's test clients would first list every static file.
WHITENOISE_AUTOREFRESH = True
