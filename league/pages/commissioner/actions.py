"""The desk's forms. Each calls one command, and a page may have several."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Any, ClassVar, NamedTuple, cast

import msgspec
from django import forms
from django.http import HttpResponseBase, QueryDict
from django.urls import reverse

from league.access.models import Account
from league.access.viewer import Viewer
from league.pages.base import LeaguePage, Page
from league.pages.commissioner.uploading import FilesField
from league.queries.paging import LAST_EVENT
from rules.core.errors import Fault


class Done(NamedTuple):
    message: str = ""
    then: str | None = None
    """Where to go next, if not back to the same page."""
    secret: str | None = None
    """Something to copy, which cannot be shown again."""


class Action(forms.Form):
    """`run` is given the cleaned fields by name, and returns a message or a `Done`."""

    button = ""
    initial: dict[str, Any]
    grave = False
    """Whether it cannot be undone."""
    places: ClassVar[dict[str, str]] = {}
    """The field that a refusal belongs to, by its code."""

    run: Callable[..., Any]

    def __init__(self, page: Page, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, auto_id=f"{self.key()}-%s")
        self.page = page
        self.about: dict[str, Any] = page.request.GET.dict() | page.kwargs
        self.prepare()
        for field in self.fields.values():
            if isinstance(field, FilesField):
                field.owner = self.account

    @classmethod
    def key(cls) -> str:
        """Return what its page's template calls it."""
        return cls.__name__

    def prepare(self) -> None:
        """Add the fields, choices and initial values that depend on the league."""

    def reworded(self, fault: Fault) -> Fault:
        """Return a fault in the words that its field uses."""
        return fault

    @property
    def viewer(self) -> Viewer:
        return cast(LeaguePage, self.page).viewer

    @property
    def account(self) -> Account:
        assert self.page.token, "Only someone who is signed in is admitted."
        return self.page.token.account

    def address(self, name: str, *arguments: object, **query: Any) -> str:
        return reverse(f"pages:{name}", args=[self.viewer.league, *arguments], query=query)


class OnRow(Action):
    """A button beside one item of a list."""

    row = forms.IntegerField(min_value=1, max_value=LAST_EVENT)


class Download(Action):
    """It answers with a file. It is a form because the league's log records that it was taken."""

    run: Callable[[], HttpResponseBase]


class PreviewedAction(Action):
    """`preview` is given what `run` would be, changes nothing, and returns what to show."""

    confirm = ""
    is_repeatable = True
    """Whether its preview stays the same until the league changes."""
    shown: object = None
    preview: Callable[..., object]

    def is_confirmed(self) -> bool:
        """Whether he has seen what it would do now. If not, the preview is ready to show."""
        seen = self.data.get("seen")
        if seen and not self.is_repeatable:
            return True
        self.shown = self.preview(**self.cleaned_data)
        return seen == self.fingerprint()

    def is_outdated(self) -> bool:
        return "seen" in self.data

    def fingerprint(self) -> str:
        return sha256(msgspec.json.encode(self.shown, order="sorted")).hexdigest()

    def carried(self) -> Iterator[tuple[str, str]]:
        """Yield what was previewed, for the form that confirms it to send again."""
        yield "seen", self.fingerprint()
        sent = cast(QueryDict, self.data)
        for name, field in self.fields.items():
            if isinstance(field, FilesField):
                yield f"{name}_held", field.widget.batch
            for key in (name, self.add_initial_prefix(name)):
                yield from ((key, value) for value in sent.getlist(key))
