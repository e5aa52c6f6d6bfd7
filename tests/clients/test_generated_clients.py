import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE, ROOT = Path(__file__).parent, Path(__file__).parents[2]
OPENAPI = ROOT / "docs/openapi.json"
ENDINGS = {"goal", "passes", "move_limit"}


@pytest.fixture
def run(tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    path = [Path(sys.executable).parent, ROOT / "node_modules/.bin", os.environ["PATH"]]
    env = {**os.environ, "PATH": os.pathsep.join(map(str, path))}

    def in_scratch_folder(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.split()

    return in_scratch_folder


@pytest.fixture(params=["today's", "0.1.0"])
def schema(request, tmp_path):
    if request.param == "today's":
        return OPENAPI
    released = ROOT / f"tests/contract/releases/{request.param}/openapi.json.gz"
    (tmp_path / "openapi.json").write_bytes(gzip.decompress(released.read_bytes()))
    return tmp_path / "openapi.json"


def test_a_generated_python_client_plays_both_games(run, schema, site, tmp_path):
    # The generator has no reader for JSON Lines, so it is told to hand that download over as text.
    (tmp_path / "config.yml").write_text(
        "content_type_overrides: {application/x-ndjson: text/plain}"
    )
    run(
        "openapi-python-client",
        "generate",
        "--path",
        schema,
        "--meta",
        "none",
        "--output-path",
        "generated",
        "--config=config.yml",
        "--fail-on-warning",
    )
    reasons = run("python", shutil.copy(HERE / "generated_player.py", tmp_path), site.url)
    assert [each in ENDINGS for each in reasons] == [True, True]


def test_a_generated_typescript_client_plays_both_games(run, schema, site, tmp_path):
    run("openapi-typescript", schema, "--output", "generated.d.ts")
    run(
        "tsc",
        "--strict",
        "--skipLibCheck",
        "--target",
        "es2022",
        "--module",
        "nodenext",
        shutil.copy(HERE / "generated_player.ts", tmp_path),
    )
    reasons = run("node", "generated_player.js", site.url)
    assert [each in ENDINGS for each in reasons] == [True, True]


def test_the_asyncapi_document_is_valid(run):
    script = """
        const { Parser } = await import("@asyncapi/parser"), { readFileSync } = await import("fs");
        const parsed = await new Parser().parse(readFileSync(process.argv[1], "utf8"));
        const errors = parsed.diagnostics.filter((each) => each.severity === 0);
        console.log(parsed.document?.channels().length, ...errors.map((each) => each.message));
    """
    assert run("node", "--input-type=module", "-e", script, ROOT / "docs/asyncapi.json") == ["3"]
