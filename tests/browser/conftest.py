"""Chromium against a real server. `make test-browser` runs these."""

import os
import shutil
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.clients import PATIENCE, arranged

DECK = arranged("3C 4C 7C 9S TC JC", "2D 3D 5D 6D 8D", top="KS QS JS")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 820}}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

expect.set_options(timeout=1000 * PATIENCE)


def launch(browser_type, name="chromium"):
    program = os.environ.get("CHROMIUM") or shutil.which(name) or shutil.which("chromium")
    assert program, "Install chromium, or set CHROMIUM to its path."
    return browser_type.launch(executable_path=program, args=QUIET)


@contextmanager
def launched_chromium():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


@pytest.fixture(scope="session")
def chromium():
    """The engine without the browser's own interface, which would double the cost of a page."""
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, "chromium-headless-shell")


@pytest.fixture
def whole_chromium(chromium):
    """For notifications, which the engine alone refuses. Ask for it before `visit`."""
    with closing(launch(chromium.browser_type)) as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Opens a site in a new profile. A script error or a foreign request fails the test."""
    contexts, faults = [], []

    def open_page(site, path="/", screen=PHONE, browser=chromium, **settings):
        contexts.append(browser.new_context(base_url=site.url, **screen, **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console", lambda told: "Content Security" in told.text and faults.append(told.text)
        )
        page.on(
            "request",
            lambda sent: (
                sent.url.startswith((site.url, "data:", "blob:")) or faults.append(sent.url)
            ),
        )
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def duel(site):
    ada, bob = site.anyone.guest(name="Ada"), site.anyone.guest(name="<img src=x onerror=boom()>")
    return ada, bob, ada.start(bob, deck=DECK)
