"""Settings for the server that tests share. Real Argon2 would take a third of its time."""

from django.contrib.auth.hashers import Argon2PasswordHasher

from cuttle_api.settings import *  # noqa: F403


class CheapArgon2(Argon2PasswordHasher):
    time_cost, memory_cost, parallelism = 1, 8, 1


PASSWORD_HASHERS = [f"{__name__}.CheapArgon2"]
