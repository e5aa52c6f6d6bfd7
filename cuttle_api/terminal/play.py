"""Finding or starting the match that `cuttle play` sits down at."""

import sys
from argparse import ArgumentParser, Namespace

from cuttle_api.sdk import ApiError, Client, Unreachable
from cuttle_api.terminal import sign_in
from cuttle_api.terminal.drawing import names_of, plain
from cuttle_api.terminal.prompt import Prompt
from games.rules.values import Json

MAX_RIVALS = 9
"""More than any table has, so that the server's own refusal is shown."""
COMMAND = "cuttle play"
_ADVICE = {
    "authentication_failed": "Run it again to be a guest, or with --login or --user NAME.",
    "guests_disabled": "Run it again with --login or --user NAME.",
}


def main(arguments: list[str]) -> None:
    options = _parser().parse_args(arguments)
    linked_server, _, options.join = (options.join or "").rpartition("/invite/")
    session = sign_in.Session(linked_server or options.server, COMMAND)
    client, match = session.client, None
    try:
        session.sign_in_as_asked(options)
        if not client.token:
            session.start_afresh()
            client.become_guest()
        session.keep()
        match = _find_match(client, options)
        Prompt(client, match).play()
    except ApiError as error:
        session.forget_if_refused(error)
        if match and isinstance(error, Unreachable):
            told = f"{COMMAND}: {plain(error)} The server keeps your match."
            sys.exit(told + _how_to_go_on(client, match))
        sign_in.exit_with(COMMAND, error, _ADVICE)
    except (KeyboardInterrupt, EOFError):
        if match:
            print(_how_to_go_on(client, match))


def _how_to_go_on(client: Client, match: Json) -> str:
    return f"\nTo go on: cuttle play --server {client.server} --resume {match['id']}"


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        COMMAND,
        description="Play on any server: as a guest, or with --login, --user or CUTTLE_TOKEN.",
    )
    sign_in.add_arguments(parser)
    parser.add_argument("--ruleset", default="cuttle", help="such as cuttle-cards or scuttle")
    parser.add_argument("--seats", type=int, default=2, help="for Scuttle!, 1 to 5")
    against = parser.add_mutually_exclusive_group()
    against.add_argument("--bot", default="easy", help="random, easy, medium, hard or expert")
    against.add_argument("--invite", action="store_true", help="get a link for your friends")
    against.add_argument("--challenge", metavar="USERNAME")
    against.add_argument("--join", metavar="LINK", help="accept an invitation")
    against.add_argument(
        "--resume", nargs="?", const="", metavar="ID", help="default: your most urgent match"
    )
    return parser


def _find_match(client: Client, options: Namespace) -> Json:
    if options.resume:
        return client.match(options.resume)
    if options.resume is not None:
        for wanted in ({"my_turn": True}, {"status": "active"}, {"status": "waiting"}):
            if match := next(client.matches(**wanted), None):
                return match
        raise ApiError("You have no match to resume.")
    if options.join:
        invitation = client.get(f"/invites/{options.join}")
        if invitation.get("handicap"):
            _agree_to_handicap(invitation)
        return client.join(invitation, options.join)
    rivals = [_rival(options)] * min(options.seats - 1, MAX_RIVALS)
    return client.create_match("me", *rivals, ruleset=options.ruleset)


def _agree_to_handicap(invitation: Json) -> None:
    for name, by in zip(names_of(invitation), invitation["handicap"], strict=True):
        if by:
            print(f"A handicap lowers the goal of {name} by {by}.")
    if input("Join? [y/N] ").strip().lower() not in ("y", "yes"):
        raise ApiError("You did not join.")


def _rival(options: Namespace) -> str:
    if options.invite:
        return "invite"
    return f"user:{options.challenge}" if options.challenge else f"bot:{options.bot}"
