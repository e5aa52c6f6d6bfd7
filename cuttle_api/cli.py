"""The `cuttle` command, which `manage.py` is too."""

import argparse
import gc
import io
import os
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

WITHOUT_DJANGO = ("play", "replay", "puzzles")
HELP = """\
Usage: cuttle COMMAND [--data DIR] ...

To play:
  serve            Run the server. With no settings, this is all you need
  play             Play in this terminal, on any server
  replay FILE      Check a match's record, and print the game
  deck check FILE  Check a Scuttle! deck, and have bots play it
  puzzles export   Print the puzzles: positions of Cuttle with a win by force

To write a bot:
  bots arena A B   Play two bots against each other, offline: yours or the built-in ones
  bots run BOT     Keep your bot online

To run a server:
  createsuperuser  Make an account for /admin/
  demo             Fill an empty store with something to look at
  invite           Print a link with which someone can sign up
  resetlink USER   Print a link with which a member can choose a new password
  backup FILE      Copy an embedded server's database, also while it runs
  verify           Replay stored matches, and name any that are damaged
  rerate           Compute all ratings again from the results
  worker, beat     Do the background work, on PostgreSQL and Redis
  ready            Check that the full stack is up
  transfer DIR     Copy an embedded server's data into PostgreSQL

`cuttle COMMAND --help` tells more. Django's own commands work too: `cuttle help --commands`."""


def main() -> None:
    # People's names, and decks', can hold characters that this terminal lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        _dispatch()
    except KeyboardInterrupt:
        sys.exit(130)


def _dispatch() -> None:
    # The settings need the data folder before Django has parsed any command's arguments.
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--data")
    known, arguments = early.parse_known_args()
    if known.data:
        os.environ["CUTTLE_DATA"] = known.data
    match arguments:
        case [] | ["help" | "--help" | "-h"]:
            print(HELP)
        case ["--version"]:
            print(version("cuttle-api"))
        case ["help", command] if command in WITHOUT_DJANGO:
            _run_alone(command, ["--help"])
        case [command, *rest] if command in WITHOUT_DJANGO:
            _run_alone(command, rest)
        case ["bots", "run", *rest]:
            _run_alone("run_bot", rest)
        case _:
            _run_in_django(arguments)


def _run_alone(command: str, arguments: list[str]) -> None:
    try:
        import_module(f"cuttle_api.terminal.{command}").main(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Its reader, such as `head`, has seen enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run_in_django(arguments: list[str]) -> None:
    # With Python's 700, collections slow the start, and each push to a crowd sets off several.
    gc.set_threshold(10_000)
    # The networks are too small to gain from threads, and each process has its own core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cuttle_api.settings")
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(f"cuttle: {error}")
    program = "manage.py" if Path(sys.argv[0]).name == "manage.py" else "cuttle"
    execute_from_command_line([program, *arguments])
