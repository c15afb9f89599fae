"""How a sport describes a spreadsheet that it can read."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal

from msgspec import Struct


class Column(Struct, frozen=True, kw_only=True):
    """One column. Headings and choices are matched whatever their case and punctuation."""

    key: str
    aliases: tuple[str, ...] = ()
    """Other headings that people give it."""
    kind: Literal["text", "whole", "decimal"] = "text"
    """A whole number is read as an `int`, and a decimal as text with a point, such as "8.25"."""
    required: bool = False
    least: Decimal | int | None = None
    most: Decimal | int | None = None
    choices: Mapping[str, str] = {}
    """If not empty, each spelling that is allowed and the value that it stands for."""
