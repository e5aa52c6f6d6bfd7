import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
PACKAGES = ("accounts", "bots", "cuttle_api", "games", "tools")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_each_relative_link_and_anchor_resolves(page):
    links = re.findall(r'(?:\]\(|<img src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not resolves(link, page)] == []


def test_each_page_that_the_source_names_exists():
    links = {
        link
        for package in PACKAGES
        for file in (ROOT / package).rglob("*")
        if file.suffix in {".py", ".js", ".html", ".toml"}
        for link in re.findall(r"docs/[\w/-]+\.md(?:#[\w-]+)?", file.read_text())
    }
    assert "docs/self-hosting.md" in links
    assert [link for link in links if not resolves(link, ROOT / "README.md")] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    pages = [page.relative_to(ROOT).as_posix() for page in (ROOT / "docs").rglob("*.md")]
    assert [page for page in pages if f"({page})" not in readme] == []
