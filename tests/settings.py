"""The product's settings, kept away from the developer's own data."""

import atexit
import os
import shutil
import tempfile

os.environ["CUTTLE_DATA"] = tempfile.mkdtemp(prefix="cuttle-tests-")
atexit.register(shutil.rmtree, os.environ["CUTTLE_DATA"], ignore_errors=True)

from cuttle_api.settings import *  # noqa: E402, F403

# Argon2 is slow by design. The tests that start a real server use it.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMITS_ON = False
