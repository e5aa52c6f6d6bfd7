import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_readme_plays_a_first_move(site):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    [lines] = [block for block in blocks if "curl" in block]
    script = lines.replace("http://127.0.0.1:8000", site.url)

    printed = subprocess.check_output(["sh", "-e", "-c", script], text=True, timeout=60)

    version, match = printed.split("\n", 1)
    assert version == "1"
    assert json.loads(match)["version"] == 2
    assert json.loads(match)["legal_moves"]
