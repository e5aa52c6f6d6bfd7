"""Stored matches replay through these shuffles: a failure here is mended in the code."""

from collections import Counter
from itertools import permutations

from games.rules.cuttle.cards import DECK
from games.rules.shuffling import hash_seed, new_seed, shuffled
from tests.games.rules.playing import rules_of

FIRST_SHUFFLE = (
    "4C TD 2H 8C 7H 6D 6S QH 9C 7D 2C QS 9S AH TC 5H KC 5C 5S 4H 3C QD JH KS KH KD "
    "TH 3S AS 7S AD 8D 8H JC 2D 3D 6H AC TS 4S 9D 4D 9H JD 6C 2S 3H JS 7C 5D QC 8S"
)


def test_a_seeds_shuffles_never_change():
    assert " ".join(shuffled(DECK, "cuttle")) == FIRST_SHUFFLE
    assert " ".join(shuffled(DECK, "cuttle", 1)[:8]) == "TD 5S 5H 8C 7C 6D 4H 8H"


def test_a_deal_is_the_seeds_first_shuffle():
    rules = rules_of("cuttle")
    assert rules.start("cuttle") == rules.start("unused", tuple(FIRST_SHUFFLE.split()))


def test_a_seeds_hash_never_changes():
    assert hash_seed("cuttle") == "e4ccae05fa59b16c9f11064d8ca2eb84a700e0067b26a365dd8c7cdf7cabfd22"


def test_the_order_that_the_cards_came_in_plays_no_part():
    assert shuffled(reversed(DECK), "cuttle") == shuffled(DECK, "cuttle")


def test_a_new_seed_is_256_fresh_bits():
    assert len(bytes.fromhex(new_seed())) == 32
    assert new_seed() != new_seed()


def test_every_order_is_about_as_likely():
    expected = 200
    counts = Counter(shuffled("ABCD", f"seed {number}") for number in range(24 * expected))
    chi_squared = sum((counts[order] - expected) ** 2 / expected for order in permutations("ABCD"))
    one_in_a_thousand_at_23_degrees_of_freedom = 49.7
    assert chi_squared < one_in_a_thousand_at_23_degrees_of_freedom
