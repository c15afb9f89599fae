"""Writes docs/league/options.md from the installed sports: `python -m tests.options_page`."""

from pathlib import Path

from games.rulebooks import installed
from league.queries.sports import sport_options
from rules.core.options import as_typed

PAGE = Path(__file__).parents[1] / "docs/league/options.md"

INTRODUCTION = """\
# Options

Every option of every sport, with its default. Set one in a [league file](files.md#league-file)
or with `--set OPTION=VALUE`. `commish options --sport NAME` and
`GET /api/v1/sports/NAME/options/` give the same list.

This page is made from the code, by `.venv/bin/python -m tests.options_page`.
"""


def page():
    return "\n".join([INTRODUCTION, *map(section, installed())])


def section(sport):
    rows = "".join(map(row, sport_options(sport)))
    return (
        f"## {sport.title()}\n\n| Option | Default | Meaning | Takes |\n|---|---|---|---|\n{rows}"
    )


def row(option):
    default = as_typed(option.default)
    cells = (f"`{option.name}`", f"`{default}`" if default else "empty")
    return f"| {' | '.join((*cells, option.description, option.takes))} |\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
