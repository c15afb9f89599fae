"""Founding a league."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase

from games.rulebooks import installed
from league.access.admission import check_may_found
from league.api.views.moving import workbook_download
from league.commands.moving import blank_workbook, has_workbook
from league.importers.league_file import read_league_file
from league.importers.presets import preset, presets
from league.pages.base import Page
from league.pages.commissioner.base import ActionPage
from league.pages.commissioner.founding_forms import FromFiles, FromPreset, FromWorkbook


class FoundersPage(ActionPage):
    def admit(self) -> None:
        check_may_found(self.token)


class Ways(FoundersPage):
    template = "commissioner/found/ways.html"

    def values(self) -> dict[str, Any]:
        plans = {name: read_league_file(preset(name)) for name in presets()}
        offered = [
            {"preset": name, "plan": plan, "clubs": sum(len(it.clubs) for it in plan.divisions)}
            for name, plan in sorted(plans.items(), key=lambda pair: pair[1].sport)
        ]
        return {"presets": offered}


class WithPreset(FoundersPage):
    template = "commissioner/found/preset.html"
    actions = (FromPreset,)


class WithFiles(FoundersPage):
    template = "commissioner/found/files.html"
    actions = (FromFiles,)


class WithWorkbook(FoundersPage):
    template = "commissioner/found/workbook.html"
    actions = (FromWorkbook,)

    def values(self) -> dict[str, Any]:
        return {"sports": [sport for sport in installed() if has_workbook(sport)]}


class BlankWorkbook(Page):
    http_method_names = ["get", "head"]

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        return workbook_download(blank_workbook(kwargs["sport"]), kwargs["sport"])
