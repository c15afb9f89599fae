"""Charts: a sport's numbers, kept in data files and checked when they are read."""

import csv
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from importlib.resources import files
from io import StringIO
from typing import Generic, Self, TypeVar

import msgspec

from rules.core.codec import digest
from rules.core.errors import Fault, Refused

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


class Charts:
    """The text of a sport's chart files, by file name. Equal texts have equal digests.

    A league copies the texts into its log, and each game names them by digest.
    """

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(sorted(texts.items()))
        parts = (part.encode() for chart in self.texts.items() for part in chart)
        self.digest = digest(*parts).hex()

    @classmethod
    def shipped(cls, package: str, folder: str) -> Self:
        """Read the chart files in a folder of a package."""
        return cls(
            {
                file.name: file.read_text(encoding="utf-8")
                for file in (files(package) / folder).iterdir()
                if file.name.endswith((".csv", ".toml"))
            }
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Charts) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def rows(self, name: str, row: type[T]) -> list[T]:
        """Read a CSV chart as structs. An empty cell takes its field's default."""
        if name not in self.texts:
            raise bad_chart(name, ["It is missing."])
        reader = csv.DictReader(StringIO(self.texts[name]))
        rows, problems = [], []
        for cells in reader:
            filled = {column: text for column, text in cells.items() if text}
            try:
                rows.append(msgspec.convert(filled, row, strict=False))
            except msgspec.ValidationError as error:
                problems.append(f"Line {reader.line_num}: {error}.")
        if problems:
            raise bad_chart(name, problems)
        return rows


class RollChart(Generic[T]):
    """A chart that has exactly one row for each face of a die."""

    def __init__(self, name: str, sides: int, bands: Iterable[tuple[int, int, T]]) -> None:
        """Take `(lowest, highest, row)` bands, and refuse any gap or overlap between them."""
        faces = [(face, row) for low, high, row in bands for face in range(low, high + 1)]
        by_face = keyed(name, faces, key=lambda face: face[0], expected=range(1, sides + 1))
        self.sides = sides
        self._rows = dict(by_face.values())

    def __getitem__(self, roll: int) -> T:
        return self._rows[roll]


def keyed(
    name: str, rows: Iterable[T], *, key: Callable[[T], K], expected: Iterable[K] | None = None
) -> dict[K, T]:
    """Index a chart's rows. Refuse two rows with one key, and any departure from `expected`."""
    pairs = [(key(row), row) for row in rows]
    counts = Counter(each for each, _ in pairs)
    problems = [f"Rows overlap at {each}." for each, count in counts.items() if count > 1]
    if expected is not None:
        wanted = dict.fromkeys(expected)
        problems += [f"There is a gap at {each}." for each in wanted if each not in counts]
        problems += [f"{each} is off the chart." for each in counts if each not in wanted]
    if problems:
        raise bad_chart(name, problems)
    return dict(pairs)


def bad_chart(name: str, problems: Iterable[str]) -> Refused:
    faults = (Fault(name, problem) for problem in problems)
    return Refused("bad_chart", f"The chart {name} cannot be used.", faults)
