"""Playing at the client's table, as a person would."""

import json
from pathlib import Path

from tests.support.clients import Caller, ok

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
HAND = ".in-hand[data-card]"


def player_of(site, page):
    return Caller(site.anyone.http, page.evaluate("localStorage.getItem('cuttle.token')"))


def match_on(page):
    page.wait_for_url("**/match/*")
    return {"id": page.url.rpartition("/")[2].partition("?")[0]}


def signed_in_as(site, player):
    saved = [{"name": "cuttle.token", "value": player.token}]
    return {"cookies": [], "origins": [{"origin": site.url, "localStorage": saved}]}


def opened_by(visit, site, player, path, **settings):
    return visit(site, path, storage_state=signed_in_as(site, player), **settings)


def seated(visit, site, player, match, **settings):
    return opened_by(visit, site, player, f"/match/{match['id']}", **settings)


def cards_of(site, ruleset, deck=None):
    if not deck:
        return [each["card"] for each in ok(site.anyone.get(f"/rulesets/{ruleset}/guide"))["cards"]]
    kinds = ok(site.anyone.get(f"/rulesets/{ruleset}/decks/{deck}"))["cards"]
    return [f"{kind['key']}-{copy + 1}" for kind in kinds for copy in range(kind["count"])]


def card(page, name):
    return page.locator(f".table > [data-card='{name}']:not([inert]), .sheet [data-card='{name}']")


def tap(control, **where):
    """Playwright would wait for a new control to be armed too, but looks only twice a second."""
    is_armed = "(control) => !control.isConnected || control.ariaDisabled !== 'true'"
    control.page.wait_for_function(is_armed, arg=control.element_handle())
    control.click(**where)


def tap_card(page, name):
    """Near its corner, which is the part that a fan leaves showing."""
    tap(card(page, name), position={"x": 5, "y": 8})


def click(page, name):
    tap(page.get_by_role("button", name=name, exact=True))


def tap_move(page, legal):
    """Taps its cards, then its use, then any target."""
    if not legal["cards"]:
        tap(page.locator(f"[data-move={json.dumps(legal['move'])}]"))
        return
    for name in legal["cards"]:
        if not page.locator(f".selected[data-card='{name}']").count():
            tap_card(page, name)
    tap(page.locator(f"[data-use={legal['kind']}]"))
    if legal["target"]:
        tap_card(page, legal["target"])


def shows(page, view):
    """Skips ahead until the table is at this view."""
    page.wait_for_function(
        """(version) => {
            document.querySelector(".skip")?.click();
            return document.querySelector(`.board[data-version="${version}"] .bar`);
        }""",
        arg=view["version"],
    )


def faults_at(page, view):
    """What differs from the view, can't be reached, or is covered or off the screen."""
    page.evaluate(f"() => {{ {Path(__file__).with_name('inspect.js').read_text()} }}")
    return page.evaluate("(view) => faultsAt(view)", view)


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
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], each["nodes"][0]["html"][:150]) for each in serious]
