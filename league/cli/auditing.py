"""Commands that check a league's history, and move it in and out."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated

from msgspec import Struct
from typer import Argument, Exit, Option, Typer

from games.archive import archive_file
from games.notary import host_fingerprint
from league.access.viewer import OPERATOR
from league.backups.file import is_backup
from league.cli.arguments import AsJson, GameId, LeagueSlug, Season
from league.cli.operator import league_of, operator_of
from league.cli.output import CHECK_FAILED, answer, count, progress_bar, say, show_table
from league.cli.verdicts import conclude, show_remarks
from league.commands import archives
from league.config.database import prepare_database
from league.queries.audits import audit_game, game_archive
from league.queries.heads import WeeklyHead, weekly_heads
from rules.core.errors import Conflict, Refused
from rules.core.replay import Divergence

app = Typer(rich_help_panel="Check a league")


class Exported(Struct):
    file: str
    stream: str
    head: str
    """Whoever keeps this can later tell whether a history is the same one."""


@app.command()
def audit(game: GameId, as_json: AsJson = False) -> None:
    """Replay a game from its log, and tell it roll by roll."""
    found = audit_game(operator_of(league_of(game)), game)
    if not as_json:
        show_remarks(game, found.remarks or ())
    conclude(found, as_json)


@app.command()
def export(
    what: Annotated[
        str, Argument(metavar="LEAGUE_OR_GAME", help="A league's slug or a game's id.")
    ],
    file: Annotated[Path, Argument(help="Where to write it. End the name in .gz to compress it.")],
    as_json: AsJson = False,
) -> None:
    """Write an archive. It holds hidden ratings, but no secret that is still in use."""
    viewer = operator_of(league_of(what))
    with archive_file(file) as write, progress_bar("Exporting"):
        whole = what == viewer.league
        try:
            streams = iter(
                archives.export_league(viewer) if whole else [game_archive(viewer, what)]
            )
            first = next(streams)
            write(chain([first], streams))
        except Divergence as damage:
            raise Conflict("damaged_log", f"{damage.problem} Restore a backup.") from damage
    done = Exported(str(file), first.id, first.head)
    answer(done, as_json, lambda _: say(f"Wrote {what} to {file}.\nHead hash: {done.head}"))


@app.command()
def heads(league: LeagueSlug, season: Season = None, as_json: AsJson = False) -> None:
    """List each week's signed head hash. Saved with --json, they are receipts."""
    answer(weekly_heads(operator_of(league), season=season), as_json, _show_heads)


@app.command()
def restore(
    file: Annotated[Path, Argument(help="A league's archive.")], as_json: AsJson = False
) -> None:
    """Verify an archive, then load its league."""
    prepare_database()
    try:
        with progress_bar("Verifying") as progress:
            slug = archives.restore_league(file, by=OPERATOR, progress=progress)
    except archives.Unsound as unsound:
        conclude(unsound.verdict, as_json)
    except Refused as refusal:
        if refusal.code != "not_an_archive" or not is_backup(file):
            raise
        problem = f"{file.name} is a backup, not an archive. Use `commish restore-backup`."
        raise Refused("not_an_archive", problem) from refusal
    news = (
        f'Restored "{slug}", with its deadlines paused. Its people need their roles again, '
        "and open games need their orders again. "
        f"Its receipts are now signed by key {host_fingerprint()}."
    )
    answer({"slug": slug}, as_json, lambda _: say(news))


@app.command()
def rebuild(
    league: LeagueSlug,
    check: Annotated[bool, Option("--check", help="Compare, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Replay the whole league through the rules, and make its tables again."""
    viewer = operator_of(league)
    try:
        with progress_bar("Replaying") as progress:
            result = archives.rebuild(viewer, check=check, progress=progress)
    except archives.Unsound as unsound:
        conclude(unsound.verdict, as_json)
    answer(result, as_json, _show_rebuilt)
    if not result.ok:
        raise Exit(CHECK_FAILED)


def _show_heads(found: Sequence[WeeklyHead]) -> None:
    rows = ((each.week, each.seq, each.head) for each in found)
    title = f"Signed by key {host_fingerprint()}"
    show_table(title, [">Week", ">Event", "Head hash"], rows, empty="No week has ended yet.")


def _show_rebuilt(result: archives.Rebuilt) -> None:
    say(f"Replayed {count(result.games, 'game')} and {count(result.events, 'event')}.")
    differences = ", ".join(result.differences)
    if not differences:
        say("Every row is what the log gives.", style="bold green")
    elif result.ok:
        say(f"Put right: {differences}.", style="bold yellow")
    else:
        say(f"FAILED. These differ from the log: {differences}.", style="bold red")
        say("Without --check, this command puts them right.")
