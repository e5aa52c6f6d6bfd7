"""The sockets, described with the OpenAPI schema's own components."""

import json
import re
from typing import Any

from django.http import HttpRequest, JsonResponse

from cuttle_api.contract.openapi import openapi_schema

_CLOSING = (
    "Close codes: 4400, a bad `after`; 4401, not signed in; 4404, no such socket, or no such match "
    "for you; 4429, too many sockets; 1009, a message over 64 KB; 1011 to 1013, reconnect."
)


def as_json_schema(node: Any) -> Any:
    """OpenAPI 3.0 has words of its own for null, for examples and for unions."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    own_words = ("nullable", "example", "discriminator")
    converted = {key: as_json_schema(value) for key, value in node.items() if key not in own_words}
    return {"anyOf": [converted, {"type": "null"}]} if node.get("nullable") else converted


def _to(place: str) -> dict[str, str]:
    return {"$ref": f"#/{place}"}


def _object(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "required": list(properties), "properties": properties}


def _components_for(*names: str) -> dict[str, Any]:
    every, found, wanted = openapi_schema()["components"]["schemas"], {}, list(names)
    while wanted:
        if (name := wanted.pop()) not in found:
            found[name] = as_json_schema(every[name])
            wanted += re.findall(r"#/components/schemas/(\w+)", json.dumps(found[name]))
    return dict(sorted(found.items()))


def asyncapi_schema() -> dict[str, Any]:
    messages = {
        name: _to(f"components/messages/{name}")
        for name in ("match", "message", "heartbeat", "auth")
    }
    extras = {
        "with": {
            "type": "string",
            "description": "More types: heartbeat, messages, and on /me, tournaments.",
        }
    }
    after = {"type": "integer", "description": "Begin with the log entries past this version."}
    background = {"type": "boolean", "description": "Nobody is looking, so Web Push goes on."}
    of_a_match = {"after": after, "background": background, **extras}
    only_heartbeats = {"with": {"type": "string", "description": "One more type: heartbeat."}}
    channels: dict[str, dict[str, Any]] = {
        "match": {
            "address": "/ws/v1/matches/{match_id}",
            "description": "One match, on connecting and at each revision.",
            "parameters": {"match_id": {"description": "The match's `id`."}},
            "bindings": {"ws": {"query": {"type": "object", "properties": of_a_match}}},
            "messages": messages,
        },
        "me": {
            "address": "/ws/v1/me",
            "description": "All of a user's matches and challenges, beginning with each live one.",
            "bindings": {"ws": {"query": {"type": "object", "properties": extras}}},
            "messages": {**messages, "tournament": _to("components/messages/tournament")},
        },
        "inbox": {
            "address": "/ws/v1/me/inbox",
            "description": "What waits for a user, on connecting and at each change.",
            "bindings": {"ws": {"query": {"type": "object", "properties": only_heartbeats}}},
            "messages": {
                name: _to(f"components/messages/{name}") for name in ("inbox", "heartbeat", "auth")
            },
        },
    }
    entries = {"type": "array", "items": _to("components/schemas/LogEntry")}
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Cuttle API sockets", "version": "1", "description": _CLOSING},
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": {
            f"{verb}_{channel}": {
                "action": action,
                "channel": _to(f"channels/{channel}"),
                "messages": [_to(f"channels/{channel}/messages/{message}")],
            }
            for channel in channels
            for verb, action, message in [
                ("push", "send", "match"),
                ("relay_to", "send", "message"),
                ("keep_alive", "send", "heartbeat"),
                ("sign_in_to", "receive", "auth"),
                ("announce_to", "send", "tournament"),
                ("push", "send", "inbox"),
            ]
            if message in channels[channel]["messages"]
        },
        "components": {
            "messages": {
                "match": {
                    "summary": "Your view of the match, and the entries since the last message.",
                    "payload": _object(
                        type={"const": "match"},
                        match=_to("components/schemas/Match"),
                        moves=entries,
                    ),
                },
                "message": {
                    "summary": "What a player wrote since the socket opened, with ?with=messages.",
                    "payload": _object(
                        type={"const": "message"},
                        match_id={"type": "string", "format": "uuid"},
                        message=_to("components/schemas/Message"),
                    ),
                },
                "tournament": {
                    "summary": "A tournament of yours has changed, with ?with=tournaments.",
                    "payload": _object(
                        type={"const": "tournament"},
                        tournament=_object(
                            id={"type": "string", "format": "uuid"},
                            **{name: {"type": "string"} for name in ("name", "status")},
                            **{name: {"type": "integer"} for name in ("round", "revision")},
                        ),
                    ),
                },
                "inbox": {
                    "summary": "Your inbox, and which of your matches and tournaments changed.",
                    "payload": _object(
                        type={"const": "inbox"},
                        inbox=_to("components/schemas/Inbox"),
                        changed={
                            "type": "object",
                            "description": "By id, a revision that the inbox is no older than.",
                            "additionalProperties": {"type": "integer"},
                        },
                    ),
                },
                "heartbeat": {
                    "summary": "Every 3 s, or 9 s for an inbox, with ?with=heartbeat.",
                    "payload": _object(type={"const": "heartbeat"}),
                },
                "auth": {
                    "summary": "The first message, in place of an Authorization header.",
                    "payload": _object(type={"const": "auth"}, token={"type": "string"}),
                },
            },
            "schemas": _components_for("Match", "LogEntry", "Message", "Inbox"),
        },
    }


def asyncapi_view(request: HttpRequest) -> JsonResponse:
    return JsonResponse(asyncapi_schema())
