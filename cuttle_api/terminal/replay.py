import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from cuttle_api.terminal.drawing import names_of, plain, result_line, table_lines
from games.rules.record_files import read_records
from games.rules.records import RecordError, replay_record
from games.rules.values import Json


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(
        "cuttle replay",
        description="Check each record against its seed and the rules, and print its game.",
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("--quiet", action="store_true", help="print only how many were sound")
    options = parser.parse_args(arguments)
    sound = 0
    try:
        with options.file.open("rb") as file:
            for record in read_records(file):
                game = "\n".join(_game_lines(record))
                sound += 1
                if not options.quiet:
                    print(game, end="\n\n")
    except RecordError as error:
        sys.exit(f"cuttle replay: record {sound + 1} of {options.file}: {plain(error)}")
    except BrokenPipeError:
        raise
    except OSError as error:
        sys.exit(f"cuttle replay: can't read {options.file}: {error.strerror}.")
    if not sound:
        sys.exit(f"cuttle replay: {options.file} is empty.")
    records = "record" if sound == 1 else "records"
    print(f"Verified {sound:,} {records}: the seed, the moves and the result agree.")


def _game_lines(record: Json) -> Iterator[str]:
    replay, names = replay_record(record), names_of(record)
    rules = replay.rules

    def open_table(state: object) -> list[str]:
        players = [rules.view(state, seat)["players"][seat] for seat in range(len(names))]
        return table_lines(
            {**rules.view(state, None), "players": players}, names, replay.definition
        )

    arranged = ", with an arranged deck" * record["custom_deal"]
    yield f"{record['ruleset']}: {', '.join(names)}{arranged}"
    yield from open_table(replay.dealt.state)
    # From the rules, not from the record's own words, which nothing vouches for.
    for entry, ruling in zip(record["moves"], replay.rulings, strict=True):
        who = names[entry["seat"]] if entry["seat"] in range(len(names)) else "Staff"
        events = "; ".join(f"{each.kind} {' '.join(each.cards)}" for each in ruling.events)
        yield f"{entry['version']:>4}. {who}: {plain(ruling.text)}" + (events and f"  [{events}]")
    yield from open_table(replay.last.state)
    yield result_line(record["result"], names)
