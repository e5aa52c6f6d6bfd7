"""Every route, called by every kind of caller. A new route fails here until it has a row."""

import pytest
from django.db import transaction
from django.utils import timezone
from oauth2_provider.models import AccessToken, Application

from accounts.models import User
from bots.puzzles.collection import shipped_puzzles
from tests.support.clients import PASSWORD, ok
from tests.support.contract import operations
from tests.support.tournaments import Event

# The player is ada, and `read`, `play` and `account` are her tokens with that scope alone. A match
# is private, but for the spectator, who is a stranger at a public one.
CALLERS = "anonymous stranger spectator rival read play account suspended"

PUBLIC =      "200 200 200 200 200 200 200 401"  # fmt: skip
SIGNING_UP =  "201 201 201 201 201 201 201 401"  # fmt: skip
BAD_LINK =    "400 400 400 400 400 400 400 401"  # fmt: skip
LISTING =     "200 200 200 200 200 200 403 401"  # fmt: skip
WATCHING =    "404 404 200 200 200 200 403 401"  # fmt: skip
READING =     "401 200 200 200 200 200 403 401"  # fmt: skip
PLAYING =     "401 ok  ok  ok  403 ok  403 401"  # fmt: skip
SEATED =      "401 404 403 ok  403 ok  403 401"  # fmt: skip
ON_HER_TURN = "401 404 403 409 403 ok  403 401"  # fmt: skip
ACCOUNT =     "401 ok  ok  ok  403 403 ok  401"  # fmt: skip
HER_OWN =     "401 404 404 404 403 403 ok  401"  # fmt: skip
ORGANISING =  "401 404 403 403 403 ok  403 401"  # fmt: skip
HER_DECK =    "401 404 404 404 200 200 403 401"  # fmt: skip
EDITING =     "401 404 404 404 403 ok  403 401"  # fmt: skip

