"""Chromium against a real server. `make test-browser` runs these."""

import os
import shutil
from contextlib import contextmanager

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


@contextmanager
def launched_chromium():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "Install chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="session")
def chromium():
    with launched_chromium() as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Opens a site in a new profile. A script error or a foreign request fails the test."""
    contexts, faults = [], []

    def open_page(site, path="/", screen=PHONE, **settings):
        contexts.append(chromium.new_context(base_url=site.url, **screen, **settings))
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
