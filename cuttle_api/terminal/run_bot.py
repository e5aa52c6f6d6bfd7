"""`cuttle bots run`."""

import logging
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from dataclasses import replace
from getpass import getpass
from threading import Event

from cuttle_api.sdk import Accepts, ApiError, Bot, Game, run_bot
from cuttle_api.sdk._loading import FORMS, BadBot, load_bot, own_traceback
from cuttle_api.sdk.game import _legal_choice
from cuttle_api.terminal import sign_in
from games.rules.catalogue import CURRENT

COMMAND = "cuttle bots run"
_WAYS_IN = "Make an account with --sign-up NAME, or sign in to one with --login or --user NAME."
_ADVICE = {"authentication_failed": _WAYS_IN}


def main(arguments: list[str]) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.seek and (options.rated is False or options.rivals == "people"):
        parser.error("--seek plays rated matches against bots, which your other options refuse.")
    try:
        choose = load_bot(options.bot)
        _try_out(choose, _accepts(options))
    except BadBot as error:
        sys.exit(f"{COMMAND}: {error}")
    session = sign_in.Session(options.server, COMMAND, is_a_bot=True)
    try:
        _sign_in(session, options)
        _show_the_log()
        run_bot(
            choose,
            session.client,
            description=options.description,
            accepts=_accepts(options),
            seek=options.seek,
            max_matches=options.max_matches,
            threads=options.threads,
            stop=_set_by_a_signal(),
        )
    except ApiError as error:
        session.forget_if_refused(error)
        sign_in.exit_with(COMMAND, error, _ADVICE)
    except EOFError:
        sys.exit(f"{COMMAND}: No password was typed.")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        COMMAND,
        description="Keep a bot online: it answers challenges, and plays all of its matches. "
        "It stays signed in from one run to the next, or uses CUTTLE_TOKEN.",
    )
    parser.add_argument("bot", metavar="BOT", help=FORMS)
    ways = sign_in.add_arguments(parser)
    ways.add_argument("--sign-up", metavar="NAME", help="make a new bot account")
    parser.add_argument("--sign-up-code", metavar="CODE", help="where sign-up is by invitation")
    parser.add_argument("--description", metavar="TEXT", help="for the list of bots")
    parser.add_argument(
        "--seek",
        action="store_true",
        help="keep playing rated matches against other bots, in the first --ruleset",
    )
    parser.add_argument("--threads", type=_count, default=4, metavar="N", help="default: 4")
    taken = parser.add_argument_group("The challenges that it takes; by default, nearly all")
    taken.add_argument("--ruleset", choices=CURRENT, action="append", help="may be repeated")
    taken.add_argument(
        "--seats", type=int, choices=Accepts.seat_counts, action="append", help="may be repeated"
    )
    taken.add_argument("--rated", action=BooleanOptionalAction, help="only that kind")
    taken.add_argument("--rivals", choices=("anyone", "people", "bots"), default="anyone")
    taken.add_argument(
        "--min-move-seconds",
        type=_count,
        default=Accepts.min_move_seconds,
        metavar="N",
        help="the fastest clock; default: %(default)s",
    )
    taken.add_argument(
        "--max-matches", type=_count, default=20, metavar="N", help="at once; default: 20"
    )
    return parser


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _accepts(options: Namespace) -> Accepts:
    return Accepts(
        rulesets=options.ruleset or Accepts.rulesets,
        seat_counts=options.seats or Accepts.seat_counts,
        rated=options.rated,
        rivals=options.rivals,
        min_move_seconds=options.min_move_seconds,
    )


def _try_out(choose: Bot, accepts: Accepts) -> None:
    """One move at each table that it would take, so that a broken bot loses no rated match."""
    for ruleset in accepts.rulesets:
        for seats in sorted({*CURRENT[ruleset].seat_counts} & {*accepts.seat_counts}):
            try:
                _legal_choice(choose, replace(Game(ruleset, seats, seed=0).turn(), seconds=1))
            except Exception as error:
                raise BadBot(
                    f"The bot failed at a first move of {ruleset}, with {seats} seats.\n\n"
                    f"{own_traceback(error)}\n\n"
                    "Mend it, or limit what it takes with --ruleset and --seats."
                ) from None


def _sign_in(session: sign_in.Session, options: Namespace) -> None:
    client = session.client
    session.sign_in_as_asked(options)
    if options.sign_up:
        session.start_afresh()
        invited = {"sign_up_code": options.sign_up_code} if options.sign_up_code else {}
        client.sign_up(options.sign_up, getpass(f"A password for {options.sign_up}: "), **invited)
        client.post("/me/bot")
    if not client.token:
        raise ApiError(f"A bot needs an account of its own on {client.server}. {_WAYS_IN}")
    # Never marked for them: the mark is for good, and this may be the author's own account.
    if (me := client.me())["kind"] != "bot_account":
        if session.is_new:
            client.delete("/tokens/current")
        raise ApiError(
            f"{me['username']} is not a bot account. Make one with --sign-up NAME, "
            f"or turn this one into a bot for good at {client.server}/you"
        )
    session.keep()


def _show_the_log() -> None:
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(logging.Formatter("%(asctime)s  %(message)s", "%H:%M:%S"))
    logger = logging.getLogger("cuttle_api.sdk")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    logger.propagate = False


def _set_by_a_signal() -> Event:
    stop = Event()

    def on_signal(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()
        print("Finishing its fast matches. Press Ctrl-C again to stop now.", file=sys.stderr)

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, on_signal)
    return stop
