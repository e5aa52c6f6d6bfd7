"""This server's push key, and a message sealed for one browser (RFC 8291 and 8292)."""

import time
from email.utils import parseaddr
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid02

from games.models import PushKey, PushSubscription

SIGNATURE_SECONDS = 12 * 3600


def _vapid() -> Vapid02:
    """It is made once and kept in the database, so every process and backup has the same one."""
    stored = PushKey.objects.first() or _new_key()
    # The strict check refuses contact addresses that a small server has, such as one at an IP.
    return Vapid02(Vapid02.from_pem(stored.private_pem.encode()).private_key, {"no-strict": True})


def _new_key() -> PushKey:
    pem = Vapid02(ec.generate_private_key(ec.SECP256R1())).private_pem().decode()
    return PushKey.objects.get_or_create(id=1, defaults={"private_pem": pem})[0]


def public_key() -> str:
    point = _vapid().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def authorization_for(endpoint: str) -> str:
    parts = urlsplit(endpoint)
    claims = {
        "aud": f"{parts.scheme}://{parts.netloc}",
        "sub": f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}",
        "exp": int(time.time()) + SIGNATURE_SECONDS,
    }
    return str(_vapid().sign(claims)["Authorization"])


def encrypted(message: bytes, subscription: PushSubscription) -> bytes:
    return bytes(
        http_ece.encrypt(
            message,
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=urlsafe_base64_decode(subscription.p256dh),
            auth_secret=urlsafe_base64_decode(subscription.auth),
        )
    )