NEW_USER = {"username": "newcomer", "password": PASSWORD}
DECK = {"definition": {"cards": [{"name": "Coin", "count": 24, "doubloons": 5}]}}
ORDERS = {"orders": {}}
# The keys are those of RFC 8291's example.
SUBSCRIPTION = {
    "endpoint": "https://push.example/1",
    "keys": {
        "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcx"
        "aOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
        "auth": "BTBZMqHH6r4Tts7J_aSIgg",
    },
}
# For each operation: the statuses by caller, the body, and the match if it is not the live one.
ROWS = {
    **dict.fromkeys(
        ["list_rulesets", "get_ruleset", "get_deck", "list_bots", "get_invitation", "get_site"],
        (PUBLIC,),
    ),
    **dict.fromkeys(
        ["get_ruleset_guide", "get_profile", "list_rating_changes", "get_leaderboard"], (PUBLIC,)
    ),
    **dict.fromkeys(["list_open_matches", "list_live_matches"], (LISTING,)),
    **dict.fromkeys(["get_match", "list_moves", "get_past_state", "get_guide"], (WATCHING,)),
    **dict.fromkeys(
        ["list_matches", "get_feed", "list_blocks", "get_vacation", "export_records"], (READING,)
    ),
    **dict.fromkeys(
        ["block_user", "unblock_user", "get_default_orders", "end_vacation"], (PLAYING,)
    ),
    "list_reports": (PLAYING,),
    **dict.fromkeys(["start_vacation", "pair"], (PLAYING, {})),
    **dict.fromkeys(["resign", "get_match_orders", "clear_match_orders"], (SEATED,)),
    **dict.fromkeys(
        ["list_tokens", "list_webhooks", "list_apps", "list_grants", "get_notifications"],
        (ACCOUNT,),
    ),
    **dict.fromkeys(
        ["export_account", "delete_account", "become_bot", "ask_for_verification"], (ACCOUNT,)
    ),
    **dict.fromkeys(
        ["revoke_token", "delete_webhook", "list_deliveries", "delete_app", "revoke_grant"],
        (HER_OWN,),
    ),
    **dict.fromkeys(["get_me", "sign_out"], ("401 ok ok ok ok ok ok 401",)),
    **dict.fromkeys(
        ["search_users", "list_user_matches", "get_versus", "list_results"], (LISTING,)
    ),
    **dict.fromkeys(["get_inbox", "list_following", "get_privacy"], (READING,)),
    **dict.fromkeys(["follow_user", "unfollow_user"], (PLAYING,)),
    **dict.fromkeys(["get_plan", "clear_plan", "get_plan_guide", "get_note"], (SEATED,)),
    **dict.fromkeys(["list_messages", "get_conversation"], (SEATED,)),
    **dict.fromkeys(["send_message", "set_note", "update_conversation"], (SEATED, {"text": "Hi"})),
    **dict.fromkeys(["subscribe_to_push", "unsubscribe_from_push"], (ACCOUNT, SUBSCRIPTION)),
    **dict.fromkeys(["get_push_key", "export_public_records"], (PUBLIC,)),
    **dict.fromkeys(["list_bot_accounts", "get_bot_account"], (LISTING,)),
    "update_bot_profile": (PLAYING, {"description": "Quick"}),
    "decline_challenge": ("401 404 403 200 403 409 403 401", {}, "waiting"),
    "update_privacy": (ACCOUNT, {"shows_online": False}),
    "set_plan": ("401 404 403 200 403 409 403 401", {"version": 0, "lines": []}),
    "sign_up": (SIGNING_UP, NEW_USER),
    "create_guest": (SIGNING_UP, {}),
    "create_token": ("400 201 201 201 403 403 201 401", {}),
    "claim_account": ("401 409 409 409 403 403 409 401", NEW_USER),
    "update_me": (ACCOUNT, {"name": "New"}),
    "change_password": (ACCOUNT, {"current_password": PASSWORD, "password": PASSWORD}),
    "ask_for_password_reset": ("202 202 202 202 202 202 202 401", {"login": "ada"}),
    "reset_password": (BAD_LINK, {"token": "guess", "password": PASSWORD}),
    "verify_email": (BAD_LINK, {"token": "guess"}),
    "undo_email_change": (BAD_LINK, {"token": "guess"}),
    "abort_match": ("401 404 403 404 403 200 403 401", None, "bots"),
    "set_notifications": (ACCOUNT, {"email": []}),
    "create_webhook": (ACCOUNT, {"url": "https://hooks.example"}),
    "update_webhook": (HER_OWN, {"active": False}),
    "create_app_webhook": (HER_OWN, {"url": "https://hooks.example"}),
    "update_app_webhook": (HER_OWN, {"active": False}),
    **dict.fromkeys(["list_app_webhooks", "delete_app_webhook", "list_app_deliveries"], (HER_OWN,)),
    "create_app": (ACCOUNT, {"name": "App", "redirect_uris": ["https://app.example"]}),
    "set_default_orders": (PLAYING, ORDERS),
    "create_match": (PLAYING, {"seats": ["me", "open"]}),
    "join_match": ("401 404 409 200 403 409 403 401", {}, "waiting"),
    "leave_match": (SEATED, None, "waiting"),
    "play_move": (ON_HER_TURN, {"move": "draw"}),
    "get_hint": ("401 404 403 404 403 200 403 401", None, "solo"),
    "get_match_cards": ("404 404 200 404 200 200 403 401", None, "solo"),
    "negotiate_draw": (SEATED, {"action": "offer"}),
    "give_time": (SEATED, {"seconds": 60}),
    "set_match_orders": (SEATED, ORDERS),
    "report_match": (SEATED, {"reason": "Odd"}),
    "ask_for_rematch": (SEATED, None, "ended"),
    "concede_series": (SEATED, None, "series"),
    "list_tournaments": (LISTING,),
    "create_tournament": (PLAYING, {"name": "Cup", "format": "swiss"}),
    **dict.fromkeys(["get_tournament", "list_entrants", "list_tournament_events"], (WATCHING,)),
    **dict.fromkeys(["get_standings", "list_pairings", "get_bracket"], (WATCHING,)),
    **dict.fromkeys(["download_standings", "download_pairings"], (WATCHING,)),
    "join_tournament": ("401 404 200 200 403 200 403 401", {}, "waiting"),
    "leave_tournament": (SEATED,),
    "add_entrant": (ORGANISING, {"entrant": "bot:easy"}, "waiting"),
    **dict.fromkeys(["start_tournament", "remove_entrant"], (ORGANISING, None, "waiting")),
    "cancel_tournament": (ORGANISING,),
    "decide_pairing": (ORGANISING, {"winner_id": None}),
    "add_time_to_pairing": (ORGANISING, {"seconds": 60}),
    **dict.fromkeys(["list_lessons", "get_lesson"], (PUBLIC,)),
    "attempt_lesson": (PUBLIC, {"moves": ["points TD", "draw", "points 8H"]}),
    "get_vocabulary": (PUBLIC,),
    "list_own_decks": (READING,),
    "check_deck": (READING, DECK),
    "create_own_deck": (PLAYING, DECK),
    **dict.fromkeys(["get_own_deck", "get_trial"], (HER_DECK,)),
    "replace_own_deck": (EDITING, DECK),
    **dict.fromkeys(["delete_own_deck", "start_trial"], (EDITING,)),
    **dict.fromkeys(["get_next_puzzle", "get_daily_puzzle", "get_puzzle"], (PUBLIC,)),
    "list_puzzle_themes": (PUBLIC,),
    "attempt_puzzle": (PUBLIC, {"moves": [], "give_up": True}),
    "get_puzzle_progress": (READING,),
    "attempt_move_again": ("401 404 403 404 404 404 403 401", {"moves": []}, "ended"),
    "get_record": (WATCHING, None, "ended"),
    "get_analysis": ("404 404 202 202 202 202 403 401", None, "ended"),
}


