"""The schedule, this turn's deadline, pauses and the beacon."""

from collections.abc import Callable

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView
from league.api.schema import route
from league.commands import timetable as commands
from league.queries.timetable import TimetableView, timetable

_WHEN = 'Such as "2027-03-05 20:00", in the timetable\'s zone unless it has an offset.'
_WHY = "Everyone in the league can read it."


class TimetableFields(Fields):
    schedule = serializers.CharField(
        required=False,
        allow_null=True,
        help_text='Such as "Fridays 20:00 Africa/Johannesburg", or null for no deadlines.',
    )
    play_early = serializers.BooleanField(
        required=False, help_text="Play as soon as every manager has sent orders."
    )
    uses_beacon = serializers.BooleanField(
        required=False, help_text="Mix a public random value into the dice."
    )


class DeadlineFields(Fields):
    deadline = serializers.CharField(help_text=_WHEN)
    reason = serializers.CharField(help_text=_WHY)


class PauseFields(Fields):
    reason = serializers.CharField(help_text=_WHY)


class ResumeFields(Fields):
    deadline = serializers.CharField(required=False, help_text=_WHEN)


class BeaconFields(Fields):
    round = serializers.CharField(help_text="The round that the timetable names, or its number.")
    value = serializers.CharField(help_text='Its "randomness", in hexadecimal.')


class _TimetableWrite(LeagueView):
    def change(self, command: Callable[..., None], fields: type[Fields]) -> Response:
        self.viewer.as_commissioner()
        command(self.viewer, **self.body(fields))
        return Response(timetable(self.viewer))


class Timetable(_TimetableWrite):
    @route("get_timetable", returns=TimetableView)
    def get(self, request: Request, league: str) -> Response:
        """When this turn's orders close, and whether the league is paused."""
        return Response(timetable(self.viewer))

    @route("set_timetable", body=TimetableFields, returns=TimetableView)
    def patch(self, request: Request, league: str) -> Response:
        """Change the fields that are given. A new schedule moves this turn's deadline too."""
        return self.change(commands.set_timetable, TimetableFields)


class Deadline(_TimetableWrite):
    @route("move_deadline", body=DeadlineFields, returns=TimetableView)
    def put(self, request: Request, league: str) -> Response:
        """Move this turn's deadline. Later turns keep to the schedule."""
        return self.change(commands.move_deadline, DeadlineFields)


class Pause(_TimetableWrite):
    @route("pause", body=PauseFields, returns=TimetableView)
    def post(self, request: Request, league: str) -> Response:
        """Stop keeping deadlines. Orders stay open."""
        return self.change(commands.pause, PauseFields)


class Resume(_TimetableWrite):
    @route("resume", body=ResumeFields, returns=TimetableView)
    def post(self, request: Request, league: str) -> Response:
        """Keep deadlines again. One that has passed, or nearly, gives way to a later one."""
        return self.change(commands.resume, ResumeFields)


class Beacon(_TimetableWrite):
    @route("enter_beacon", body=BeaconFields, returns=TimetableView)
    def post(self, request: Request, league: str) -> Response:
        """Type in the value that a locked turn waits for. The next sweep then plays the turn."""
        return self.change(commands.enter_beacon, BeaconFields)
