"""What is typed in a dispute."""

from collections.abc import Mapping
from typing import Any

from django import forms

from league.pages.fields import ReasonField
from rules.season.disputes import LONGEST_COMMENT


class OpeningForm(forms.Form):
    reason = ReasonField("What is wrong?")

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
    reason = ReasonField("Your reason")
    ruling = forms.CharField(required=False, empty_value=None, widget=forms.HiddenInput)
