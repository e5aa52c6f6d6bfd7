"""The audit trail in words. An entry can't be edited, so each is worded as it is shown."""

import re

from django.urls import reverse
from django.utils.html import format_html

from cuttle_api.review.groups import right_name
from cuttle_api.review.models import AuditEntry
from cuttle_api.review.wording import player_name, seat_name
from games.models import Report

ACTIONS = {
    "look": "Looked at a live hand",
    "abort": "Aborted the match",
    "award": "Awarded the match",
    "annul": "Annulled the result",
    "annul_wins": "Annulled a player's wins",
    "add_time": "Added time",
    "wake_bot": "Woke the bot",
    "cancel": "Cancelled the tournament",
    "suspend": "Suspended",
    "reinstate": "Reinstated",
    "mute": "Muted",
    "unmute": "Unmuted",
    "remove_message": "Removed a message",
    "remove_name": "Removed a name",
    "remove_title": "Removed a title",
    "report": "Worked on a report",
    "grant": "Changed rights",
    "add_group": "Added a group",
    "change_group": "Changed a group",
    "delete_group": "Deleted a group",
}
# Earlier releases stored a change of rights as "NAME: " and a dict, cut at 500 characters.
_FIELDS = {"groups": "Groups", "user_permissions": "Own rights", "permissions": "Rights"}
_STORED_DICT = re.compile(r"(.*?): \{(?='(?:is_staff|name|groups|(?:user_)?permissions)': )(.*)")
_STORED_FIELD = re.compile(r"(?:^|, )'(is_staff|name|groups|(?:user_)?permissions)': ")
_STORED_STRING = re.compile(r"""(['"])((?:\\.|(?!\1)[^\\])*)\1""")


def actor_of(entry: AuditEntry) -> str:
    return player_name(entry.actor) if entry.actor else "The command line"


def action_of(entry: AuditEntry) -> str:
    return ACTIONS.get(entry.action, entry.action.replace("_", " ").capitalize())


def details_of(entry: AuditEntry) -> str:
    details = entry.details
    if entry.action == "report":
        words = dict(Report.Status.choices + Report.Outcome.choices)
        return ", ".join(words.get(each, each) for each in details.split()).capitalize()
    if entry.action == "grant" and (stored := _STORED_DICT.fullmatch(details)):
        rights = _stored_rights(stored[2])
        return rights if entry.player_id else f"The group “{stored[1]}”. {rights}"
    if entry.action in ("award", "add_time") and entry.match:
        names = {f"seat {seat.number}": seat_name(seat) for seat in entry.match.seat_list}
        return re.sub(r"seat \d+$", lambda seat: names.get(seat[0], seat[0]), details)
    if entry.tournament:
        page = reverse("admin:games_tournament_change", args=[entry.tournament_id])
        return format_html('<a href="{}"><bdi>{}</bdi></a>', page, entry.tournament.name)
    return details


def _stored_rights(text: str) -> str:
    _, *parts = _STORED_FIELD.split(text)
    sentences = []
    for field, value in zip(parts[::2], parts[1::2], strict=True):
        names = [re.sub(r"\\(.)", r"\1", each) for _, each in _STORED_STRING.findall(value)]
        if field == "is_staff":
            sentences.append("Made staff." if value.startswith("True") else "No longer staff.")
        elif field == "name":
            sentences += [f"Named “{name}”." for name in names]
        elif names or value.startswith("[]"):
            worded = names if field == "groups" else [right_name(name) for name in names]
            sentences.append(f"{_FIELDS[field]} set to: {'; '.join(worded) or 'nothing'}.")
    if not text.endswith("}"):
        sentences.append("The rest was not recorded.")
    return " ".join(sentences)
