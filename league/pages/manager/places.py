"""Reading and writing JSON by places, such as `starters[3].player`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeAlias, TypeVar

from rules.core.events import Json
from rules.season.paperwork.layout import within

T = TypeVar("T")
Path: TypeAlias = tuple[str | int, ...]

_STEP = re.compile(r"\[(\d+)\]|([^.\[]+)")


def path_of(place: str) -> Path:
    return tuple(int(index) if index else name for index, name in _STEP.findall(place))


def at(value: Any, place: str) -> Any:
    """Return what is at a place, or None."""
    for step in path_of(place):
        try:
            value = value[step]
        except (LookupError, TypeError):
            return None
    return value


def outwards(place: str) -> Iterator[str]:
    """Yield a place, and then each that holds it."""
    for cut in reversed([*re.finditer(r"[.\[]|$", place)]):
        if cut.start():
            yield place[: cut.start()]


class _Items(dict[int, Any]):
    """A list that may have gaps."""


class Tree(Generic[T]):
    """JSON that is put together from places. Gaps in lists close up, so places may change."""

    def __init__(self) -> None:
        self._root: dict[Any, Any] = {}
        self._sources: dict[Path, T] = {}

    def mark(self, place: str, source: T) -> None:
        self._sources[path_of(place)] = source

    def put(self, place: str, value: object, source: T) -> None:
        *way, last = path_of(place)
        self._branch(way, _Items() if isinstance(last, int) else {})[last] = value
        self.mark(place, source)

    def extend(self, place: str, values: Iterable[object], source: T) -> None:
        items = self._branch(list(path_of(place)), _Items())
        self.mark(place, source)
        fresh = [value for value in values if value not in items.values()]
        for index, value in enumerate(fresh, start=max(items, default=-1) + 1):
            self.put(f"{place}[{index}]", value, source)

    def grown(self) -> tuple[Json, dict[str, T]]:
        """Return the JSON, and the source of each place as it is now numbered."""
        sources: dict[str, T] = {}
        for path, source in self._sources.items():
            if place := self._place_now(path):
                sources[place] = source
        return _closed_up(self._root), sources

    def _branch(self, way: list[str | int], tip: dict[Any, Any]) -> dict[Any, Any]:
        branch = self._root
        for step, following in zip(way, [*way[1:], None], strict=False):
            fresh = tip if following is None else _Items() if isinstance(following, int) else {}
            branch = branch.setdefault(step, fresh)
        return branch

    def _place_now(self, path: Path) -> str | None:
        branch: Any = self._root
        place = ""
        for step in path:
            if isinstance(step, int) and step not in branch:
                return None
            now = f"[{sorted(branch).index(step)}]" if isinstance(step, int) else step
            place, branch = within(place, now), branch.get(step, {})
        return place


def _closed_up(value: Any) -> Any:
    if isinstance(value, _Items):
        return [_closed_up(value[index]) for index in sorted(value)]
    if isinstance(value, dict):
        return {name: _closed_up(inner) for name, inner in value.items()}
    return value
