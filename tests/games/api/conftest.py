import pytest

from tests.support.clients import arranged

DECK = arranged("AC 4C 5C TC KC TH", "2D 3D 9D JD QD", top="KS QS JS")


@pytest.fixture
def match(ada, bob):
    return ada.start(bob, deck=DECK)


@pytest.fixture
def public_match(ada, bob):
    return ada.start(bob, deck=DECK, visibility="public")
