"""Deadlines: the schedule, this turn's deadline, pauses and the beacon."""

from typing import Any

from django import forms

from league.commands import timetable as commands
from league.deadlines.schedule import DAYS, read_schedule
from league.pages.commissioner.actions import Action
from league.pages.commissioner.base import OfficePage
from league.pages.commissioner.fields import moment_field, tick, zone_choices
from league.pages.fields import ReasonField
from league.queries.timetable import timetable


class SetSchedule(Action):
    button = "Save the schedule"

    days = forms.TypedMultipleChoiceField(
        label="Orders close on",
        choices=list(enumerate(DAYS)),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="With no day ticked there are no deadlines, and each week waits for you.",
    )
    at = forms.TimeField(widget=forms.TimeInput({"type": "time"}, "%H:%M"), initial="20:00")
    zone = forms.ChoiceField()
    play_early = tick("Play early", "Play as soon as every manager has sent orders.")
    uses_beacon = tick(
        "Use a public beacon",
        "Mix a public random number into the dice, so that not even you could foresee them.",
    )

    def prepare(self) -> None:
        held = timetable(self.viewer)
        zones = dict(zone_choices()) | {held.time_zone: held.time_zone.replace("_", " ")}
        self.fields["zone"] = forms.ChoiceField(label="Time zone", choices=list(zones.items()))
        self.initial |= {
            "zone": held.time_zone,
            "play_early": held.play_early,
            "uses_beacon": held.uses_beacon,
        }
        if held.schedule:
            schedule = read_schedule(held.schedule, held.time_zone)
            self.initial |= {"days": schedule.days, "at": schedule.at}

    def run(self, days: list[int], at: Any, zone: str, **choices: bool) -> str:
        named = " ".join(DAYS[day] for day in days)
        schedule = f"{named} {at:%H:%M} {zone}" if days else None
        commands.set_timetable(self.viewer, schedule=schedule, **choices)
        return "The schedule is saved."


class MoveDeadline(Action):
    button = "Move the deadline"

    def prepare(self) -> None:
        held = timetable(self.viewer)
        self.fields["deadline"] = moment_field("New deadline", held.time_zone)
        self.fields["reason"] = ReasonField()
        if held.deadline:
            self.initial["deadline"] = f"{held.deadline:%Y-%m-%dT%H:%M}"

    def run(self, deadline: str, reason: str) -> str:
        commands.move_deadline(self.viewer, deadline, reason)
        return "The deadline is moved."


class Pause(Action):
    button = "Pause the league"

    reason = ReasonField("Why it is paused")

    def run(self, reason: str) -> str:
        commands.pause(self.viewer, reason)
        return "The league is paused."


class Resume(Action):
    button = "Resume the league"

    def prepare(self) -> None:
        zone = timetable(self.viewer).time_zone
        self.fields["deadline"] = moment_field("Next deadline", zone, required=False)

    def run(self, deadline: str) -> str:
        commands.resume(self.viewer, deadline or None)
        return "The league keeps its deadlines again."


class EnterBeacon(Action):
    button = "Enter the value"

    round = forms.CharField(widget=forms.HiddenInput)
    value = forms.CharField(help_text="The round's “randomness”, as the beacon shows it.")

    def prepare(self) -> None:
        if beacon := timetable(self.viewer).beacon:
            self.initial["round"] = beacon.round

    def run(self, **typed: str) -> str:
        commands.enter_beacon(self.viewer, **typed)
        return "The value is entered. The week will be played in a moment."


class Deadlines(OfficePage):
    template = "commissioner/deadlines.html"
    actions = (SetSchedule, MoveDeadline, Pause, Resume, EnterBeacon)
