"""A form is sections, of rows, of boxes. Each is known by its place, as a `Fault` is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from rules.core.events import Json
from rules.season.state import Player

T = TypeVar("T", bound=str | int)

BoxKind: TypeAlias = Literal["one", "many", "flag", "number", "text", "json"]


class Option(Struct, frozen=True):
    value: int | str
    label: str
    group: str = ""


class Box(Struct, frozen=True):
    """One thing to pick or type. Left blank, it is left out of what is sent."""

    field: str
    """Its place within its row, such as `player` or `[2]`. Empty if it is the whole row."""
    label: str
    kind: BoxKind = "one"
    options: Sequence[Option] = ()
    blank: str | None = None
    """What it means to pick nothing. If None, one of the options must be picked."""
    help: str = ""
    null: bool = False
    """Whether a blank is sent as null."""
    default: object = None


class Row(Struct, frozen=True):
    """If it is an item of a list, and all its boxes are blank, the item is left out."""

    boxes: Sequence[Box]
    place: str = ""
    label: str = ""
    help: str = ""
    fixed: Json = {}
    """Fields that say which item it is, such as the lot of a bid."""


class Section(Struct, frozen=True):
    title: str
    rows: Sequence[Row]
    place: str = ""
    help: str = ""
    folded: bool = False
    """Whether it is seldom wanted."""
    whole: bool = False
    """Whether its boxes must be all filled in, or all blank."""
    spare: int = 0
    """If it is a list that grows, the blank rows to offer. Its one row is their pattern."""
    sent_empty: bool = False
    """Whether an empty list is sent as one, because leaving it out would mean something else."""


Layout: TypeAlias = Sequence[Section]


def options_of(labels: Mapping[T, str]) -> list[Option]:
    return [Option(value, label) for value, label in labels.items()]


def plain_label(player: Player) -> str:
    return f"{player.name} · {player.position}"


def player_options(
    players: Iterable[Player], label: Callable[[Player], str] = plain_label
) -> list[Option]:
    return [Option(player.id, label(player)) for player in players]


def listing(
    title: str,
    place: str,
    noun: str,
    *boxes: Box,
    about: str = "",
    spare: int = 8,
    folded: bool = False,
    sent_empty: bool = False,
) -> Section:
    """Return a list of any length, whose rows are called `noun` 1, `noun` 2 and so on."""
    row = Row(boxes, f"{place}[0]", noun)
    return Section(title, [row], place, about, folded, spare=spare, sent_empty=sent_empty)


def numbered(place: str, noun: str, count: int, *boxes: Box) -> list[Row]:
    return [Row(boxes, f"{place}[{index}]", f"{noun} {index + 1}") for index in range(count)]


def within(place: str, field: str) -> str:
    return f"{place}.{field}" if place and field[:1] not in ("", "[") else place + field
