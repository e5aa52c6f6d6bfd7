from typing import Any

from django import forms

from games.models import Match, Status

_NEEDED_BY = {"award": ["seat"], "add_time": ["seat", "minutes"]}


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=1000, widget=forms.Textarea({"rows": 2}))


class MatchActionForm(ReasonForm):
    action = forms.ChoiceField()
    seat = forms.TypedChoiceField(coerce=int, required=False, empty_value=None, label="For")
    minutes = forms.IntegerField(min_value=1, max_value=14 * 24 * 60, required=False)
    field_order = ["action", "seat", "minutes", "reason"]

    def __init__(self, match: Match, *arguments: Any) -> None:
        super().__init__(*arguments)
        is_active = match.status == Status.ACTIVE
        offered = [
            ("wake_bot", "Wake the bot", match.bot_due_at),
            ("add_time", "Add time", is_active and match.clock),
            ("award", "Award the match", is_active),
            ("abort", "Abort the match", not match.has_ended),
            ("annul", "Annul the result", match.status == Status.FINISHED and not match.annulled),
        ]
        self.actions = [(name, label) for name, label, applies in offered if applies]
        seats = [(seat.number, f"Seat {seat.number}: {seat.user}") for seat in match.seat_list]
        fields: Any = self.fields
        fields["action"].choices = [("", "Choose"), *self.actions]
        fields["seat"].choices = [("", "Choose"), *seats]

    def clean(self) -> dict[str, Any]:
        given = {name: value for name, value in self.cleaned_data.items() if value is not None}
        for name in _NEEDED_BY.get(given.get("action", ""), []):
            if name not in given and name not in self.errors:
                self.add_error(name, f"This action needs the {name}.")
        return given
