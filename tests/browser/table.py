"""Playing at the client's table, as a person would."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.clients import Caller

NODE_MODULES = Path(__file__).parents[2] / "node_modules"


def player_of(site, page):
    return Caller(site.anyone.http, page.evaluate("localStorage.getItem('cuttle.token')"))


def match_on(page):
    page.wait_for_url("**/match/*")
    return {"id": page.url.rpartition("/")[2]}


def seated(visit, site, player, match, **settings):
    saved = [{"name": "cuttle.token", "value": player.token}]
    state = {"cookies": [], "origins": [{"origin": site.url, "localStorage": saved}]}
    return visit(site, f"/match/{match['id']}", storage_state=state, **settings)


def card(page, name):
    return page.locator(f"button[data-card='{name}']").last


def tap_move(page, legal):
    """Taps its cards until the move is offered, and then the move."""
    expect(page.locator(".choices:not([aria-busy])")).to_be_attached()
    offered = page.locator(f"[data-move={json.dumps(legal['move'])}]")
    for name in legal["cards"]:
        if not offered.count():
            # Near its corner, which is the part that a fan leaves showing.
            card(page, name).click(position={"x": 6, "y": 8})
    offered.click()


def shows(page, view):
    expect(page.locator(f".board[data-version='{view['version']}']")).to_be_visible()


def take_a_turn(page, player, match):
    """Makes the hinted move. Returns False once the match is over."""
    view = player.wait_until(match, lambda view: view["legal_moves"] or view["result"])
    shows(page, view)
    if view["result"]:
        return False
    best = player.get(f"/matches/{match['id']}/hint").json()["moves"][0]["move"]
    tap_move(page, next(each for each in view["legal_moves"] if each["move"] == best))
    player.wait_until(match, lambda later: later["version"] > view["version"])
    return True


def serious_faults(page):
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], each["nodes"][0]["html"][:150]) for each in serious]


def fits(page):
    return page.evaluate(
        """[document.documentElement, document.querySelector('.felt')].every((box) =>
            box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight + 1)"""
    )
