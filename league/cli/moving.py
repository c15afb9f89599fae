"""Commands that move a running league in or out as a workbook."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from string import digits
from typing import Annotated

from typer import Argument, Option, Typer

from games.files import replacing
from league.cli.arguments import AsJson, LeagueSlug, Seed, Settings, settings
from league.cli.importing import Aliases, DryRun, Encoding, files
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.commands import moving, reimporting
from league.hosting import is_hosted
from league.importers.aliases import read_aliases
from league.queries.leagues import league_row
from league.workbook.differences import Difference
from league.workbook.preview import Filled
from league.workbook.reading import files_at, read_book
from rules.core.errors import Refused
from rules.core.words import count, series

app = Typer()

_MOST_SHOWN = 60
Target = Annotated[Path, Argument(metavar="FILE.xlsx", help="Where to write it.")]


@app.command(rich_help_panel="Run a league")
def workbook(league: LeagueSlug, file: Target, as_json: AsJson = False) -> None:
    """Write a league as it stands, as a spreadsheet. It holds hidden ratings."""
    viewer = operator_of(league)
    with replacing(_checked(file)) as target:
        written = moving.export_workbook(viewer)
        target.write(written.content)
    lines = [f"Wrote {league} to {file}. It holds hidden ratings, so the league's log says so."]
    done = {"file": str(file), "warnings": written.warnings}
    answer(done, as_json, lambda _: say("\n".join(lines + written.warnings)))


@app.command(rich_help_panel="Run a league")
def template(
    sport: Annotated[str, Argument(help="The league's sport.")],
    file: Target,
    as_json: AsJson = False,
) -> None:
    """Write an empty workbook, in which to type a league that is played elsewhere."""
    if _checked(file).exists():
        raise Refused("file_exists", f"{file} exists, and may hold your work. Name another file.")
    with replacing(file) as target:
        target.write(moving.blank_workbook(sport))
    answer(
        {"file": str(file)},
        as_json,
        lambda _: say(f"Wrote {file}. Its first sheet says how to fill it in."),
    )


@files.command(name="league")
def import_league(
    path: Annotated[
        Path, Argument(metavar="FILE_OR_FOLDER", help="A workbook, or its sheets as CSV files.")
    ],
    league: Annotated[str, Option(help="The league's slug. If it exists, it is only compared.")],
    name: Annotated[str | None, Option(help="In place of the workbook's name.")] = None,
    sport: Annotated[
        str | None, Option("--sport", "--rulebook", help="The sport, if the workbook does not say.")
    ] = None,
    seed: Seed = None,
    options: Settings = None,
    alias: Aliases = None,
    rehearse: Annotated[
        bool, Option("--rehearse", help="Found a throwaway league that sends no notices.")
    ] = False,
    correct_cards: Annotated[
        bool, Option("--correct-cards", help="Give an existing league's cards the file's ratings.")
    ] = False,
    encoding: Encoding = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Found a league from its workbook, at any week."""
    viewer, uploads = operator_of(league, new=True), files_at(path)
    exists = is_hosted(league)
    sport = sport or (league_row(viewer).rulebook if exists else None)
    book = read_book(uploads, sport=sport, aliases=read_aliases(alias), encoding=encoding)
    if exists:
        if name or seed or options or rehearse:
            book.notes.append("--name, --seed, --set and --rehearse are only for a new league.")
        compared = reimporting.compare_workbook(
            viewer, book, correct_cards=correct_cards, dry_run=dry_run
        )
        answer(compared, as_json, _show_differences)
        return
    move = moving.Move(
        name=name, seed=seed, options=settings(options), rehearse=rehearse, dry_run=dry_run
    )
    answer(moving.move_in(viewer, book, move), as_json, lambda done: _show_move(done, seed))


def _checked(file: Path) -> Path:
    if file.suffix.lower() != ".xlsx":
        raise Refused("bad_usage", f"A workbook's name ends in .xlsx, and {file} does not.")
    return file


def _show_move(done: moving.MovedIn, seed: str | None) -> None:
    verb = "Would found" if done.dry_run else "Founded"
    sizes = (done.clubs, done.players, done.results)
    what = f"{'a rehearsal of ' * done.rehearsal}a {done.sport} league"
    say(f'{verb} "{done.slug}", {what} in season {done.season}, week {done.week}.', style="bold")
    say(f"It has {series(map(count, sizes, ('club', 'player', 'result')))}.")
    say("Rows read: " + ", ".join(f"{sheet} {rows:,}" for sheet, rows in done.rows.items()) + ".")
    headings = ["Sheet", ">Rows", "How", "Columns"]
    show_table(
        "Filled in", headings, _grouped(done.filled), empty="Nothing: every value was given."
    )
    if done.filled:
        say("With --json, each value is listed with its row.")
    say()
    for note in done.notes:
        say(note)
    if done.dry_run:
        rolls = seed is None and any(each.how == "rolled" for each in done.filled)
        say("Nothing was written." + " The real import will roll afresh." * rolls)
        return
    say(f"See it with: commish standings {done.slug}")
    if done.rehearsal:
        say(f"It sends no notices. Throw it away with: commish delete {done.slug}")


def _grouped(filled: Sequence[Filled]) -> Iterator[tuple[str, str, str, str]]:
    """Columns that were filled in the same way for as many rows share a line."""
    groups = defaultdict[tuple[str, str, str], list[str]](list)
    for each in filled:
        values = {cell.value for cell in each.cells}
        label = f"{each.column} ({values.pop()})" if len(values) == 1 else each.column
        groups[each.sheet, f"{len(each.cells):,}", each.how].append(label)
    for (sheet, rows, how), labels in groups.items():
        yield sheet, rows, how, ", ".join(_shortened(labels))


def _shortened(labels: Sequence[str]) -> Iterator[str]:
    """Write a run such as "NSL at 18", "NSL at 19" and so on by its two ends."""
    for _, alike in groupby(labels, key=lambda label: label.split(" (")[0].rstrip(digits)):
        first, *rest = alike
        yield f"{first} to {rest[-1]}" if rest else first


def _show_differences(done: reimporting.Compared) -> None:
    say(f'"{done.slug}" exists, so the file was compared with it.', style="bold")
    for note in done.notes:
        say(note)
    lines = [(each.sheet, each.subject, _in_words(each)) for each in done.differences]
    show_table("Differences", ["Sheet", "Row", "Difference"], lines[:_MOST_SHOWN])
    if lines[_MOST_SHOWN:]:
        say(f"There are {len(lines):,} in all. With --json, each is listed with its row.")
    say()
    would = "Would have " if done.dry_run else ""
    if done.aliases_added:
        say(f"{would}remembered {count(done.aliases_added, 'other spelling')}.".capitalize())
    if done.cards_corrected:
        say(f"{would}corrected {count(done.cards_corrected, 'card')}.".capitalize())
    if lines:
        say(
            "These differences were not applied. To take the file as it is, import it under a new "
            "slug, or delete this league first. To change one thing, use `import results`, "
            "--correct-cards or a ruling."
        )


def _in_words(difference: Difference) -> str:
    if difference.kind == "changed":
        ours = "blank" if difference.in_league is None else difference.in_league
        return f"{difference.column} is {difference.in_file} in the file, and {ours} in the league"
    where = "file" if difference.kind == "only_in_file" else "league"
    return f"Only in the {where}. {difference.hint}".strip(" .")
