"""The three ways to found a league, each with a preview."""

from pathlib import Path
from typing import Any

from django import forms
from django.urls import reverse
from msgspec.structs import replace

from games.rulebooks import installed
from league import uploads
from league.commands import proposals
from league.commands.founding import default_slug
from league.commands.proposals import Founding, Prospect
from league.hosting import LONGEST_SLUG, slug_for
from league.importers.league_file import LeagueFile, league_from, read_league_file
from league.importers.presets import preset
from league.importers.results import read_results
from league.importers.upload import Upload
from league.pages.commissioner.actions import Done, PreviewedAction
from league.pages.commissioner.fields import date_order_field, pick, tick, zone_choices
from league.pages.commissioner.uploading import FilesField
from league.workbook.founding import stated_name
from league.workbook.reading import read_book
from rules.core.errors import Fault, Refused
from rules.core.events import Json
from rules.season.names import LONGEST_NAME

_LONGEST_LIST = 10_000


class FoundingForm(PreviewedAction):
    button, confirm = "Preview the league", "Found this league"
    is_repeatable = False
    places = {"slug_taken": "slug", "bad_slug": "slug", "no_slug": "slug"}

    league = forms.CharField(label="Name of the league", max_length=LONGEST_NAME)
    slug = forms.CharField(
        label="Short name",
        max_length=LONGEST_SLUG,
        required=False,
        help_text="It goes in the league's web address. If you leave it out, one is made for you.",
    )

    def founding(self, **typed: Any) -> tuple[str, Founding]:
        """Return the league's slug, and what founds it."""
        raise NotImplementedError

    def clean_slug(self) -> str:
        return slug_for(self.cleaned_data["slug"]) or str(self.cleaned_data["slug"])

    def preview(self, **typed: Any) -> Prospect:
        return proposals.propose(self.page.token, *self.founding(**typed), dry_run=True)

    def run(self, **typed: Any) -> Done:
        league = proposals.propose(self.page.token, *self.founding(**typed), dry_run=False).league
        uploads.release(self.account)
        desk = reverse("pages:office", args=[league.slug])
        return Done(f"{league.name} is founded, and you are its commissioner.", then=desk)


def _public_field() -> forms.BooleanField:
    return tick("Let anyone read it", "Otherwise only the people you invite can.")


class FromPreset(FoundingForm):
    time_zone = forms.ChoiceField(choices=zone_choices, help_text="Deadlines are set in it.")
    public = _public_field()
    clubs = forms.CharField(
        widget=forms.Textarea({"rows": 14}),
        max_length=_LONGEST_LIST,
        help_text="One on each line. To have divisions, put each one's name and a colon on a line "
        "above its clubs, the top division first.",
    )

    def prepare(self) -> None:
        self.plan = plan = read_league_file(preset(self.about["preset"]))
        lists = [
            "\n".join([f"{it.name}:"] * (len(plan.divisions) > 1) + list(it.clubs))
            for it in plan.divisions
        ]
        self.initial |= {
            "time_zone": plan.time_zone,
            "public": plan.public,
            "clubs": "\n\n".join(lists),
        }

    def founding(self, **typed: Any) -> tuple[str, Founding]:
        settings = _settings(typed) | {"sport": self.plan.sport}
        try:
            plan = league_from(settings | {"divisions": _divisions(typed["clubs"])})
        except Refused as refusal:
            raise Refused(refusal.code, refusal.message, map(_placed, refusal.faults)) from refusal
        return default_slug(plan), proposals.from_files(replace(plan, options=self.plan.options))


def _settings(typed: Json) -> Json:
    settings = {key: typed[key] for key in ("slug", "sport", "time_zone") if typed.get(key)}
    named = {"name": typed["league"]} if typed["league"] else {}
    return settings | named | {"public": typed["public"]}


def _divisions(text: str) -> list[Json]:
    divisions: list[Json] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.endswith(":"):
            divisions.append({"name": line.removesuffix(":"), "clubs": []})
        elif divisions:
            divisions[-1]["clubs"].append(line)
        else:
            divisions.append({"clubs": [line]})
    return divisions


def _placed(fault: Fault) -> Fault:
    """Move a fault from its place in a league file to its field in the form."""
    if fault.place.startswith("division"):
        return Fault("clubs", str(fault).replace(", clubs, item ", ", club ").replace("d", "D", 1))
    return Fault("league", fault.message) if fault.place == "name" else fault


class FromFiles(FoundingForm):
    league_file = FilesField(
        most=1, required=False, help_text="Its name, clubs and options, as a .toml file."
    )
    squads = FilesField(
        label="Squads or statistics",
        required=False,
        help_text="CSV or XLSX, a row for each player. Without them the dice make the players.",
    )
    results = FilesField(
        most=1, required=False, help_text="CSV or XLSX, a row for each game, or openfootball JSON."
    )
    date_order = date_order_field()
    public = _public_field()

    def prepare(self) -> None:
        blank, sports = "As the league file says", [(it, it.capitalize()) for it in installed()]
        self.fields["league"].required = False
        self.fields["sport"] = pick("Sport", sports, blank=blank, required=False)
        self.fields["time_zone"] = pick("Time zone", zone_choices(), blank=blank, required=False)
        first = ["league_file", "squads", "results", "date_order", "league", "slug"]
        self.order_fields([*first, "sport", "time_zone"])

    def founding(self, **typed: Any) -> tuple[str, Founding]:
        files: list[Upload] = typed["league_file"]
        if not (files or typed["squads"] or typed["results"]):
            raise Refused("no_file", "Choose at least one file.")
        plan = _amended(read_league_file(files[0]), typed) if files else _typed_plan(typed)
        order = typed["date_order"] or None
        results = next((read_results(it, date_order=order) for it in typed["results"]), None)
        return default_slug(plan), proposals.from_files(plan, typed["squads"], results)


def _typed_plan(typed: Json) -> LeagueFile:
    if lacking := [name for name in ("league", "sport", "time_zone") if not typed[name]]:
        faults = [Fault(name, "With no league file, this is needed.") for name in lacking]
        raise Refused("bad_fields", "Some fields are empty.", faults)
    return league_from(_settings(typed))


def _amended(plan: LeagueFile, typed: Json) -> LeagueFile:
    """What is typed takes the place of what the file says."""
    stated = {"name": plan.name, "sport": plan.sport, "time_zone": plan.time_zone}
    new = league_from(stated | _settings(typed))
    return replace(
        plan,
        name=new.name,
        slug=new.slug or (None if typed["league"] else plan.slug),
        sport=new.sport,
        time_zone=new.time_zone,
        public=new.public or plan.public,
    )


class FromWorkbook(FoundingForm):
    workbook = FilesField(label="Workbook", help_text="The XLSX file, or its sheets as CSV files.")
    rehearse = tick(
        "Only rehearse", "A trial league that sends no notices. Play it, then delete it."
    )

    def prepare(self) -> None:
        self.fields["league"].required = False
        self.fields["league"].help_text = "If you leave it out, the workbook's."
        self.order_fields(["workbook"])

    def founding(self, **typed: Any) -> tuple[str, Founding]:
        book, name, slug = read_book(typed["workbook"]), typed["league"] or None, typed["slug"]
        if not slug:
            stated = name or stated_name(book) or Path(typed["workbook"][0].name).stem
            slug = slug_for(stated) or "league"
            # A rehearsal leaves the short name free for the real move.
            slug = slug_for(f"trial {slug}") if typed["rehearse"] else slug
        return slug, proposals.from_workbook(book, name=name, rehearse=typed["rehearse"])
