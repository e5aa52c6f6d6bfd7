"""Settings as operators really type them."""

import os
import sys
from importlib import import_module
from ipaddress import ip_network
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured

import cuttle_api

STACK = {
    "DATABASE_URL": "postgres://u:p@db/cuttle",
    "REDIS_URL": "redis://cache/0",
    "CUTTLE_SECRET_KEY": "k" * 32,
}
SECRET = "$" + "k" * 40
PUBLIC = {"CUTTLE_PUBLIC_URL": "https://cuttle.example"}
VERIFIED = "ssl_cert_reqs=required&ssl_check_hostname=True"


def settings_from(environment):
    """Reads them afresh, and leaves this process's own as they were."""
    with (
        mock.patch.dict(os.environ, {**STACK, **environment}),
        mock.patch.dict(sys.modules),
        mock.patch.object(cuttle_api, "settings"),
    ):
        for name in [each for each in sys.modules if each.startswith("cuttle_api.settings")]:
            del sys.modules[name]
        return vars(import_module("cuttle_api.settings"))


@pytest.mark.parametrize(
    ("environment", "name", "meant"),
    [
        ({"CUTTLE_PUBLIC_URL": "HTTPS://cuttle.example/"}, "SESSION_COOKIE_SECURE", True),
        (
            {"CUTTLE_TRUSTED_PROXIES": "172.18.0.1/16, ::1"},
            "TRUSTED_PROXIES",
            ["172.18.0.0/16", "::1/128"],
        ),
        ({"CUTTLE_TRUSTED_PROXIES": "*"}, "TRUSTED_PROXIES", ["*"]),
        ({"CUTTLE_WEBHOOK_NETWORKS": "10.1.2.3/8"}, "WEBHOOK_NETWORKS", [ip_network("10.0.0.0/8")]),
        (
            {
                "CUTTLE_ALLOWED_HOSTS": "a.example:8000 https://B.example/,*.c.example,::1,[::2]:80,*"
            },
            "NAMED_HOSTS",
            ["a.example", "b.example", ".c.example", "[::1]", "[::2]", "*"],
        ),
        ({"CUTTLE_SECRET_KEY": SECRET}, "SECRET_KEY", SECRET),
        ({"CUTTLE_METRICS_TOKEN": "$ecret"}, "METRICS_TOKEN", "$ecret"),
        ({"CUTTLE_SECRET_KEY": "$OTHER", "OTHER": "o" * 32}, "SECRET_KEY", "o" * 32),
        ({"EMAIL_URL": "smtp+ssl://mail.example", **PUBLIC}, "EMAIL_PORT", 465),
        ({"EMAIL_URL": "SMTP+TLS://mail.example", **PUBLIC}, "EMAIL_PORT", 587),
        ({"EMAIL_URL": "smtp+ssl://mail.example:2465", **PUBLIC}, "EMAIL_PORT", 2465),
        (
            {"EMAIL_URL": "smtp://me@a.example:p%23s@s+@mail.example", **PUBLIC},
            "EMAIL_HOST_PASSWORD",
            "p#s@s+",
        ),
        (
            {"CUTTLE_SITE_NAME": " Kelp,  Inc\n", **PUBLIC},
            "DEFAULT_FROM_EMAIL",
            '"Kelp, Inc" <cuttle@cuttle.example>',
        ),
        ({"CUTTLE_KEEP_FEED_DAYS": ""}, "KEEP_FEED_FOR", None),
        ({"DATABASE_URL": "postgres:///cuttle?host=/run/postgresql&user=a@b"}, "EMBEDDED", False),
        ({"REDIS_URL": "rediss://cache/0"}, "CELERY_BROKER_URL", f"rediss://cache/0?{VERIFIED}"),
        (
            {"REDIS_URL": "rediss://cache?db=2&ssl_cert_reqs=CERT_REQUIRED"},
            "REDIS_URL",
            f"rediss://cache/2?{VERIFIED}",
        ),
        ({"REDIS_URL": "redis://cache/0?socket_timeout=5"}, "CELERY_BROKER_URL", "redis://cache/0"),
    ],
)
def test_it_means_what_was_meant(environment, name, meant):
    assert settings_from(environment)[name] == meant


@pytest.mark.parametrize(
    ("name", "value", "cure"),
    [
        *(
            ("CUTTLE_PUBLIC_URL", each, "like https://cuttle.example.org")
            for each in (
                "https:/host",
                "https://a..example.org",
                "https://",
                "https:///host",
                "host",
                "https://a b",
                "https://a:b",
                "https://a/?x",
                "https://[",
            )
        ),
        *(
            ("CUTTLE_TRUSTED_PROXIES", each, "addresses and networks")
            for each in ("nginx", "10.0.0.1:80", "10.0.0.256")
        ),
        ("CUTTLE_WEBHOOK_NETWORKS", "lan", "addresses and networks"),
        ("CUTTLE_ALLOWED_HOSTS", "a.example/play", "takes names"),
        *(
            ("DATABASE_URL", f"postgres://u:{each}hunter2@db/cuttle", "%23")
            for each in ("#", "12/", "?", "a@b#")
        ),
        ("REDIS_URL", "redis://:12/hunter2@cache/0", "%2F"),
        ("EMAIL_URL", "smtp://me:#hunter2@mail.example", "%23"),
        ("EMAIL_URL", "smtp://", "like smtp"),
        ("DATABASE_URL", "postgres://", "like postgres"),
        ("REDIS_URL", "redis://cache/zero", "database's number"),
        ("REDIS_URL", "redis://cache/0?decode_responses=1", "can't take 'decode_responses'"),
        ("REDIS_URL", "redis://cache/0?ssl_ca_certs=/ca.pem", "rediss://"),
        ("REDIS_URL", "rediss://cache/0?ssl_cert_reqs=yes", "required or none"),
        *(
            ("CUTTLE_MAIL_FROM", each, "one address")
            for each in ("Our club", "a@", "a@b.example, c@d.example", "a@b.example\nBcc: c")
        ),
        ("CUTTLE_KEEP_GUESTS_DAYS", "0", "from 1 to"),
        ("CUTTLE_MAIL_DELAY", "2m", "seconds"),
        ("CUTTLE_SIGN_UP", "closed", "open, invite"),
    ],
)
def test_a_mistake_names_the_setting_and_the_cure_and_no_password(name, value, cure):
    with pytest.raises(ImproperlyConfigured) as raised:
        settings_from({name: value})
    assert [each in str(raised.value) for each in (name, cure, "hunter2")] == [True, True, False]
