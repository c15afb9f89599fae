"""Long lists, a page at a time. `frame/pager.html` shows the way to the next."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from league.pages.base import Page
from league.queries.paging import Window

T = TypeVar("T")

PAGE_SIZE = 50


class Paged(NamedTuple, Generic[T]):
    items: Sequence[T]
    after: int
    """Where this page starts, which is 0 for the first."""
    next: int | None


def paged(
    page: Page,
    read: Callable[[Window], Sequence[T]],
    key: Callable[[T], int],
    size: int = PAGE_SIZE,
) -> Paged[T]:
    """Return the part of a query's answer that `?after=` asks for."""
    after = page.number("after") or 0
    items = read(Window(after=after, limit=size + 1))
    return Paged(items[:size], after, key(items[size - 1]) if len(items) > size else None)


def sliced(page: Page, items: Sequence[T], size: int = PAGE_SIZE) -> Paged[T]:
    """The same for a list that is already at hand."""
    after = page.number("after") or 0
    end = after + size
    return Paged(items[after:end], after, end if len(items) > end else None)
