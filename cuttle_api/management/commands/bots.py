import json
from argparse import ArgumentParser
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from bots.strategies import STRATEGIES
from bots.training import arena, calibration, training
from bots.training.recipes import RECIPES
from bots.training.seats import payoffs_by_side
from cuttle_api.sdk._arena import Duel, play_deal, play_deals
from cuttle_api.sdk._loading import FORMS, BadBot
from games.rules.catalogue import CURRENT, DEFAULT_RULESET
from games.rules.deck_files import read_deck_file
from games.rules.values import RulesError

FEW_DEALS = 15


class Command(BaseCommand):
    help = "Measure bots against each other, keep one online, or train the built-in ones."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        duel = actions.add_parser("arena", help="play A against B, each deal from every side")
        for name in "ab":
            duel.add_argument(name, metavar=name.upper(), help=f"{FORMS}, or {arena.OPEN_HAND}")
        duel.add_argument("--records", type=Path, metavar="FILE", help="write each game to it")
        duel.add_argument(
            "--deal", type=int, metavar="N", help="play only this deal, where a debugger works"
        )
        # Only for the help: `cuttle` runs it without Django.
        actions.add_parser("run", help="keep your bot online")
        check = actions.add_parser("calibrate", help="compare the analysis's chances with results")
        check.add_argument(
            "--level", choices=STRATEGIES, default="hard", help="who plays the games"
        )
        seats = actions.add_parser("seats", help="measure each side's score between equal bots")
        seats.add_argument("--level", choices=STRATEGIES, default="medium", help="who plays")
        for each in (duel, check, seats):
            each.add_argument("--ruleset", choices=CURRENT, default=DEFAULT_RULESET)
            each.add_argument("--seats", type=int, default=2)
            each.add_argument("--deck", type=Path, metavar="FILE")
            each.add_argument("--games", type=int, default=200)
            each.add_argument("--seed", default="0", help="names the deals")

        train = actions.add_parser("train", help="learn a network by self-play")
        train.add_argument("--game", choices=RECIPES, default="cuttle")
        train.add_argument("--out", type=Path, default=Path("weights"), metavar="DIR")
        train.add_argument("--rounds", type=int, help="default: as for the shipped weights")
        train.add_argument("--seed", type=int, default=0)

    def handle(self, *, action: str, **options: Any) -> None:
        try:
            getattr(self, f"_{action}")(**options)
        except (BadBot, RulesError, OSError) as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped.") from None

    def _run(self, **_: Any) -> None:
        raise CommandError("From Python, call cuttle_api.sdk.run_bot.")

    def _arena(
        self,
        *,
        a: str,
        b: str,
        games: int,
        seed: str,
        records: Path | None,
        deal: int | None,
        **options: Any,
    ) -> None:
        table = _table(**options)
        if arena.OPEN_HAND in (a, b) and table.rules().game != "cuttle":
            raise CommandError(f"{arena.OPEN_HAND} plays only Cuttle.")
        duel, results = Duel(table, a, b, seed, keeps_records=records is not None), []
        deals = max(2, -(-games // len(set(table.rules().teams))))
        played = (
            tqdm(play_deals(duel, deals), total=deals, unit="deal", disable=None)
            if deal is None
            else [play_deal(duel, deal)]
        )
        with ExitStack() as stack:
            file = None
            for each in played:
                results.append(each.result)
                # Not before a deal has been played, or a mistyped bot would empty the file.
                if records:
                    file = file or stack.enter_context(records.open("w", encoding="utf-8"))
                    file.writelines(f"{json.dumps(record)}\n" for record in each.records)
        if deal is not None:
            scores = ", ".join(f"{score:.2g}" for score in results[0].scores)
            self.stdout.write(f"{a} against {b} in deal {deal}, from each side: {scores}.")
            return
        score = arena.score_of(results)
        if deals < FEW_DEALS:
            self.stderr.write("With so few games, the true margin is wider than this one.")
        self.stdout.write(
            f"{a} against {b} at {table.ruleset}, {table.seats} seats: "
            f"{score.share:.1%} ± {score.margin:.1%} (95%) over {score.games:,} games. "
            f"It thinks for {1000 * score.slow_seconds:.0f} ms at the 95th percentile."
        )

    def _calibrate(self, *, level: str, games: int, seed: str, **options: Any) -> None:
        found = calibration.forecasts(_table(**options), level, games, seed)
        bands = calibration.bands_of(chain(*tqdm(found, total=games, unit="game", disable=None)))
        self.stdout.write("Given   Won  Positions")
        for band in bands:
            self.stdout.write(f"{band.given:>5.0%} {band.won:>5.0%} {band.positions:>10,}")

    def _seats(self, *, level: str, games: int, seed: str, **options: Any) -> None:
        table, games = _table(**options), max(2, games)
        played = tqdm(
            payoffs_by_side(table, level, games, seed), total=games, unit="game", disable=None
        )
        teams = table.rules().teams
        for side, payoffs in zip(sorted(set(teams)), zip(*played, strict=True), strict=True):
            seats = " and ".join(str(seat) for seat, team in enumerate(teams) if team == side)
            margin = 1.96 * stdev(payoffs) / games**0.5
            self.stdout.write(f"Seat {seats}: {fmean(payoffs):.1%} ± {margin:.1%} (95%)")

    def _train(self, *, game: str, out: Path, rounds: int | None, seed: int, **_: Any) -> None:
        rounds = RECIPES[game].rounds if rounds is None else rounds
        if rounds < 1 or seed < 0:
            raise CommandError("--rounds must be 1 or more, and --seed 0 or more.")
        out.mkdir(parents=True, exist_ok=True)
        with tqdm(total=rounds, unit="round") as progress:
            for number, error in training.train(game, out, seed, rounds):
                progress.set_postfix(error=f"{error:.4f}", refresh=False)
                progress.update(number - progress.n)
        self.stdout.write(f"The weights are in {out / game}.npz.")


def _table(*, ruleset: str, seats: int, deck: Path | None, **_: Any) -> arena.Table:
    CURRENT[ruleset].check_seat_count(seats)
    deck_format = CURRENT[ruleset].deck_format
    if deck and not deck_format:
        raise CommandError(f"{ruleset} is played with ordinary cards.")
    return arena.Table(
        ruleset, seats, read_deck_file(deck_format, deck) if deck and deck_format else None
    )
