"""Examples for the schema's components. Those of responses come from the real presenters."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from accounts.api.presenters import present_me
from accounts.models import User
from cuttle_api.core.access import Scope
from cuttle_api.core.errors import error_body
from games.labels import names_for
from games.models import Match, Move, Seat, SeatStatus, Status
from games.presenters import present_entry, present_match
from games.rules.catalogue import CURRENT
from games.rules.referee import MOVE, Act, Standing, judge
from games.rules.shuffling import hash_seed
from games.rules.summaries import transition_of
from games.selectors import Reader

_THEN = datetime(2027, 1, 5, 9, 30, tzinfo=UTC)
_PASSWORD = "a long walk by the harbour"

_REQUESTS = {
    "SignUp": {"username": "ada", "password": _PASSWORD},
    "Guest": {"name": "Ada"},
    "NewToken": {"username": "ada", "password": _PASSWORD, "name": "my bot", "scopes": ["play"]},
    "NewMatch": {"ruleset": "cuttle", "seats": ["me", "bot:easy"]},
    "Pairing": {"clock": {"per_move": 86400}, "rated": True},
    "Join": {"invite_code": "mXw9zQ4f0aVb2LrT7kYc1g"},
    "NewMove": {"move": "draw", "version": 0},
    "Draw": {"action": "offer"},
    "Gift": {"seconds": 60},
    "Orders": {"orders": {"resolve_ranks": ["5", "7"], "play_only_move": True}},
    "Plan": {"version": 7, "lines": [[{"if": "resolve", "play": "take KH"}]]},
    "NewMessage": {"text": "Good game!"},
    "MailChoice": {"email": ["your_turn", "deadline_near"]},
    "NewWebhook": {"url": "https://example.org/cuttle", "kinds": ["your_turn"]},
    "NewReport": {"reason": "My rival let the clock run down in a lost position."},
    "NewApp": {"name": "Cuttle for e-readers", "redirect_uris": ["https://example.org/callback"]},
}


def add_examples(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    for name, example in {**_REQUESTS, **_responses()}.items():
        result["components"]["schemas"][name]["example"] = example
    return result


def _responses() -> dict[str, Any]:
    users = [
        User(id=UUID(int=n, version=4), username=name, created_at=_THEN)
        for n, name in enumerate(["ada", "bob"], 1)
    ]
    match = Match(
        id=UUID(int=3, version=4),
        creator=users[0],
        ruleset="cuttle",
        ruleset_version=1,
        options=CURRENT["cuttle"].complete_options({}),
        seat_count=2,
        visibility="private",
        status=Status.ACTIVE,
        seed_hash=hash_seed("example"),
        version=1,
        revision=3,
        created_at=_THEN,
        started_at=_THEN,
    )
    match.seat_list = [
        Seat(number=n, team=n, status=SeatStatus.TAKEN, user=user) for n, user in enumerate(users)
    ]
    dealt, act = Standing(match.rules.start("example")), Act(MOVE, 0, "draw")
    match.standing, text, events = ruling = judge(match.rules, dealt, act)
    change = transition_of(match.rules, dealt, act, ruling)
    entry = Move(
        version=1,
        kind=MOVE,
        seat=0,
        notation="draw",
        text=text,
        at=_THEN,
        events=[each._asdict() for each in events],
    )
    scuttle = CURRENT["scuttle"].rules({}, 1)
    return {
        "Me": present_me(users[0], [Scope.READ, Scope.PLAY]),
        "Match": present_match(match, Reader(users[1], may_play=True)),
        "LogEntry": present_entry(match, entry, change, names_for(match, 1)),
        "ScuttleState": scuttle.view(scuttle.start("example"), 0),
        "Error": error_body(422, "illegal_move", "Their queen protects 9H from jacks."),
    }
