import pytest

from tests.support.clients import arranged

DECK = arranged("AC 3C 4C 5C 6C 7C", "AD 2D 3D 4D 5D", top="KS QS JS")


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
