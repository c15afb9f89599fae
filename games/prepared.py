"""Queries whose SQL is built once.

Django takes several times as long to build a small query as the database takes to answer it.
That is felt only by the few that every request or every write makes, so only those are prepared.
"""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import connection, models
from django.db.models.query import FlatValuesListIterable, ModelIterable

P = ParamSpec("P")
R = TypeVar("R")


def prepared(query: "Callable[P, models.QuerySet[Any, R]]") -> Callable[P, list[R]]:
    """Turn a function that gives a queryset into one that gives its rows.

    The function is run only once, so it may do nothing with its arguments but filter by them.
    They are text or whole numbers, given in order. It selects whole models, or a `values_list`.
    """

    @cache
    def statement(arguments: int) -> _Statement:
        slots: Any = [_Slot(place) for place in range(arguments)]
        return _Statement(query(*slots))  # type: ignore[call-arg]

    @wraps(query)
    def rows(*args: P.args, **kwargs: P.kwargs) -> list[R]:
        return statement(len(args)).run(args, **kwargs)

    return rows


class _Slot(models.Expression):
    """Stands for an argument while the SQL is built."""

    def __init__(self, place: int) -> None:
        super().__init__(models.Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Statement:
    def __init__(self, queryset: "models.QuerySet[Any, Any]") -> None:
        self._compiler = queryset.query.get_compiler(connection=connection)
        self._sql, self._params = self._compiler.as_sql()
        columns = [column for column, _, _ in self._compiler.select]
        self._converters = self._compiler.get_converters(columns)
        self._model, self._shape = queryset.model, queryset._iterable_class

    def run(self, arguments: Sequence[Any]) -> list[Any]:
        params = [arguments[p.place] if isinstance(p, _Slot) else p for p in self._params]
        with connection.cursor() as cursor:
            cursor.execute(self._sql, params)
            rows = cursor.fetchall()
        if self._converters:
            rows = [tuple(row) for row in self._compiler.apply_converters(rows, self._converters)]
        if self._shape is ModelIterable:
            return [self._model.from_db(connection.alias, (), row) for row in rows]
        return [row[0] for row in rows] if self._shape is FlatValuesListIterable else rows
