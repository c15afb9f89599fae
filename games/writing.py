"""Writing many rows at once. `bulk_create` spends more on their SQL than the database on them."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, TypeAlias

import msgspec
from django.db import connection, models

Values: TypeAlias = dict[str, Any]
"""A row, by the attribute name of each field. A key that the database gives is left out."""

_PLAIN = (models.BooleanField, models.CharField, models.IntegerField, models.TextField)
_as_json = msgspec.json.Encoder().encode


def insert(model: type[models.Model], rows: Sequence[Values]) -> None:
    if rows:
        _table(model).write(rows, "")


def upsert(model: type[models.Model], rows: Sequence[Values]) -> None:
    """Write rows in place of any that have their keys. Of two with one key, the later stays."""
    if rows:
        table = _table(model)
        latest = dict(zip(map(table.key, rows), rows, strict=True))
        table.write(list(latest.values()), table.on_conflict)


class _Table:
    def __init__(self, model: type[models.Model]) -> None:
        quoted, meta = connection.ops.quote_name, model._meta
        fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
        columns = [quoted(str(field.column)) for field in fields]
        keys = [quoted(str(field.column)) for field in meta.pk_fields]
        changes = (f"{each} = excluded.{each}" for each in columns if each not in keys)
        self.key = itemgetter(*(field.attname for field in meta.pk_fields))
        self.on_conflict = f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {', '.join(changes)}"
        self._name, self._columns, self._fields = quoted(meta.db_table), ", ".join(columns), fields
        self._holds_bytes = any(isinstance(field, models.BinaryField) for field in fields)

    def write(self, rows: Sequence[Values], ending: str) -> None:
        start = f"INSERT INTO {self._name} ({self._columns})"
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql" and not self._holds_bytes:
                # One statement with one document takes half as long as a statement for each row.
                source = f"jsonb_populate_recordset(NULL::{self._name}, %s)"
                statement = f"{start} SELECT {self._columns} FROM {source} {ending}"
                cursor.execute(statement, [_as_json(rows).decode()])
            else:
                columns = [_column(field, rows) for field in self._fields]
                statement = f"{start} VALUES ({', '.join(['%s'] * len(columns))}) {ending}"
                values = list(zip(*columns, strict=True))
                if len(values) == 1:
                    # Even for one row, psycopg's `executemany` would set up a pipeline.
                    cursor.execute(statement, values[0])
                else:
                    cursor.executemany(statement, values)


_table: Callable[[type[models.Model]], _Table] = cache(_Table)


def _column(field: "models.Field[Any, Any]", rows: Sequence[Values]) -> list[Any]:
    values = map(itemgetter(field.attname), rows)
    if isinstance(field, models.JSONField):
        return [None if value is None else _as_json(value).decode() for value in values]
    if isinstance(field, (*_PLAIN, models.BinaryField, models.ForeignKey)):
        return list(values)
    return [None if it is None else field.get_db_prep_save(it, connection) for it in values]
