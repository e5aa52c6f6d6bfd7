from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.training.balance import measure_balance
from games.rules.catalogue import CURRENT
from games.rules.deck_files import read_deck_file
from games.rules.values import InvalidDeck

DEFAULT_GAMES, DEFAULT_SECONDS = 200, 5

_WITH_DECKS = {name: each.deck_format for name, each in CURRENT.items() if each.deck_format}


class Command(BaseCommand):
    help = "Check a deck file, and play it with bots."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        check = parser.add_subparsers(required=True, metavar="check").add_parser(
            "check", help="name each mistake, or report game length and each seat's wins"
        )
        check.add_argument("file", type=Path)
        check.add_argument("--ruleset", choices=_WITH_DECKS, default=next(iter(_WITH_DECKS)))
        check.add_argument(
            "--games",
            type=int,
            help=f"at each table size; default: {DEFAULT_GAMES}, or what {DEFAULT_SECONDS} s allow",
        )

    def handle(self, *, file: Path, ruleset: str, games: int | None, **_: Any) -> None:
        try:
            deck = read_deck_file(_WITH_DECKS[ruleset], file)
        except InvalidDeck as error:
            raise CommandError("\n  ".join([f"{file} can't be used:", *error.mistakes])) from None
        self.stdout.write(f"{deck['name']}: {sum(each['count'] for each in deck['cards'])} cards.")
        if games is not None and games < 1:
            return
        self.stdout.write("Seats  Games  Median moves  Draws  Wins by seat")
        options = CURRENT[ruleset].complete_options({})
        for seats in CURRENT[ruleset].seat_counts:
            rules = CURRENT[ruleset].rules(options, seats, deck)
            seconds = float("inf") if games else DEFAULT_SECONDS
            found = measure_balance(rules, games or DEFAULT_GAMES, seconds)
            wins = "  ".join(f"{share:>4.0%}" for share in found.wins)
            length = f"{seats:>5}  {found.games:>5}  {found.median_moves:>12.0f}"
            self.stdout.write(f"{length}  {found.draws:>5.0%}  {wins}")
