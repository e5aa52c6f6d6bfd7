import asyncio
import threading

import httpx
import pytest
from django.http import HttpResponse

from cuttle_api.monitoring.metrics import REFUSED
from cuttle_api.server import gate, lanes
from cuttle_api.server.handler import Handler


@pytest.fixture
def released(monkeypatch, settings):
    """Every view but those of `/quick` waits for this."""
    event = threading.Event()

    def run(self, scope, body):
        assert scope["path"] == "/quick" or event.wait(30)
        return HttpResponse()

    monkeypatch.setattr(Handler, "_run", run)
    settings.WEB_THREADS, settings.WEB_QUEUE, settings.PASSWORD_QUEUE = 2, (3, 6), (1, 2)
    yield event
    event.set()


async def start(http, method, path, count):
    """Returns when each has been queued or refused."""
    calls = [asyncio.create_task(http.request(method, path)) for _ in range(count)]
    for _ in range(20):
        await asyncio.sleep(0)
    return calls


def refusals():
    return sum(each.value for each in REFUSED.collect()[0].samples if each.name.endswith("_total"))


def client():
    return httpx.AsyncClient(
        transport=httpx.ASGITransport(gate.Gate()), base_url="http://localhost"
    )


@pytest.mark.parametrize(("burst_seconds", "accepted"), [(60, 2 + 6), (-1, 2 + 3)])
def test_a_burst_may_queue_longer_than_an_overload_and_the_rest_is_refused(
    released, monkeypatch, burst_seconds, accepted
):
    monkeypatch.setattr(lanes, "BURST_SECONDS", burst_seconds)

    async def flood():
        async with client() as http:
            calls = await start(http, "GET", "/api/v1/me", 10)
            probes = await start(http, "GET", "/readyz", 1)
            writes = await start(http, "POST", "/api/v1/matches", 1)
            refused = await calls[-1]
            released.set()
            answers = await asyncio.gather(*calls, *probes, *writes)
            return refused, [*answers, await http.get("/api/v1/me")]

    counted = refusals()
    refused, answers = asyncio.run(flood())
    assert refusals() - counted == 10 - accepted
    statuses = [answer.status_code for answer in answers]
    assert statuses == [200] * accepted + [503] * (10 - accepted) + [200] * 3
    assert refused.headers["Retry-After"] == "2"
    assert refused.json()["errors"][0]["code"] == "server_busy"


def test_sign_ins_queue_apart_from_everything_else(released, monkeypatch):
    monkeypatch.setattr(lanes, "BURST_SECONDS", 60)

    async def flood():
        async with client() as http:
            sign_ins = await start(http, "POST", "/api/v1/tokens", 5)
            other = await http.get("/quick")
            released.set()
            return [each.status_code for each in (other, *await asyncio.gather(*sign_ins))]

    assert asyncio.run(flood()) == [200, 200, 200, 200, 503, 503]


def test_a_profile_change_queues_with_sign_ins_only_if_it_has_a_password():
    assert gate.may_hash("PATCH", "/api/v1/me", b'{"email": "", "current_password": "x"}')
    assert not gate.may_hash("PATCH", "/api/v1/me", b'{"name": "Ada"}')
