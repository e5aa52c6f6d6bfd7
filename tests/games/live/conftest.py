from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.support.clients import arranged

DECK = arranged("AC 3C 4C 5C 6C 7C", "AD 2D 3D 4D 5D", top="KS QS JS")
LONGER_THAN_ANY_TEST_WAITS = 100


@pytest.fixture
def ada(site):
    return site.anyone.guest(name="Ada")


@pytest.fixture
def bob(site):
    return site.anyone.guest(name="Bob")


@pytest.fixture
def match(ada, bob):
    return ada.start(bob, deck=DECK)


@pytest.fixture
def public_match(ada, bob):
    return ada.start(bob, deck=DECK, visibility="public")


@pytest.fixture
def poll():
    """Starts a long poll, and checks that it is being held."""
    with ThreadPoolExecutor(30) as threads:

        def start(caller, match, headers=None, count=1, **query):
            path = f"/matches/{match['id']}"
            query["wait"] = LONGER_THAN_ANY_TEST_WAITS
            polls = [threads.submit(caller.get, path, headers, **query) for _ in range(count)]
            assert not wait(polls, timeout=0.3).done
            return polls[0] if count == 1 else polls

        yield start
