"""Writing read models."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

import msgspec
from django.db import connection, models

from league.projections.models import Projection
from rules.core.events import Event
from rules.season.state import League

_AS_THEY_ARE = (models.CharField, models.TextField, models.IntegerField, models.BooleanField)


class Part(Protocol):
    """Keeps some of a league's rows. It is shown each event just after that was folded."""

    def __init__(self, league: League) -> None: ...

    def see(self, seq: int, event: Event) -> None: ...

    def save(self) -> None:
        """Write what the events changed. A new part then takes this one's place."""


def upsert(league: str, rows: Sequence[Projection]) -> None:
    """Write rows of one table, in place of any that have their keys.

    A week changes some two thousand rows. `bulk_create` spent more on building their SQL than
    the rules spent on the week's games.
    """
    if not rows:
        return
    statement, fields = _plan(type(rows[0]))
    for row in rows:
        row.league_id = league
    columns = [_stored(field, [getattr(row, field.attname) for row in rows]) for field in fields]
    with connection.cursor() as cursor:
        cursor.executemany(statement, list(zip(*columns, strict=True)))


class _Plan(NamedTuple):
    statement: str
    fields: Sequence["models.Field[Any, Any]"]


@cache
def _plan(model: type[Projection]) -> _Plan:
    quoted, fields = connection.ops.quote_name, model._meta.concrete_fields
    columns = [quoted(str(field.column)) for field in fields]
    keys = [quoted(str(field.column)) for field in model._meta.pk_fields]
    changes = ", ".join(f"{each} = excluded.{each}" for each in columns if each not in keys)
    return _Plan(
        f"INSERT INTO {quoted(model._meta.db_table)} ({', '.join(columns)}) "
        f"VALUES ({', '.join(['%s'] * len(columns))}) "
        f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {changes}",
        fields,
    )


def _stored(field: "models.Field[Any, Any]", values: list[Any]) -> list[Any]:
    if isinstance(field, models.JSONField):
        return [None if value is None else msgspec.json.encode(value).decode() for value in values]
    if isinstance(field, (*_AS_THEY_ARE, models.ForeignKey)):
        return values
    return [field.get_db_prep_save(value, connection) for value in values]
