"""What is typed in a dispute."""

from collections.abc import Mapping
from typing import Any

from django import forms

from rules.season.disputes import LONGEST_COMMENT
from rules.season.reasons import LONGEST_REASON


class _Reason(forms.CharField):
    """It has room to be typed in, and is kept as one line."""

    def __init__(self, label: str) -> None:
        super().__init__(
            label=label,
            max_length=LONGEST_REASON,
            widget=forms.Textarea({"rows": 3}),
            help_text="Everyone who can read the league will see this, for good.",
        )

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class OpeningForm(forms.Form):
    reason = _Reason("What is wrong?")

    def __init__(self, *sent: Any, clubs: Mapping[str, str], **arguments: Any) -> None:
        """With no `clubs` to choose from, it is for the reader's own."""
        super().__init__(*sent, **arguments)
        if clubs:
            self.fields["club"] = forms.ChoiceField(label="On behalf of", choices=clubs)
            self.order_fields(["club"])


class CommentForm(forms.Form):
    text = forms.CharField(
        label="Your comment",
        max_length=LONGEST_COMMENT,
        widget=forms.Textarea({"rows": 3}),
        help_text="The clubs concerned, auditors and commissioners can read it.",
    )


class DecisionForm(forms.Form):
    decision = forms.ChoiceField(
        label="Your decision",
        choices={"rejected": "Reject it", "upheld": "Uphold it"},
        widget=forms.RadioSelect,
    )
    reason = _Reason("Your reason")
    ruling = forms.CharField(required=False, empty_value=None, widget=forms.HiddenInput)
