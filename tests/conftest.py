from datetime import UTC, datetime

import httpx
import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections

from accounts import rate_limits
from tests.support.clients import Caller, http_client
from tests.support.environment import FULL_STACK
from tests.support.sites import SiteOfThisRun

collect_ignore = ["browser", "clients", *([] if FULL_STACK else ["stack"])]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest go first, or the other workers would end up waiting for them."""
    items.sort(key=lambda item: item.path.name != "test_faults.py")


@pytest.fixture(scope="session")
def wsgi_app():
    django = WSGIHandler()

    def within_the_tests_transaction(environ, start_response):
        # Each time, since Django's own test client connects these again.
        request_started.disconnect(close_old_connections)
        request_finished.disconnect(close_old_connections)
        return django(environ, start_response)

    return within_the_tests_transaction


@pytest.fixture
def anyone(db, wsgi_app):
    """A caller with no token, served in this process. No worker runs, and nothing is pushed."""
    with http_client("http://localhost", transport=httpx.WSGITransport(wsgi_app)) as http:
        yield Caller(http)


@pytest.fixture
def ada(anyone):
    return anyone.sign_up("ada")


@pytest.fixture
def bob(anyone):
    return anyone.sign_up("bob")


@pytest.fixture
def eve(anyone):
    return anyone.sign_up("eve")


@pytest.fixture
def clock(time_machine):
    """Stops time. `clock.shift(seconds)` moves it on."""
    time_machine.move_to(datetime(2031, 3, 1, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def rate_limits_on(settings):
    settings.RATE_LIMITS_ON, settings.REDIS_URL = True, ""
    rate_limits.counters.cache_clear()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real server, shared by the tests that neither stop it nor change its settings."""
    with SiteOfThisRun(tmp_path_factory.mktemp("site")) as running:
        yield running
    assert "Traceback" not in running.logs()


@pytest.fixture
def own_site(tmp_path):
    """Makes a real server for one test. Use it in a `with`."""
    return lambda **environment: SiteOfThisRun(tmp_path, **environment)
