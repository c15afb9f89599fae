"""What the read models have in common."""

from functools import cache
from typing import Any

from django.db import models
from django.db.models.base import ModelState

from league.hosting import HostedLeague

ID = 200
"""The longest slug, stream id or reference to an event."""


class Projection(models.Model):
    # Every primary key below starts with the league, so it needs no index of its own.
    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        abstract = True

    def __init__(self, *args: Any, **values: Any) -> None:
        """A week makes thousands of rows, and Django's own way takes longer than its games."""
        defaults = _defaults(type(self))
        if not args and len(row := defaults | values) == len(defaults):
            row["_state"] = ModelState()
            self.__dict__ = row
        else:
            super().__init__(*args, **values)

    def __str__(self) -> str:
        return str(self.pk)

    @property
    def values(self) -> dict[str, Any]:
        """Each field's value, by its attribute's name."""
        values = self.__dict__.copy()
        del values["_state"]
        return values


@cache
def _defaults(model: Any) -> dict[str, Any]:
    """They are shared between rows, so no field of a projection may have a default that changes."""
    return {field.attname: field.get_default() for field in model._meta.concrete_fields}


class DatedRow(Projection):
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()

    class Meta:
        abstract = True
