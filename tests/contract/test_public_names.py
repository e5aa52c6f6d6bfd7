"""A program that imports a release's public Python names still runs."""

import json
import re
from pathlib import Path

import pytest

from tests.contract.public_names import PUBLIC_MODULES, broken_names, public_names

RELEASES = sorted(Path(__file__).with_name("python_names").glob("*.json"))
ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.stem)
def test_every_released_name_is_there_and_takes_the_same_arguments(release):
    assert broken_names(json.loads(release.read_text())) == set()


@pytest.mark.parametrize(
    ("path", "parameters"),
    [
        ("games.gone:name", None),
        ("games.selectors:gone", None),
        ("games.selectors:Reader.gone", None),
        ("games.selectors:may_see", ["match", "user"]),
        ("games.selectors:may_see", ["user"]),
        ("games.selectors:may_see", ["user", "match="]),
        ("games.selectors:may_see", ["user", "match", "*gone="]),
    ],
)
def test_the_comparison_notices_a_break(path, parameters):
    today = public_names()
    assert broken_names(today) == set()
    assert len(broken_names({**today, "names": {path: parameters}})) == 1


def test_the_docs_list_the_public_modules():
    page = (ROOT / "docs/python.md").read_text()
    assert [name for name in PUBLIC_MODULES if f"`{name}`" not in page] == []


def test_the_example_in_the_docs_plays_a_game(capsys):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.startswith("Outcome(")
