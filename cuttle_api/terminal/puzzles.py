"""`cuttle puzzles`: prints the puzzles that come with the server, or mines others."""

import json
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from bots.puzzles.collection import shipped_puzzles, write_puzzles
from bots.puzzles.mining import SHIPPED_COUNTS, mine

COMMAND = "cuttle puzzles"


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(COMMAND, description="Cuttle positions with a win by force.")
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("export", help="print each puzzle as a line of JSON")
    mining = actions.add_parser("mine", help="find puzzles in self-play")
    mining.add_argument("out", type=Path, metavar="FILE", help="gzipped lines of JSON")
    mining.add_argument("--seed", default="release", help="default: that of the shipped puzzles")
    mining.add_argument(
        "--counts",
        type=int,
        nargs=len(SHIPPED_COUNTS),
        default=list(SHIPPED_COUNTS.values()),
        metavar="N",
        help="of one, two and three turns",
    )
    options = parser.parse_args(arguments)
    if options.action == "export":
        for puzzle in shipped_puzzles():
            print(json.dumps(puzzle.exported()))
    elif min(options.counts) < 0:
        parser.error("--counts can't be negative")
    else:
        _mine(options.out, options.seed, options.counts)


def _mine(out: Path, seed: str, counts: list[int]) -> None:
    try:
        # So that a bad path is told now, and not after the work.
        out.open("ab").close()
    except OSError as error:
        sys.exit(f"{COMMAND}: can't write {out}: {error.strerror}.")
    with ProcessPoolExecutor() as pool:
        found = (
            puzzle
            for turns, wanted in zip(SHIPPED_COUNTS, counts, strict=True)
            for puzzle in mine(seed, turns, wanted, pool)
        )
        write_puzzles(out, tqdm(found, total=sum(counts), unit="puzzle", disable=None))
