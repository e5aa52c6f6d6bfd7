"""Prometheus metrics. Workers keep none: what they do is read from the database."""

from collections.abc import Iterator
from contextlib import suppress

from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from cuttle_api.core.access import bearer_secret
from cuttle_api.core.outages import database_stalled
from cuttle_api.monitoring import backlog
from games.live import capacity
from games.models import Move

registry = CollectorRegistry()

REQUESTS = Histogram(
    "cuttle_request_seconds",
    "Requests that this process answered.",
    ["method", "route", "status"],
    buckets=(0.005, 0.02, 0.1, 0.5, 2),
    registry=registry,
)
REFUSED = Counter(
    "cuttle_requests_refused",
    "By this process, as past its capacity.",
    ["queue"],
    registry=registry,
)


class ReadAtScrape(Collector):
    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("cuttle_open_sockets", "In this process.", capacity.held["socket"])
        yield GaugeMetricFamily("cuttle_long_polls", "In this process.", capacity.held["poll"])
        # The process's own figures matter most while the database is down.
        if not database_stalled.is_set():
            with suppress(DatabaseError):
                yield from _from_database()


def _from_database() -> Iterator[Metric]:
    newest = Move.objects.aggregate(id=Max("id"))["id"]
    yield CounterMetricFamily("cuttle_moves", "Log entries, from every process.", newest or 0)

    delay = GaugeMetricFamily("cuttle_bot_delay_seconds", "Of recent moves.", labels=["quantile"])
    for quantile, seconds in backlog.bot_delay_quantiles().items():
        delay.add_metric([quantile], seconds)
    items = GaugeMetricFamily("cuttle_overdue_work", "Over 10 s late.", labels=["work"])
    oldest = GaugeMetricFamily("cuttle_overdue_seconds", "The latest item's age.", labels=["work"])
    for overdue in backlog.overdue_work():
        items.add_metric([overdue.work], overdue.items)
        oldest.add_metric([overdue.work], overdue.oldest_seconds)
    yield from (delay, items, oldest)


ProcessCollector(registry=registry)
registry.register(ReadAtScrape())


def metrics_view(request: HttpRequest) -> HttpResponse:
    secret = bearer_secret(request.headers.get("Authorization", ""))
    if not (settings.METRICS_TOKEN and constant_time_compare(secret, settings.METRICS_TOKEN)):
        raise Http404
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
