"""Charts: a sport's numbers, kept in data files and checked when they are read."""

import csv
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from importlib.resources import files
from io import StringIO
from typing import Generic, Self, TypeVar

import msgspec
from msgspec.structs import FieldInfo

from rules.core.codec import digest
from rules.core.errors import Fault, Refused, suggestion
from rules.core.kinds import in_words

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
        """Read a CSV chart as structs. An empty cell takes its field's default.

        A column that `row` has no field for is a remark, and is passed over.
        """
        if name not in self.texts:
            raise bad_chart(name, ["It is missing."])
        (_, headings), *lines = csv_lines(name, self.texts[name])
        fields = _fields_of(row)
        if problems := list(_heading_problems(headings, fields)):
            raise bad_chart(name, problems)
        rows = []
        for number, cells in lines:
            filled = {column: text for column, text in zip(headings, cells, strict=False) if text}
            if len(cells) == len(headings):
                wrong = list(_cell_problems(filled, fields))
            else:
                wrong = [f"It should have {len(headings)} cells, but has {len(cells)}."]
            if not wrong:
                try:
                    rows.append(msgspec.convert(filled, row, strict=False))
                except msgspec.ValidationError as error:
                    wrong = [f"{str(error).rstrip('.')}."]
            problems += [f"Line {number}: {problem}" for problem in wrong]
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


def csv_lines(name: str, text: str) -> list[tuple[int, list[str]]]:
    """Return each line that is not blank, as its number and its cells."""
    reader = csv.reader(StringIO(text.removeprefix("\N{BYTE ORDER MARK}"), newline=""), strict=True)
    try:
        lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise bad_chart(name, [f"Line {reader.line_num}: It is not CSV ({error})."]) from error
    if lines := [(number, cells) for number, cells in lines if any(cells)]:
        return lines
    raise bad_chart(name, ["It is empty."])


def _fields_of(row: object) -> tuple[FieldInfo, ...]:
    """A mapping such as `dict[str, int]` has none. It is no class, so `issubclass` may raise."""
    if isinstance(row, type) and issubclass(row, msgspec.Struct):
        return msgspec.structs.fields(row)
    return ()


def _heading_problems(headings: Sequence[str], fields: Sequence[FieldInfo]) -> Iterator[str]:
    for heading, count in Counter(headings).items():
        if heading and count > 1:
            yield f'The column "{heading}" appears more than once.'
    names = [field.encode_name for field in fields]
    unread = [heading for heading in headings if heading not in names]
    for field in fields:
        # An optional column may be left out, but a misspelt one must not pass for that.
        misspelt = suggestion(field.encode_name, unread)
        if field.encode_name not in headings and (field.required or misspelt):
            yield f'It has no column "{field.encode_name}".'


def _cell_problems(filled: Mapping[str, str], fields: Sequence[FieldInfo]) -> Iterator[str]:
    for field in fields:
        text = filled.get(field.encode_name)
        if text is None and field.required:
            yield f"{field.encode_name} is empty."
        elif text is not None and not _fits(text, field):
            wanted = in_words(msgspec.inspect.type_info(field.type), unset="empty", flag="1 or 0")
            yield f'{field.encode_name} is "{text}", but must be {wanted}.'


def _fits(text: str, field: FieldInfo) -> bool:
    try:
        value = msgspec.convert(text, field.type, strict=False)
    except msgspec.ValidationError:
        return False
    return not isinstance(value, Decimal) or value.is_finite()
