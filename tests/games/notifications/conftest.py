from ipaddress import ip_network

import pytest

from games.notifications import http_client
from tests.support.receivers import Hook


@pytest.fixture
def hook(settings, monkeypatch):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    monkeypatch.setattr(http_client, "resolve", lambda host: ["127.0.0.1"])
    with Hook() as server:
        yield server
