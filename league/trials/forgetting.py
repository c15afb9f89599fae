"""Forgetting trials. A sheet that was tried and not sent is never made public, so is not kept."""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef
from django.db.models.fields.json import KT

from league.projections.models import GameRow
from league.tasks.models import Job
from league.trials.batch import TryOrders

_TIME_TO_READ = timedelta(hours=1)


def forget_trials(now: datetime) -> None:
    """Delete those whose game takes no more orders."""
    is_open = GameRow.objects.filter(league=OuterRef("league"), game=OuterRef("game"), stage="open")
    trials = Job.objects.filter(kind=TryOrders.kind(), finished_at__lt=now - _TIME_TO_READ)
    trials.annotate(game=KT("task__game")).exclude(Exists(is_open)).delete()
