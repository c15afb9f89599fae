"""Every table's rows, out of a database and into one, in the same form for either kind."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from django.apps import apps
from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Model, Q

from league.backups.file import Table

APPS = ("games", "league")

_BATCH = 200
_NONE = Q(pk__in=())
_KEPT = {"league.job": Q(is_batch=False), "league.chunk": _NONE, "league.storedplan": _NONE}
"""Batches are left out. They can be played again, and may hold sheets that were never sent."""


@contextmanager
def one_moment() -> Iterator[None]:
    """Let a block read the database as it stood at one moment. No writer waits for it."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic():
            _execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        # `atomic` would take the write lock.
        _execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()


def models_in(registry: Apps) -> dict[str, type[Model]]:
    every = registry.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in every if model._meta.app_label in APPS}


def columns_of(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def read_tables() -> Iterator[Table]:
    for name, model in models_in(apps).items():
        columns, rows = columns_of(model), model._base_manager.filter(_KEPT.get(name, Q()))
        yield Table(name, columns, rows.values_list(*columns).iterator(_BATCH))


def fill_tables(registry: Apps, tables: Iterable[Table]) -> None:
    """Load empty tables, which have the shape of the registry's models. It needs a transaction."""
    models = models_in(registry)
    for table in tables:
        _fill(models[table.name], table)
    _execute(*connection.ops.sequence_reset_sql(no_style(), list(models.values())))


def drop_tables() -> None:
    """Leave the database as it was before its first use. Other programs' tables stay."""
    ours = tuple(f"{app.label}_" for app in apps.get_app_configs())
    names = connection.introspection.table_names()
    with connection.schema_editor() as editor:
        for name in names:
            if name.startswith(ours) or name in ("django_content_type", "django_migrations"):
                cascade = " CASCADE" if connection.vendor == "postgresql" else ""
                editor.execute(f"DROP TABLE {editor.quote_name(name)}{cascade}")


def _fill(model: type[Model], table: Table) -> None:
    """Not `bulk_create`, which would put the present time in every `auto_now_add`."""
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields, quoted = [by_name[column] for column in table.columns], connection.ops.quote_name
    statement = (
        f"INSERT INTO {quoted(model._meta.db_table)} "
        f"({', '.join(quoted(str(field.column)) for field in fields)}) "
        f"VALUES ({', '.join(['%s'] * len(fields))})"
    )
    rows = (
        [
            field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in table.rows
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, _BATCH)):
            cursor.executemany(statement, batch)


def _execute(*statements: str) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
