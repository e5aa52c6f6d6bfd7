"""The browser client on a slow phone: its size, its answer to a tap, and its frames."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

import httpx

from tests.benchmarks.stack import report
from tests.browser.conftest import PHONE, launched_chromium
from tests.browser.table import shows, signed_in_as, tap_move
from tests.browser.test_random_games import decisions, random_match
from tests.support.sites import Site

SLOWDOWN, DECISIONS, LONG_FRAME_MS = 4, 20, 50

WATCH = """() => {
    window.taps = [], window.frames_ = [];
    // From the finger's lifting to the end of the frame that answers it.
    addEventListener("click", ({ isTrusted, timeStamp }) => isTrusted && requestAnimationFrame(
        () => setTimeout(() => taps.push(performance.now() - timeStamp))), true);
    let last = 0;
    requestAnimationFrame(function time(now) {
        const isMoving = document.getAnimations().some((a) => a.effect.target.matches(".card"));
        if (isMoving && last) frames_.push(now - last);
        last = isMoving ? now : 0;
        requestAnimationFrame(time);
    });
}"""


def first_load(browser, site):
    page = browser.new_page(**PHONE)
    page.goto(site.url, wait_until="networkidle")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    answers = [httpx.get(url, trust_env=False) for url in [site.url, *loaded]]
    sent = sum(each.num_bytes_downloaded for each in answers) / 1000
    report("The first load, as sent", f"{sent:.0f} KB", f"in {len(answers)} files", "< 200 KB")
    page.close()


def play(browser, site, ruleset, size):
    rng = Random(f"{ruleset} {size}")
    players, match = random_match(site, ruleset, size, rng)
    page = browser.new_page(**PHONE, storage_state=signed_in_as(site, players[0]))
    page.goto(f"{site.url}/match/{match['id']}")
    shows(page, match)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH)
    for _, (view, move) in zip(range(DECISIONS), decisions(players, match, rng), strict=False):
        page.locator(f".board[data-version='{view['version']}']").wait_for(timeout=120_000)
        tap_move(page, move)
    taps, frames = page.evaluate("[taps, frames_]")
    page.close()

    print(f"  {ruleset}, {size} seats")
    detail = f"median {median(taps):.0f} ms, slowest {max(taps):.0f} ms, of {len(taps)}"
    report(
        "A tap, at the 95th percentile", f"{quantiles(taps, n=20)[-1]:.0f} ms", detail, "<= 100 ms"
    )
    long = sum(each > LONG_FRAME_MS + 1 for each in frames)
    detail = f"of {len(frames)}; median {median(frames):.0f} ms, longest {max(frames):.0f} ms"
    report(f"Frames over {LONG_FRAME_MS} ms while cards move", long, detail, "0")


def main():
    print(f"The browser client, at phone size, with the CPU slowed {SLOWDOWN} times")
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)) as site,
        launched_chromium() as browser,
    ):
        first_load(browser, site)
        play(browser, site, "cuttle", 2)
        play(browser, site, "scuttle", 5)
