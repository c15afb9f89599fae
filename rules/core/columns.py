"""How a sport describes a spreadsheet that it can read."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Literal

from msgspec import Struct


class Column(Struct, frozen=True, kw_only=True):
    """One column. Headings and choices are matched whatever their case and punctuation."""

    key: str
    title: str = ""
    """The heading that Commish writes, if it is not the key in words."""
    about: str = ""
    aliases: tuple[str, ...] = ()
    """Other headings that people give it."""
    runs: tuple[str, ...] = ()
    """For a heading that a file repeats, the headings around the one that is meant: "Home,[G]"."""
    kind: Literal["text", "name", "whole", "money", "decimal"] = "text"
    """Whole numbers and money are read as `int`, and a decimal as text, such as "8.25"."""
    required: bool = False
    may_be_blank: bool = False
    """Whether a required column needs only its heading, and not a value in every row."""
    least: Decimal | int | None = None
    most: Decimal | int | None = None
    choices: Mapping[str, str] = {}
    """If not empty, each spelling that is allowed and the value that it stands for."""

    @property
    def heading(self) -> str:
        return self.title or self.key.replace("_", " ").capitalize()


class Layout(Struct, frozen=True):
    """One set of columns that a kind of file may have."""

    name: str
    columns: Sequence[Column]
    unused: Sequence[str] = ()
    """Headings that are usual in such a file, and are passed over without remark."""
