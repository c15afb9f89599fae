"""Plain text for notices."""

from collections.abc import Iterable, Sequence


def one_line(text: str) -> str:
    """Return text that can neither start a new line or header, nor reorder the one it is in."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def section(title: str, lines: Iterable[str]) -> str:
    """Return lines under a title, or nothing if there are none."""
    body = "".join(f"\n  {line}" for line in lines)
    return body and one_line(title) + body


def columns(rows: Sequence[Sequence[object]], align: str) -> list[str]:
    """Lay rows out for a fixed-width font. `align` has a `<` or a `>` for each column."""
    cells = [[one_line(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True)
        ).rstrip()
        for row in cells
    ]
