"""Fields that forms in several parts of the site have."""

from typing import Any

from django import forms

from league.notices.guard import LONGEST_URL
from league.notices.services import SERVICES
from rules.season.reasons import LONGEST_REASON


class ReasonField(forms.CharField):
    """It has room to be typed in, and is kept as one line."""

    def __init__(self, label: str = "Reason", *, required: bool = True) -> None:
        super().__init__(
            label=label,
            required=required,
            max_length=LONGEST_REASON,
            widget=forms.Textarea({"rows": 2}),
            help_text="Everyone who can read the league will see this, for good.",
        )

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


def service_field() -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(name, name.capitalize()) for name in SERVICES])


def webhook_field(help_text: str) -> forms.CharField:
    return forms.CharField(label="Webhook address", max_length=LONGEST_URL, help_text=help_text)
