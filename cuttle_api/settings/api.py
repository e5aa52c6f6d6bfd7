"""The API's limits, parsers and schema."""

from cuttle_api.settings.environment import choice_setting

MAX_BODY_BYTES = 64 * 1024
BODY_SECONDS = 10
SIGN_IN_SECONDS = 10
SOCKET_HEARTBEAT_SECONDS = 3
MAX_CONNECTIONS_EACH = 100
# For reads, and as many for writes.
WEB_THREADS = 3
# The requests that may wait for a thread: in a lasting overload, and in a burst.
WEB_QUEUE = (64, 1024)
PASSWORD_QUEUE = (16, 64)
RATE_LIMITS_ON = choice_setting("CUTTLE_RATE_LIMITS", "on", "on", "off") == "on"
DEFAULT_RATE_LIMITS = {
    "read": "12000/minute",
    "write": "2400/minute",
    "past_state": "6000/minute",
    "page": "1200/minute",
    "sign_up": "20/hour",
    "guest": "60/hour",
    "sign_in": "20/minute",
    "sign_in_as": "100/hour",
    "account": "30/minute",
    "mail": "5/hour",
    "export": "10/hour",
    "records": "30/hour",
    "hint": "30/minute",
    "retry": "10/minute",
    "attempt": "120/minute",
    "analysis": "30/hour",
    "trial": "30/hour",
    "report": "20/day",
    "oauth": "120/minute",
    "device_code": "20/minute",
    "user_code": "200/hour",
    "user_code_as": "30/hour",
    "invitation": "30/minute",
    "message": "20/minute",
    "search": "120/minute",
    "plan": "60/minute",
    "check_deck": "120/minute",
    "save_deck": "60/minute",
    "new_tournament": "30/hour",
    "tournament_invite": "500/day",
    "new_match": "60/minute",
    "move": "1200/minute",
}
RATE_LIMITS = dict(DEFAULT_RATE_LIMITS)

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["cuttle_api.core.parsers.StrictJsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "cuttle_api.core.parsers.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "cuttle_api.contract.openapi.Operations",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "UNAUTHENTICATED_USER": None,
}
DRF_STANDARDIZED_ERRORS = {
    "EXCEPTION_HANDLER_CLASS": "cuttle_api.server.error_handlers.ErrorHandler"
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Cuttle API",
    "DESCRIPTION": "Cuttle and Scuttle! over REST. Get a token from `POST /guests`. "
    "The sockets are described at /api/v1/asyncapi.\n\n"
    "To bring a bot:\n"
    "1. `POST /accounts` gives a token. Send it as `Authorization: Bearer TOKEN`.\n"
    "2. `POST /me/bot` marks the account as a bot, for good, and lists it at /bots.\n"
    "3. `GET /matches?status=waiting` has its challenges. `POST /matches/{id}/join` accepts one.\n"
    "4. `GET /matches?my_turn=true` has its turns. Send one `move` from `legal_moves`, "
    "with the match's `version`, to `POST /matches/{id}/moves`.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "cuttle_api.contract.openapi.inline_nullable",
        "cuttle_api.contract.openapi.add_event_shapes",
        "cuttle_api.contract.openapi.add_notices_without_a_match",
        "cuttle_api.contract.openapi.add_oauth_scheme",
        "cuttle_api.contract.examples.add_examples",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "ENUM_NAME_OVERRIDES": {
        "CuttleGame": ["cuttle"],
        "ScuttleGame": ["scuttle"],
        "RulesetEnum": "games.rules.catalogue.RULESET_IDS",
        "DeclineReason": "games.models.match.DECLINE_REASON_IDS",
        "SentKind": "games.models.notice.SENT_KINDS",
    },
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}
