"""Opening the books and taking the archive, which an auditor may do without the office."""

from django.http import HttpResponseBase

from league.api.views.archives import archive_download
from league.commands import members
from league.commands.archives import export_league
from league.pages.base import LeaguePage
from league.pages.commissioner.actions import Action, Download
from league.pages.commissioner.base import ActionPage
from league.pages.commissioner.fields import tick


class SetBooks(Action):
    opened = tick("Open")

    def run(self, opened: bool) -> str:
        members.set_books(self.viewer, self.viewer.own_number(), opened=opened)
        return f"The books are {'open' if opened else 'closed'} to you."


class TakeArchive(Download):
    button = "Download the archive"

    def run(self) -> HttpResponseBase:
        return archive_download(export_league(self.viewer), zipped=True)


class Books(ActionPage, LeaguePage):
    template = "commissioner/books.html"
    section = "desk"
    actions = (SetBooks, TakeArchive)

    def admit(self) -> None:
        self.viewer.as_bookkeeper(self.viewer.own_number())
