"""Finding or starting the match that `cuttle play` sits down at."""

import os
import sys
import uuid
from argparse import ArgumentParser, Namespace
from getpass import getpass

from cuttle_api.terminal.api_client import ApiError, Server
from cuttle_api.terminal.drawing import plain
from cuttle_api.terminal.prompt import Prompt
from games.rules.values import Json

MAX_RIVALS = 9
"""More than any table has, so that the server's own refusal is shown."""
_ADVICE = {
    "authentication_failed": " Run it again to be a guest, or with --user NAME.",
    "guests_disabled": " Run it again with --user NAME.",
}


def main(arguments: list[str]) -> None:
    options = _parser().parse_args(arguments)
    linked_server, _, options.join = (options.join or "").rpartition("/invite/")
    match = None
    try:
        server = Server(linked_server or options.server)
        if options.user:
            server.token = ""
            signed_in = server.call(
                "POST",
                "/tokens",
                username=options.user,
                password=getpass(),
                name="cuttle play",
                scopes=["play"],
            )
            server.keep_token(signed_in["token"])
        elif not server.token:
            server.keep_token(server.call("POST", "/guests")["token"])
        match = _find_match(server, options)
        Prompt(server, match).play()
    except ApiError as error:
        advice = "" if error.is_suspended else _ADVICE.get(error.code, "")
        sys.exit(f"cuttle play: {plain(error)}{advice}")
    except (KeyboardInterrupt, EOFError):
        if match:
            print(f"\nTo go on: cuttle play --server {server.address} --resume {match['id']}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "cuttle play",
        description="Play on any server: as a guest, or with --user or CUTTLE_TOKEN.",
    )
    parser.add_argument(
        "--server", default=os.environ.get("CUTTLE_SERVER", "http://127.0.0.1:8000")
    )
    parser.add_argument("--user", help="sign in, and stay signed in")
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


def _find_match(server: Server, options: Namespace) -> Json:
    match: Json
    if options.resume:
        match = server.call("GET", f"/matches/{options.resume}")
    elif options.resume is not None:
        queries = ("my_turn=true", "status=active", "status=waiting")
        found = (
            each for query in queries for each in server.call("GET", f"/matches?{query}")["results"]
        )
        if not (match := next(found, {})):
            raise ApiError("You have no match to resume.")
    elif options.join:
        match_id = server.call("GET", f"/invites/{options.join}")["match_id"]
        match = server.call("POST", f"/matches/{match_id}/join", invite_code=options.join)
    else:
        seats = ["me", *[_rival(options)] * min(options.seats - 1, MAX_RIVALS)]
        once = {"Idempotency-Key": str(uuid.uuid4())}
        match = server.call("POST", "/matches", once, ruleset=options.ruleset, seats=seats)
    return match


def _rival(options: Namespace) -> str:
    if options.invite:
        return "invite"
    return f"user:{options.challenge}" if options.challenge else f"bot:{options.bot}"
