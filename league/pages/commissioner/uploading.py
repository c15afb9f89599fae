"""A file field that remembers its files when the form is shown again."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone

from league import uploads
from league.access.models import Account
from league.api.fields import upload_of
from league.importers.upload import Upload
from rules.core.errors import Refused
from rules.core.limits import MOST_FILES


class Sent(NamedTuple):
    files: "list[UploadedFile[bytes]]"
    batch: str
    """The key of those that were sent before."""


class FilePicker(forms.FileInput):
    allow_multiple_selected = True
    template_name = "commissioner/parts/file_picker.html"

    batch = ""
    names: tuple[str, ...] = ()

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Sent:
        kept = "" if data.get(f"{name}_dropped") else data.get(f"{name}_held", "")
        return Sent(super().value_from_datadict(data, files, name) or [], kept)

    def use_required_attribute(self, initial: Any) -> bool:
        return not self.batch

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"batch": self.batch, "names": self.names}


class FilesField(forms.Field):
    """It cleans to a list of `Upload`s, which it holds for the form's `owner`."""

    widget: FilePicker
    owner: Account

    def __init__(self, *, most: int = MOST_FILES, **options: Any) -> None:
        self.most = most
        super().__init__(widget=FilePicker({"multiple": most > 1}), **options)

    def to_python(self, value: Any) -> list[Upload]:
        files, batch = value
        if len(files) > self.most:
            raise forms.ValidationError(f"Choose no more than {self.most}.")
        if files:
            try:
                found = [upload_of(file) for file in files]
            except Refused as refusal:
                raise forms.ValidationError(refusal.message) from refusal
            batch = uploads.hold(self.owner, found, now=timezone.now())
        elif not (found := uploads.held(self.owner, batch, now=timezone.now())) and batch:
            raise forms.ValidationError("The file is no longer kept. Choose it again.")
        self.widget.batch, self.widget.names = batch, tuple(each.name for each in found)
        return found