@pytest.fixture
def scene(anyone):
    ada, bob, eve, sam = (
        anyone.sign_up(name, email=f"{name}@example.org") for name in ("ada", "bob", "eve", "sam")
    )
    zoe = anyone.sign_up("zoe")
    matches, tournaments = {}, {}
    for visibility in ("private", "public"):
        ended = ada.start(bob, visibility=visibility)
        ok(ada.act(ended, "resign"))
        matches[visibility] = {
            "live": ada.start(bob, visibility=visibility, clock={"per_move": 600}),
            "waiting": ada.create("me", bob.seat, visibility=visibility),
            "solo": ada.create("me", ruleset="scuttle", visibility=visibility),
            "bots": ada.create("bot:easy", "bot:easy", visibility=visibility),
            "ended": ended,
            "series": ada.start(bob, visibility=visibility, best_of=3),
        }
        terms = {"format": "swiss", "visibility": visibility}
        live = Event(ada, [ada, bob], **terms)
        tournaments[visibility] = {
            "live": {"tournament_id": live.created["id"], "pairing_id": live.pairings()[0]["id"]},
            "waiting": {"tournament_id": Event(ada, [bob, zoe], False, **terms).created["id"]},
        }
    app = ok(ada.post("/apps", **ROWS["create_app"][1]), 201)
    her = User.objects.get(username="ada")
    hers = {"user": her, "application": Application.objects.get(user=her)}
    AccessToken.objects.create(**hers, token="x", scope="read", expires=timezone.now())
    of_the_app = ada.post(f"/apps/{app['client_id']}/webhooks", **ROWS["create_app_webhook"][1])
    names = {
        "app_webhook_id": ok(of_the_app, 201)["id"],
        "token_id": ok(ada.post("/tokens"), 201)["id"],
        "webhook_id": ok(ada.post("/webhooks", **ROWS["create_webhook"][1]), 201)["id"],
        "code": ada.create("me", "invite")["invite_code"],
        "client_id": app["client_id"],
        "username": "zoe",
        "other": "ada",
        "ruleset_id": "scuttle",
        "lesson_id": "points",
        "deck_id": "standard",
        "own_deck_id": ok(ada.post("/decks", **DECK), 201)["id"],
        "puzzle_id": shipped_puzzles()[0].id,
        "version": 0,
    }
    ok(ada.post(f"/decks/{names['own_deck_id']}/trial"), 202)
    callers = [anyone, eve, eve, bob, *map(ada.with_scopes, ("read", "play", "account")), sam]
    User.objects.filter(kind="user").update(kind="bot_account")
    User.objects.filter(username="sam").update(is_active=False)
    return dict(zip(CALLERS.split(), callers, strict=True)), matches, tournaments, names


def test_every_route_has_a_row():
    assert set(ROWS) == {operation["operationId"] for _, _, operation in operations()}


@pytest.mark.parametrize("scope", ["read", "play"])
def test_the_schema_says_which_routes_an_app_may_call(scope):
    column = CALLERS.split().index(scope)
    said, rows = {}, {name: row[0].split()[column] != "403" for name, row in ROWS.items()}
    for _, _, operation in operations():
        needs = [each["oauth"] for each in operation["security"] if "oauth" in each]
        said[operation["operationId"]] = [] in needs or [scope] in needs
    # It is open to anyone with a password, though an app's token is no use there.
    assert said == {**rows, "create_token": True}


def test_every_route_answers_every_caller_as_its_row_says(scene):
    callers, matches, tournaments, names = scene
    wrong = []
    for method, path, operation in operations():
        statuses, body, which = (*ROWS[operation["operationId"]], None, None)[:3]
        if path.startswith("/apps/"):
            path = path.replace("{webhook_id}", "{app_webhook_id}")
        for (name, caller), expected in zip(callers.items(), statuses.split(), strict=True):
            visibility = "public" if name == "spectator" else "private"
            match = matches[visibility][which or "live"]
            tournament = tournaments[visibility].get(which or "live", {})
            with transaction.atomic():
                response = caller.request(
                    method,
                    path.format(match_id=match["id"], **tournament, **names),
                    json=body,
                    params={"search": "z"},
                )
                transaction.set_rollback(True)
            if not (
                response.is_success if expected == "ok" else response.status_code == int(expected)
            ):
                wrong.append((operation["operationId"], name, response.status_code))
    assert wrong == []
