"""The arguments and options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rules.core.errors import Refused

LeagueSlug = Annotated[str, Argument(metavar="LEAGUE", help="The league's slug.")]
ClubName = Annotated[str, Argument(metavar="CLUB", help="The club's name or slug.")]
GameId = Annotated[str, Argument(metavar="GAME", help="The game's id, as `games` shows it.")]

AsJson = Annotated[bool, Option("--json", help="Print one JSON document.")]
AsPublic = Annotated[
    bool,
    Option("--public", help="Leave out what the public may not see, so that it can be shared."),
]
OneClub = Annotated[str | None, Option(help="Only this club, by name or slug.")]
Season = Annotated[int | None, Option(help="By default, the current season.")]
Reason = Annotated[str, Option(help="Why. Everyone in the league can read it.")]
AtOnce = Annotated[
    bool, Option("--at-once", help="Do not wait for the next season. In mid-season, give --reason.")
]
Seed = Annotated[
    str | None, Option(help="Make every roll follow from this text, the same on any install.")
]
Workers = Annotated[
    int | None,
    Option(min=1, max=256, help="Processes. By default, one a core. The answer is the same."),
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="OPTION=VALUE", help="Set an option. May be given many times."),
]
ChartFiles = Annotated[
    list[Path] | None,
    Option("--chart", metavar="FILE", help="A changed chart, named as `charts export` wrote it."),
]


def settings(pairs: Iterable[str] | None) -> dict[str, object]:
    """Read the values of `--set`."""
    values: dict[str, object] = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise Refused("bad_usage", f'--set takes OPTION=VALUE, and "{pair}" has no "=".')
        values[name] = value
    return values
