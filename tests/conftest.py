import os
import shutil
from datetime import UTC, datetime

import httpx
import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection

from cuttle_api.core import rate_limits
from cuttle_api.server.handler import Handler
from tests.support.clients import Caller, http_client
from tests.support.environment import FULL_STACK
from tests.support.receivers import Mailbox, link_in
from tests.support.sites import SiteOfThisRun, migrated_sqlite, migrated_template
from tests.support.stores import new_database
from tests.support.sweeps import pass_time, sweep

collect_ignore = ["browser", "clients", *([] if FULL_STACK else ["stack"])]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest go first, or the other workers would end up waiting for them.

    Those that share a server go last, so that it does not idle beside all the rest.
    """
    items.sort(key=lambda item: (item.path.name != "test_faults.py", "site" in item.fixturenames))


@pytest.fixture(scope="session")
def django_db_setup():
    """Copying a database is far quicker than migrating one."""
    if FULL_STACK:
        server = os.environ["TEST_DATABASE_URL"]
        own = new_database(server, template=migrated_template(server))
        connection.settings_dict["NAME"] = own.rsplit("/")[-1]
    else:
        shutil.copy(migrated_sqlite(), connection.settings_dict["NAME"])


class InProcess(Handler, WSGIHandler):
    """With the server's own choice of middleware."""


@pytest.fixture(scope="session")
def wsgi_app():
    django = InProcess()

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
def site(tmp_path_factory, pytestconfig):
    """A real server, shared by the tests that neither stop it nor change its settings."""
    quick = {
        "DJANGO_SETTINGS_MODULE": "tests.support.quick_passwords",
        "PYTHONPATH": str(pytestconfig.rootpath),
    }
    with SiteOfThisRun(tmp_path_factory.mktemp("site"), **quick) as running:
        yield running
    assert "Traceback" not in running.logs()


@pytest.fixture
def own_site(tmp_path):
    """Makes a real server for one test. Use it in a `with`."""
    return lambda **environment: SiteOfThisRun(tmp_path, **environment)


@pytest.fixture
def mailbox(settings, clock):
    with Mailbox() as box:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", box.port
        settings.SITE_URL = "http://localhost"
        yield box


@pytest.fixture
def collect(mailbox, clock):
    def all_that_is_due():
        sweep()
        pass_time(clock, 120)
        sweep()
        arrived, mailbox.messages = mailbox.messages, []
        return arrived

    return all_that_is_due


@pytest.fixture
def grace(anyone, collect):
    user = anyone.sign_up("grace", email="grace@example.org")
    [letter] = collect()
    assert anyone.http.post(link_in(letter)).status_code == 200
    return user
