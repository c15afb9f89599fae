"""Commands that write a league's charts and clubs to files, and load corrected charts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from games.files import replacing
from league.cli.arguments import AsJson, AtOnce, ClubName, LeagueSlug, Reason
from league.cli.operator import operator_of
from league.cli.output import answer, count, say, show_table
from league.cli.rule_changes import show_change
from league.commands.charts import ChartsLoaded, load_charts
from league.importers.upload import read_file
from league.queries import charts as queries
from rules.core.errors import Refused

app = Typer(rich_help_panel="Run a league")
charts = Typer(help="Export a league's charts, correct them and load them.", no_args_is_help=True)
app.add_typer(charts, name="charts", rich_help_panel="Run a league")


@charts.command("list")
def list_charts(league: LeagueSlug, as_json: AsJson = False) -> None:
    """List the charts that the league plays by."""
    answer(queries.charts(operator_of(league)), as_json, _show_charts)


@charts.command()
def export(
    league: LeagueSlug,
    folder: Annotated[Path, Argument(help="Where to write them. It is made if need be.")],
    names: Annotated[
        list[str] | None, Argument(metavar="[CHART]...", help="By default, all of them.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write charts as files, with any correction that waits for next season."""
    viewer = operator_of(league)
    found = [queries.chart(viewer, name) for name in names] if names else queries.charts(viewer)
    files = {folder / each.name: (each.next_season or each.text).encode() for each in found}
    for path, content in files.items():
        if path.exists() and read_file(path).content != content:
            raise Refused("file_differs", f"{path} has changes that would be lost. Move it first.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused("unwritable_file", f"Cannot make {folder}: {error.strerror}.") from error
    for path, content in files.items():
        with replacing(path) as file:
            file.write(content)
    news = f"Wrote {count(len(files), 'chart')} to {folder}."
    advice = f"Correct one in a text editor, then: commish charts load {league} FILE"
    answer({"files": list(map(str, files))}, as_json, lambda _: say(f"{news}\n{advice}"))


@charts.command()
def load(
    league: LeagueSlug,
    paths: Annotated[list[Path], Argument(metavar="FILE...", help="Named as they were exported.")],
    at_once: AtOnce = False,
    reason: Reason = "",
    dry_run: Annotated[bool, Option("--dry-run", help="Check them, and load nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check corrected charts and load them. Games that have been played keep the old ones."""
    uploads = [read_file(path) for path in paths]
    loaded = load_charts(
        operator_of(league), uploads, at_once=at_once, reason=reason, dry_run=dry_run
    )
    answer(loaded, as_json, _show_loaded)


@app.command("team-file")
def team_file(
    league: LeagueSlug,
    club: ClubName,
    file: Annotated[Path, Argument(help="Where to write it.")],
    as_json: AsJson = False,
) -> None:
    """Write a club as a team file, for `commish play`. It holds hidden ratings."""
    text = queries.team_file(operator_of(league), club)
    with replacing(file) as output:
        output.write(text.encode())
    answer({"file": str(file)}, as_json, lambda _: say(f"Wrote {file}."))


def _show_charts(found: Sequence[queries.LeagueChart]) -> None:
    rows = (
        (
            each.name,
            "corrected" if each.corrected else "as shipped",
            "changes next season" if each.next_season else "",
        )
        for each in found
    )
    show_table("Charts", ["Chart", "State", ""], rows)


def _show_loaded(loaded: ChartsLoaded) -> None:
    if loaded.change is None:
        say("The league has those charts already.")
    elif loaded.dry_run:
        say("\n".join(loaded.change.lines))
        when = (
            "from now on"
            if loaded.change.at_once
            else "from next season (--at-once would not wait)"
        )
        say(f"They are sound, and would hold {when}. Nothing was loaded.")
    else:
        show_change(loaded.change)
