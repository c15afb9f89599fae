"""Commands for team sheets, such as those that come by email."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

from django.utils import timezone
from typer import Argument, Option, Typer

from league.access.viewer import Viewer
from league.cli.arguments import AsJson, ClubName, LeagueSlug, Workers
from league.cli.operator import operator_of
from league.cli.output import answer, progress_bar, say, show_table
from league.cli.trials import show_trial
from league.cli.verdicts import show_receipt
from league.commands.batches import run_batch
from league.commands.order_review import Typed
from league.commands.orders import Accepted, send_orders, withdraw_standing_orders
from league.commands.trials import Offered, trial_request
from league.importers.json_file import is_json, read_json
from league.importers.upload import Upload, read_file
from league.queries.clubs import known_club
from league.queries.leagues import club_name
from league.queries.orders import Arrival, arrivals, as_sheet, draft_orders, open_game_of
from league.trials.batch import FEWEST_RUNS, MOST_RUNS, USUAL_RUNS
from league.trials.result import Trial
from rules.core.errors import Refused
from rules.core.events import ClubId, Json
from rules.core.limits import LARGEST_FILE

app = Typer()
sheets = Typer(help="Draft, check, try and enter team sheets.", no_args_is_help=True)
app.add_typer(sheets, name="orders", rich_help_panel="Run a league")

SheetFile = Annotated[
    Path, Argument(help="A typed sheet, or orders in JSON. By default, standard input.")
]
OneGame = Annotated[str | None, Option(help="The game's id. By default, the club's open game.")]
OneCompetition = Annotated[
    str | None, Option(help="Which of its open games, such as league or cup.")
]
Standing = Annotated[bool, Option("--standing", help="For any week in which it sends no orders.")]
Encoding = Annotated[str | None, Option(help="The text's encoding, if it is misread.")]

_STANDARD_INPUT = Path("-")


class _Subject(NamedTuple):
    viewer: Viewer
    game: str | None
    club: ClubId


@sheets.command()
def status(league: LeagueSlug, as_json: AsJson = False) -> None:
    """Show who has sent this week's orders."""
    answer(arrivals(operator_of(league)), as_json, _show_arrivals)


@sheets.command()
def draft(
    league: LeagueSlug,
    club: ClubName,
    game: OneGame = None,
    competition: OneCompetition = None,
    as_json: AsJson = False,
) -> None:
    """Print the side that the auto-manager would pick, as a sheet to edit."""
    subject = _subject(league, club, game, competition, standing=False)
    assert subject.game
    orders = draft_orders(subject.viewer, subject.game, subject.club)
    answer(orders, as_json, lambda _: say(as_sheet(*subject, orders).rstrip(), whole=True))


@sheets.command()
def check(
    league: LeagueSlug,
    club: ClubName,
    file: SheetFile = _STANDARD_INPUT,
    game: OneGame = None,
    competition: OneCompetition = None,
    standing: Standing = False,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Show how a sheet is read, with its faults and warnings. Nothing is stored."""
    _send(
        _subject(league, club, game, competition, standing),
        _read(file, encoding),
        as_json,
        dry_run=True,
    )


@sheets.command()
def enter(
    league: LeagueSlug,
    club: ClubName,
    file: SheetFile = _STANDARD_INPUT,
    game: OneGame = None,
    competition: OneCompetition = None,
    standing: Standing = False,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Enter a club's sheet, in place of any that it has sent. The log says that you did."""
    _send(
        _subject(league, club, game, competition, standing),
        _read(file, encoding),
        as_json,
        dry_run=False,
    )


@sheets.command("try")
def try_sheets(
    league: LeagueSlug,
    club: ClubName,
    files: Annotated[
        list[Path], Argument(help="Typed sheets, or JSON. One alone is compared with the draft.")
    ],
    game: OneGame = None,
    competition: OneCompetition = None,
    runs: Annotated[
        int, Option(min=FEWEST_RUNS, max=MOST_RUNS, help="Games for each sheet.")
    ] = USUAL_RUNS,
    seed: Annotated[str, Option(help="Another gives new dice.")] = "",
    workers: Workers = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Play sheets many times against the opponent's last public line-up. Nothing is stored."""
    viewer, game, club = _subject(league, club, game, competition, standing=False)
    assert game
    named = [Offered(file.name, _read(file, encoding), f"{file}, ") for file in files]
    request = trial_request(viewer, game, club, named, runs=runs, seed=seed)
    with progress_bar("Playing") as progress:
        trial = run_batch(viewer, request, workers=workers, progress=progress)
    assert isinstance(trial, Trial)
    answer(trial, as_json, partial(show_trial, viewer))


@sheets.command()
def withdraw(league: LeagueSlug, club: ClubName, as_json: AsJson = False) -> None:
    """Withdraw a club's standing orders."""
    viewer, _, club = _subject(league, club, None, None, standing=True)
    withdraw_standing_orders(viewer, club, now=timezone.now())
    name = club_name(viewer, club)
    answer({"club": club}, as_json, lambda _: say(f"{name} has no standing orders now."))


def _subject(
    league: str, club: str, game: str | None, competition: str | None, standing: bool
) -> _Subject:
    if standing + (game is not None) + (competition is not None) > 1:
        raise Refused("bad_usage", "Give only one of --game, --competition and --standing.")
    viewer = operator_of(league)
    club = known_club(viewer, club)
    return _Subject(
        viewer, None if standing else game or open_game_of(viewer, club, competition), club
    )


def _read(file: Path, encoding: str | None) -> Json | Typed:
    if file == _STANDARD_INPUT:
        if sys.stdin.isatty():
            say("Paste the sheet, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", stderr=True)
        upload = Upload("What was pasted", sys.stdin.buffer.read(LARGEST_FILE + 1))
    else:
        upload = read_file(file)
    if is_json(upload.content):
        return read_json(upload, holds="the orders", encoding=encoding)
    return Typed(upload.content, encoding)


def _send(subject: _Subject, orders: Json | Typed, as_json: bool, *, dry_run: bool) -> None:
    accepted = send_orders(*subject, orders, now=timezone.now(), dry_run=dry_run)
    answer(accepted, as_json, lambda _: _show_accepted(subject, accepted))


def _show_accepted(subject: _Subject, accepted: Accepted) -> None:
    say(as_sheet(*subject, accepted.orders), whole=True)
    for warning in accepted.warnings:
        say(f"{warning.field}: {warning.message}", style="yellow")
    if receipt := accepted.receipt:
        show_receipt(receipt)
    else:
        say("These orders would be accepted. Nothing was stored.", style="bold")


def _show_arrivals(found: Sequence[Arrival]) -> None:
    rows = (
        (each.name, each.status, each.game, each.competition, each.by, each.at) for each in found
    )
    headings = ["Club", "Orders", "Game", "Competition", "Entered by", "At"]
    show_table("This week's orders", headings, rows, empty="No game is waiting for orders.")
