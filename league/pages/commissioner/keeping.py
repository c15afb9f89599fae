"""Who may read the league, taking it away, bringing files into it, and deleting it."""

from typing import Any

from django import forms
from django.http import HttpResponseBase
from django.urls import reverse

from league import uploads
from league.api.views.moving import workbook_download
from league.commands import importing
from league.commands.deleting import delete_league
from league.commands.desk import rehearsal
from league.commands.members import set_visibility
from league.commands.moving import export_workbook, has_workbook
from league.importers.results import read_results
from league.importers.upload import Upload
from league.pages.commissioner.actions import Action, Done, Download, PreviewedAction
from league.pages.commissioner.base import OfficePage
from league.pages.commissioner.books import TakeArchive
from league.pages.commissioner.fields import date_order_field, tick
from league.pages.commissioner.uploading import FilesField
from league.queries.accounts import profile
from league.queries.leagues import league_row
from rules.core.errors import Refused
from rules.core.words import count

_MOST_NOTES = 3
"""The message travels in a cookie, and the preview has shown them all."""


class SetVisibility(Action):
    public = tick("Public")

    def run(self, public: bool) -> str:
        set_visibility(self.viewer, public=public)
        return "Anyone can now read the league." if public else "The league is now private."


class TakeWorkbook(Download):
    button = "Download the workbook"

    def run(self) -> HttpResponseBase:
        return workbook_download(export_workbook(self.viewer).content, self.viewer.league)


class DeleteLeague(Action):
    button, grave = "Delete the league", True

    def prepare(self) -> None:
        if league_row(self.viewer).rehearsal:
            self.button = "Delete the rehearsal"
        else:
            label = f"Type “{self.viewer.league}” to confirm"
            self.fields["confirm"] = forms.CharField(label=label)

    def run(self, confirm: str = "") -> Done:
        name = league_row(self.viewer).name
        delete_league(self.viewer, confirm)
        return Done(f"{name} is deleted.", then=reverse("pages:home"))


class Keeping(OfficePage):
    template = "commissioner/keeping.html"
    actions = (SetVisibility, TakeWorkbook, TakeArchive, DeleteLeague)

    def values(self) -> dict[str, Any]:
        return {
            "has_workbook": has_workbook(self.league.sport),
            "may_found": self.token and profile(self.token, now=self.now).may_found,
        }


class ImportFiles(PreviewedAction):
    button, confirm = "Preview", "Import"
    is_repeatable = False

    squads = FilesField(label="Squads or statistics", required=False, help_text="CSV or XLSX.")
    results = FilesField(
        label="Results", most=1, required=False, help_text="CSV, XLSX or openfootball JSON."
    )
    date_order = date_order_field()

    def preview(self, **files: Any) -> list[str]:
        with rehearsal(dry_run=True):
            return self._enter(**files)

    def run(self, **files: Any) -> str:
        notes = self._enter(**files)
        uploads.release(self.account)
        return f"Imported. {' '.join(notes[:_MOST_NOTES])}"

    def _enter(self, squads: list[Upload], results: list[Upload], date_order: Any) -> list[str]:
        if not (squads or results):
            raise Refused("no_file", "Choose a file to import.")
        new, notes = importing.NewLeague(), list[str]()
        if squads:
            signed = importing.import_players(self.viewer, squads, new)
            notes += [f"{count(signed.players, 'player')} in all.", *signed.notes]
        for upload in results:
            file = read_results(upload, date_order=date_order or None)
            entered = importing.import_results(self.viewer, file, new)
            notes += [f"{count(entered.games, 'new result')} in all.", *entered.notes]
        return notes


class Importing(OfficePage):
    template = "commissioner/import.html"
    tab = "office_keeping"
    actions = (ImportFiles,)
