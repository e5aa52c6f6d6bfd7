import json
import subprocess
from random import Random

import pytest

from cuttle_api.terminal import replay
from games.rules import record_files
from tests.contract.test_releases import RELEASES, kept
from tests.support.environment import clean_environment
from tests.support.sites import CUTTLE

LINES = kept(RELEASES[-1], "records.jsonl")
RECORDS = [json.loads(line) for line in LINES.splitlines()]
CUTTLE_RECORD, SCUTTLE_RECORD = (
    next(each for each in RECORDS if each["game"] == game and len(each["moves"]) > 10)
    for game in ("cuttle", "scuttle")
)


@pytest.fixture
def run(tmp_path, capsys):
    def replayed(content):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        replay.main([str(file)])
        return capsys.readouterr().out

    return replayed


def changed(record=CUTTLE_RECORD, **changes):
    return json.dumps({**record, **changes})


def test_it_needs_no_server_and_no_data_folder(tmp_path):
    (tmp_path / "all.jsonl").write_text(LINES)
    env = {**clean_environment(), "CUTTLE_DATA": str(tmp_path / "data"), "DATABASE_URL": "unusable"}

    printed = subprocess.check_output(
        [*CUTTLE, "replay", tmp_path / "all.jsonl"], env=env, text=True
    )

    assert printed.endswith(f"{len(RECORDS)} records: the seed, the moves and the result agree.\n")
    assert CUTTLE_RECORD["moves"][0]["text"] in printed
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_it_reads_records_however_they_were_saved(run, encoding):
    pair = [CUTTLE_RECORD, SCUTTLE_RECORD]
    indented = [json.dumps(each, indent=2, ensure_ascii=False, sort_keys=True) for each in pair]
    for text in ("\n\n".join(indented), json.dumps(pair, indent=1)):
        assert run(text.replace("\n", "\r\n").encode(encoding)) == run(
            "\n".join(map(json.dumps, pair))
        )


def test_a_file_may_be_far_larger_than_one_record_may(run, monkeypatch):
    monkeypatch.setattr(record_files, "MOST_CHARACTERS", len(changed()) + 7)
    assert "Verified 9 records" in run(f"{changed()}\n" * 9)
    with pytest.raises(SystemExit, match="too large"):
        run(changed(padding="x" * 10 * len(changed())))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (changed()[:-40], "cut short"),
        (f"[{changed()}", "cut short"),
        (f"{changed()}\n{changed()[:500]}", "record 2 of .*cut short"),
        (changed()[:-1] + ",}", "not JSON"),
        ("<html> and more", "not JSON"),
        (b"\xff\x80\x80", "not UTF-8"),
        ("{" + '"a":{' * 100_000, "nests too deeply"),
        ('{"errors": []}', "not a match's record"),
        (changed(format=3), "format is 3.*Upgrade"),
        (changed(format=2, handicap=[3]), "one number for each seat"),
        (changed(ruleset_version=9), "no version 9"),
        (changed(seed="0" * 64), "seed does not match its hash"),
        (changed(deck=CUTTLE_RECORD["deck"][::-1]), "not the one that the seed shuffles"),
        (changed(moves=CUTTLE_RECORD["moves"][1:]), "entry 1 is missing"),
        (changed(moves=CUTTLE_RECORD["moves"][:3], result=None), "stop before the game has ended"),
        (
            changed(moves=[{**CUTTLE_RECORD["moves"][0], "move": "pass"}]),
            "entry 1 .pass. breaks the rules",
        ),
        (changed(result={**CUTTLE_RECORD["result"], "winners": [0, 1]}), "result is not the one"),
        (changed(SCUTTLE_RECORD, deck_definition=None), "it has 0 cards"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_bad_record_fails_with_its_cause(run, content, cause):
    with pytest.raises(SystemExit, match=cause):
        run(content)


def test_no_value_anywhere_in_a_record_gives_a_traceback(run):
    rng, refused = Random(0), 0
    for _ in range(400):
        part = record = json.loads(
            json.dumps(rng.choice([each for each in RECORDS if len(each["moves"]) < 40]))
        )
        while True:
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (part[key] and isinstance(part[key], dict | list)) or rng.random() < 0.2:
                break
            part = part[key]
        part[key] = rng.choice(
            [None, True, -1, 10**30, 0.5, "", "\ud800\x1b", [], [[]], {}, {"seat": []}]
        )
        try:
            assert "\x1b" not in run(json.dumps(record))
        except SystemExit:
            refused += 1
    assert refused > 50


def test_a_download_of_all_ones_records_replays(run, ada, bob):
    for _ in range(25):
        ada.act(ada.start(bob), "resign")
    ada.start(bob)
    assert "Verified 25 records" in run(ada.with_scopes("read").get("/me/records").content)
