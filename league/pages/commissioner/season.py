"""The season's end, and the clubs that come and go."""

from typing import Any

from django import forms

from league.commands import reshaping
from league.commands.awards import choose_winner
from league.commands.jobs import start_closing
from league.pages.commissioner.actions import Action, Done
from league.pages.commissioner.base import OfficePage
from league.pages.commissioner.fields import club_choices, pick
from league.pages.fields import ReasonField
from league.queries.club_changes import club_changes
from league.queries.clubs import clubs
from league.queries.honours import awards
from league.queries.leagues import league_row, sport_of
from league.queries.season_end import season_end
from rules.season.names import LONGEST_NAME
from rules.season.shape.founders import TakesPositions, typed_positions


class Approve(Action):
    button = "Approve, and end the season"

    def run(self) -> Done:
        return Done(then=self.address("office_job", start_closing(self.viewer).id))


class ChooseWinners(Action):
    button = "Save the winners"

    def prepare(self) -> None:
        everyone = sorted(clubs(self.viewer), key=lambda club: club.name)
        for award in awards(self.viewer):
            if award.decided_by == "commissioner":
                eligible = [
                    (it.slug, it.name) for it in everyone if award.division in (None, it.division)
                ]
                self.fields[award.key] = pick(
                    award.name, eligible, blank="Nobody", required=False, show_hidden_initial=True
                )
                self.initial[award.key] = award.leaders[0].club if award.leaders else ""

    def run(self, **winners: str) -> str:
        for award in self.changed_data:
            choose_winner(self.viewer, award, winners[award] or None)
        return "The winners are saved."


class SeasonEnd(OfficePage):
    template = "commissioner/season.html"
    actions = (Approve, ChooseWinners)

    def values(self) -> dict[str, Any]:
        league = league_row(self.viewer)
        return {
            "end": season_end(self.viewer) if league.season else None,
            "divisions": dict(enumerate(league.divisions, start=1)),
            "needs_approval": league.options["approve_season_end"],
        }


class Join(Action):
    button = "Announce the new club"

    name = forms.CharField(label="Name of the new club", max_length=LONGEST_NAME)
    positions = forms.CharField(
        label="Positions of its first squad",
        required=False,
        help_text="If its manager chose them: youngest first, with spaces between.",
    )

    def prepare(self) -> None:
        if not isinstance(sport_of(league_row(self.viewer)), TakesPositions):
            del self.fields["positions"]

    def run(self, name: str, positions: str = "") -> str:
        change = reshaping.announce_arrival(self.viewer, name, typed_positions(positions) or None)
        return f"{change.name} will join next season."


class Leave(Action):
    button = "Announce that it leaves"

    def prepare(self) -> None:
        self.fields["club"] = pick("Club that leaves", club_choices(self.viewer))

    def run(self, club: str) -> str:
        return f"{reshaping.announce_departure(self.viewer, club).name} leaves after this season."


class CancelChange(Action):
    row = forms.CharField()

    def run(self, row: str) -> str:
        change = reshaping.cancel_announcement(self.viewer, row)
        return f"{change.name} is no longer {change.change}."


class Withdraw(Action):
    button, grave = "Withdraw the club", True

    def prepare(self) -> None:
        self.fields["club"] = pick("Club that withdraws", club_choices(self.viewer))
        self.fields["reason"] = ReasonField()
        self.fields["sure"] = forms.BooleanField(label="I understand that this cannot be undone")

    def run(self, club: str, reason: str, sure: bool) -> str:
        return f"{reshaping.withdraw_club(self.viewer, club, reason).name} has withdrawn."


class Clubs(OfficePage):
    template = "commissioner/clubs.html"
    actions = (Join, Leave, CancelChange, Withdraw)

    def values(self) -> dict[str, Any]:
        policy = league_row(self.viewer).options["withdrawal"]
        return {"changes": club_changes(self.viewer), "policy": policy}
