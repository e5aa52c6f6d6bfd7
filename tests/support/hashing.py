"""Fails any request that hashes a password where the gate would let it hold up moves."""

import threading

from django.contrib.auth.hashers import MD5PasswordHasher
from django.core.signals import request_finished, request_started
from django.dispatch import receiver

from cuttle_api.server.gate import may_hash

_serving = threading.local()


@receiver([request_started, request_finished])
def note_request(environ=None, **_):
    _serving.request = environ and (environ["REQUEST_METHOD"], environ["PATH_INFO"])


class QuickHasher(MD5PasswordHasher):
    def encode(self, password, salt):
        request = getattr(_serving, "request", None)
        assert not request or may_hash(*request, b"password"), f"The gate misses {request}"
        return super().encode(password, salt)
