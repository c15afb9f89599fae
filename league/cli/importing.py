"""Commands that read a commissioner's files into a league."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, Seed, Settings, settings
from league.cli.operator import operator_of
from league.cli.output import answer, count, say
from league.commands import importing
from league.importers.aliases import read_aliases
from league.importers.dates import DateOrder
from league.importers.results import read_results
from league.importers.upload import read_file, read_files

app = Typer()
files = Typer(help="Read results, squads or a whole league from files.", no_args_is_help=True)
app.add_typer(files, name="import", rich_help_panel="Run a league")

League = Annotated[str, Option(help="The league's slug. It is founded if it is new.")]
Name = Annotated[str | None, Option(help="A new league's name. By default, its slug.")]
Sport = Annotated[
    str | None,
    Option("--sport", "--rulebook", help="A new league's sport, if not the default one."),
]
Encoding = Annotated[str | None, Option(help="The text's encoding, if it is misread.")]
Aliases = Annotated[
    list[str] | None,
    Option("--alias", metavar="SPELLING=NAME", help="Remember another spelling of a name."),
]
DryRun = Annotated[bool, Option("--dry-run", help="Check everything and write nothing.")]


@files.command()
def results(
    file: Annotated[Path, Argument(help="A table of games with their scores.")],
    league: League,
    name: Name = None,
    sport: Sport = None,
    options: Settings = None,
    alias: Aliases = None,
    encoding: Encoding = None,
    date_order: Annotated[
        DateOrder | None, Option(help="Whether days or months come first.")
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Enter results of games that were played elsewhere."""
    read = read_results(read_file(file), encoding=encoding, date_order=date_order)
    done = importing.import_results(
        operator_of(league, new=True),
        read,
        importing.NewLeague(rulebook=sport, name=name),
        options=settings(options),
        aliases=read_aliases(alias),
        dry_run=dry_run,
    )
    answer(done, as_json, lambda _: _show(done, count(done.games, "result")))


@files.command()
def players(
    paths: Annotated[list[Path], Argument(metavar="FILE...", help="Tables of players.")],
    league: League,
    name: Name = None,
    sport: Sport = None,
    seed: Seed = None,
    options: Settings = None,
    alias: Aliases = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Sign squads. Any hidden rating that the files leave out is rolled."""
    uploads = read_files(paths)
    done = importing.import_players(
        operator_of(league, new=True),
        uploads,
        importing.NewLeague(rulebook=sport, name=name, seed=seed),
        encoding=encoding,
        options=settings(options),
        aliases=read_aliases(alias),
        dry_run=dry_run,
    )
    answer(done, as_json, lambda _: _show(done, count(done.players, "player")))


def _show(done: importing.Imported, what: str) -> None:
    verb = "Would import" if done.dry_run else "Imported"
    new = f", a new league of {count(done.clubs, 'club')}" if done.founded else ""
    say(f'{verb} {what} into "{done.slug}"{new}.', style="bold")
    for note in done.notes:
        say(note)
    say("Nothing was written." if done.dry_run else f"See it with: commish standings {done.slug}")
