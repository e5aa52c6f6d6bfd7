"""The forms by which staff act. Each error is a sentence that stands alone."""

import secrets
from typing import Any

from django import forms

from cuttle_api.review.wording import seat_labels
from games.models import Match, Seat, Status
from games.rules.values import RulesError

CORRUPTION_ERRORS = (LookupError, TypeError, ValueError, AttributeError, RulesError)
"""What reading a damaged match can raise."""
MAX_MINUTES = 14 * 24 * 60

_NEEDED_BY = {"award": ["seat"], "add_time": ["seat", "minutes"]}
_BAD_MINUTES = f"Give a whole number of minutes, from 1 to {MAX_MINUTES:,}."


class _ReasonField(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        # A browser counts a line break as one character, and sends two.
        return super().to_python(value and value.replace("\r\n", "\n"))


class ReasonForm(forms.Form):
    reason = _ReasonField(
        max_length=1000,
        widget=forms.Textarea({"rows": 2}),
        error_messages={
            "required": "Give a reason.",
            "max_length": "Give a reason of 1,000 characters at most.",
        },
    )
    # Read by `receipts`. Firefox would put the old value back in a page that is reloaded.
    nonce = forms.CharField(
        required=False, initial=secrets.token_hex, widget=forms.HiddenInput({"autocomplete": "off"})
    )

    def clean(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name != "nonce"}


class PlayerForm(ReasonForm):
    """One for all the acts on a player's page. Each act reads only its own boxes."""

    name = forms.BooleanField(required=False)
    username = forms.BooleanField(required=False)
    description = forms.BooleanField(required=False)
    is_sure = forms.BooleanField(required=False)


class _SeatSelect(forms.Select):
    """Tells acts.js which acts each seat is for."""

    seats_for: dict[str, list[Seat]]

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        if value != "":
            option["attrs"]["data-for"] = " ".join(
                action
                for action, seats in self.seats_for.items()
                if any(seat.number == value for seat in seats)
            )
        return option


class MatchActionForm(ReasonForm):
    action = forms.ChoiceField(
        error_messages={
            "required": "Choose an action.",
            "invalid_choice": "That can't be done to this match as it now stands.",
        }
    )
    seat = forms.TypedChoiceField(
        coerce=int,
        label="For",
        widget=_SeatSelect,
        error_messages={
            "required": "Choose the player whom it is for.",
            "invalid_choice": "That can't be done for that seat. Choose another player.",
        },
    )
    minutes = forms.IntegerField(
        min_value=1,
        max_value=MAX_MINUTES,
        error_messages=dict.fromkeys(
            ["required", "invalid", "min_value", "max_value"], _BAD_MINUTES
        ),
    )
    field_order = ["action", "seat", "minutes", "reason"]

    def __init__(self, match: Match, *arguments: Any) -> None:
        super().__init__(*arguments)
        playing = _seats_in_play(match)
        timed = [seat for seat in playing if match.clock and not seat.has_builtin_bot]
        seats_for = {"award": playing, "add_time": timed}
        offered = [
            ("wake_bot", "Wake the bot", match.bot_due_at),
            ("add_time", "Add time", timed),
            ("award", "Award the match", playing),
            ("abort", "Abort the match", not match.has_ended),
            ("annul", "Annul the result", match.status == Status.FINISHED and not match.annulled),
        ]
        self.actions = [(name, label) for name, label, applies in offered if applies]
        chosen = self.data.get("action", "")
        labels = seat_labels(match)
        seats = [(seat.number, labels[seat.number]) for seat in seats_for.get(chosen, playing)]
        fields: Any = self.fields
        fields["action"].choices = [("", "Choose"), *self.actions]
        fields["seat"].choices = [("", "Choose"), *seats]
        fields["seat"].widget.seats_for = seats_for

        considered = [name for name, _ in self.actions if name == chosen or not self.is_bound]
        for name in ("seat", "minutes"):
            needing = [action for action in considered if name in _NEEDED_BY.get(action, [])]
            fields[name].widget.attrs["data-for"] = " ".join(needing)
            if not needing:
                del fields[name]


def _seats_in_play(match: Match) -> list[Seat]:
    if match.status != Status.ACTIVE:
        return []
    try:
        return [match.seat_list[each] for each in match.rules.still_playing(match.standing.state)]
    except CORRUPTION_ERRORS:
        return []
