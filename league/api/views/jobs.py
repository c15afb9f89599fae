"""Long work: asking for it, following it and calling it off."""

from functools import partial
from operator import attrgetter

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LARGEST_NUMBER, Fields, LeagueView, Page, PageQuery
from league.api.schema import route
from league.commands.jobs import cancel_job, start_advance, start_rebuild
from league.queries.jobs import JobView, jobs, one_job
from league.tasks.models import State

LOCATION = {"Location": "Where to poll the job."}


class AdvanceFields(Fields):
    turn = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=LARGEST_NUMBER,
        help_text="The turn that you mean. If it is over already, nothing is played.",
    )
    weeks = serializers.IntegerField(required=False, min_value=1, max_value=100)
    seasons = serializers.IntegerField(
        required=False, min_value=1, max_value=10, help_text="Play to the end of this many."
    )
    take_defaults = serializers.BooleanField(
        default=False,
        help_text="Wait for nobody: take each default, and let the server make any typed rolls.",
    )


class RebuildFields(Fields):
    check = serializers.BooleanField(default=False, help_text="Compare, and change nothing.")


class JobsQuery(PageQuery):
    status = serializers.ChoiceField(State.values, required=False)


def accepted(league: str, job: JobView) -> Response:
    location = f"/api/v1/leagues/{league}/jobs/{job.id}/"
    return Response(job, status=202, headers={"Location": location})


class Advance(LeagueView):
    @route("advance", body=AdvanceFields, returns=JobView, status=202, gives=LOCATION)
    def post(self, request: Request, league: str) -> Response:
        """Lock the orders and play this turn now, or several weeks, whatever the deadline."""
        self.viewer.as_commissioner()
        return accepted(league, start_advance(self.viewer, **self.body(AdvanceFields)))


class Rebuild(LeagueView):
    @route("rebuild", body=RebuildFields, returns=JobView, status=202, gives=LOCATION)
    def post(self, request: Request, league: str) -> Response:
        """Replay the whole league through the rules, and make its tables again."""
        self.viewer.as_commissioner()
        return accepted(league, start_rebuild(self.viewer, **self.body(RebuildFields)))


class Jobs(LeagueView):
    @route("list_jobs", query=JobsQuery, returns=Page[JobView])
    def get(self, request: Request, league: str) -> Response:
        """The jobs of the last 30 days, the oldest first."""
        return self.paged(JobsQuery, partial(jobs, self.viewer), attrgetter("id"))


class OneJob(LeagueView):
    @route("get_job", returns=JobView)
    def get(self, request: Request, league: str, job: int) -> Response:
        """How far a job has come, and in the end its result or its problem."""
        return Response(one_job(self.viewer, job))


class Cancel(LeagueView):
    @route("cancel_job", returns=JobView)
    def post(self, request: Request, league: str, job: int) -> Response:
        """Stop a job at its next step. What it has done stands, and a locked turn is played."""
        return Response(cancel_job(self.viewer, job, now=timezone.now()))
