"""Whole games on a phone, by real taps, with the table inspected at every decision."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.table import cards_of, faults_at, seated, serious_faults, shows, tap_move

TABLES = [
    *((ruleset, 2, None) for ruleset in ("cuttle", "cuttle-traditional", "cuttle-cards")),
    *(("scuttle", size, None) for size in (1, 3, 4, 5)),
    ("scuttle", 2, "high-seas"),
]


def random_match(site, ruleset, size, rng, deck=None, **terms):
    players = [site.anyone.guest(name=name) for name in ("Ada", "Bea", "Cy", "Di", "Ed")[:size]]
    cards = cards_of(site, ruleset, deck)
    rng.shuffle(cards)
    terms |= {"options": {"deck": deck}} if deck else {}
    return players, players[0].start(*players[1:], ruleset=ruleset, deck=cards, **terms)


def decisions(players, match, rng):
    """Plays for the others. Yields each view in which seat 0 must act, with a move for it."""
    while (view := players[0].view(match))["to_act"]:
        player = players[view["to_act"][0]]
        move = rng.choice(player.view(match)["legal_moves"])
        if player is players[0]:
            yield view, move
            player.wait_until(match, lambda later, then=view: later["version"] > then["version"])
            assert player.log(match, after=view["version"])[0]["move"] == move["move"]
        else:
            player.play(match, move["move"])


@pytest.mark.parametrize(("ruleset", "size", "deck"), TABLES)
def test_the_table_matches_the_view_and_every_move_is_in_reach(visit, site, ruleset, size, deck):
    rng = Random(f"{ruleset} {size}")
    players, match = random_match(site, ruleset, size, rng, deck)
    page = seated(visit, site, players[0], match, reduced_motion="reduce")
    for view, move in decisions(players, match, rng):
        shows(page, view)
        assert faults_at(page, view) == [], view["version"]
        tap_move(page, move)

    shows(page, end := players[0].view(match))
    expect(page.locator(".banner")).to_contain_text(end["result"]["summary"])
    assert (faults_at(page, end), serious_faults(page)) == ([], [])
