"""Reading a long list a page at a time."""

from typing import TypeVar

from django.db.models import Model, QuerySet
from msgspec import Struct

M = TypeVar("M", bound=Model)


class Window(Struct, frozen=True, kw_only=True):
    """The items whose key is above `after`: all of them, or the first `limit`."""

    after: int = 0
    limit: int | None = None

    def of(self, rows: QuerySet[M], key: str) -> QuerySet[M]:
        return rows.filter(**{f"{key}__gt": self.after}).order_by(key)[: self.limit]


EVERYTHING = Window()

LAST_EVENT = 2**31 - 1
"""No database is asked for a number that its column cannot hold."""
