"""Commands for a commissioner's rulings."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from games.files import opened
from league.cli.arguments import AsJson, ClubName, GameId, LeagueSlug, Reason, settings
from league.cli.impact import show_ruled, show_rulings
from league.cli.operator import league_of, operator_of
from league.cli.output import answer
from league.commands.rulings import make_ruling
from league.importers.upload import Upload, decode
from league.queries import rulings as listed
from league.queries.leagues import club_names
from rules.core.errors import Refused
from rules.core.limits import LARGEST_FILE

app = Typer(rich_help_panel="Make rulings")

_TAKES_NEGATIVES = {"ignore_unknown_options": True}
"""Lets a negative number through as an argument."""

DryRun = Annotated[bool, Option("--dry-run", help="Show what it would change, and store nothing.")]
Player = Annotated[str, Argument(help="His number or name.")]


def _rule(league: str, kind: str, reason: str, dry_run: bool, as_json: bool, **terms: Any) -> None:
    viewer = operator_of(league)
    ruled = make_ruling(viewer, kind, reason, dry_run=dry_run, **terms)
    answer(ruled, as_json, lambda ruled: show_ruled(ruled, club_names(viewer)))


@app.command()
def rulings(
    league: LeagueSlug,
    season: Annotated[int | None, Option(help="By default, all.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the rulings, each with its author and its reason."""
    answer(listed.rulings(operator_of(league), season=season), as_json, show_rulings)


@app.command()
def void(game: GameId, reason: Reason, dry_run: DryRun = False, as_json: AsJson = False) -> None:
    """Cancel a game's result and all that came of it."""
    _rule(league_of(game), "void", reason, dry_run, as_json, game=game)


@app.command()
def rematch(
    game: GameId,
    reason: Reason,
    same_dice: Annotated[bool, Option("--same-dice", help="Play it now, with its dice.")] = False,
    orders: Annotated[
        list[str] | None,
        Option(metavar="CLUB=FILE", help="With --same-dice: a club's corrected orders."),
    ] = None,
    week: Annotated[
        int | None, Option(help="With new dice. By default, as soon as may be.")
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Void a game, and have it replayed as a new one."""
    texts = dict(map(_orders_from, orders or ()))
    terms = {"game": game, "same_dice": same_dice, "orders": texts, "week": week}
    _rule(league_of(game), "replay", reason, dry_run, as_json, **terms)


@app.command()
def result(
    game: GameId,
    score: Annotated[str, Argument(help="Such as 3-0. For a board, each seat's wins.")],
    reason: Reason,
    overtime: Annotated[bool, Option("--overtime", help="It went to overtime.")] = False,
    shootout: Annotated[str | None, Option(help="Such as 4-3.")] = None,
    places: Annotated[str | None, Option(help="For a board, each seat's, such as 2-1-3.")] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Award a result, or correct one."""
    given = {"score": score, "shootout": shootout, "places": places}
    figures = {name: _figures(name, text) for name, text in given.items() if text is not None}
    _rule(
        league_of(game), "award", reason, dry_run, as_json, game=game, overtime=overtime, **figures
    )


@app.command()
def postpone(
    game: GameId,
    reason: Reason,
    week: Annotated[int | None, Option(help="By default, the week after its own.")] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Put a game off to a later week."""
    _rule(league_of(game), "postpone", reason, dry_run, as_json, game=game, week=week)


@app.command()
def dispense(
    game: GameId, club: ClubName, reason: Reason, dry_run: DryRun = False, as_json: AsJson = False
) -> None:
    """Excuse a club from the fine for a weak side in one game."""
    _rule(league_of(game), "dispensation", reason, dry_run, as_json, game=game, club=club)


@app.command(context_settings=_TAKES_NEGATIVES)
def deduct(
    league: LeagueSlug,
    club: ClubName,
    points: Annotated[int, Argument(help="How many. A negative number gives points back.")],
    reason: Reason,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Take points from a club in this season's table."""
    _rule(league, "deduct_points", reason, dry_run, as_json, club=club, points=points)


@app.command(context_settings=_TAKES_NEGATIVES)
def fine(
    league: LeagueSlug,
    club: ClubName,
    amount: Annotated[int, Argument(help="How much. A negative amount gives money back.")],
    reason: Reason,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Fine a club."""
    _rule(league, "fine", reason, dry_run, as_json, club=club, amount=amount)


@app.command(context_settings=_TAKES_NEGATIVES)
def suspend(
    league: LeagueSlug,
    club: ClubName,
    player: Player,
    games: Annotated[int, Argument(help="How many. A negative number lifts that many.")],
    reason: Reason,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Suspend a player, on top of any suspension that he has."""
    _rule(league, "suspend", reason, dry_run, as_json, club=club, player=player, games=games)


@app.command("correct-injury")
def correct_injury(
    league: LeagueSlug,
    club: ClubName,
    player: Player,
    games: Annotated[int, Argument(help="How many he is to miss from now on. 0 makes him fit.")],
    reason: Reason,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Say how long a player is out injured."""
    _rule(league, "correct_injury", reason, dry_run, as_json, club=club, player=player, games=games)


@app.command("correct-player")
def correct_player(
    league: LeagueSlug,
    club: ClubName,
    player: Player,
    reason: Reason,
    name: Annotated[str | None, Option(help="His right name.")] = None,
    position: Annotated[str | None, Option(help="His right position.")] = None,
    ratings: Annotated[
        list[str] | None, Option("--set", metavar="RATING=VALUE", help="May be given many times.")
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Correct a player's name, position or ratings."""
    values = {key: _whole_or_text(str(value)) for key, value in settings(ratings).items()}
    terms = {"club": club, "player": player, "name": name, "position": position, "ratings": values}
    _rule(league, "correct_player", reason, dry_run, as_json, **terms)


@app.command()
def swap(
    league: LeagueSlug,
    club: ClubName,
    partner: Annotated[str, Argument(help="The other club's name or slug.")],
    reason: Reason,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Swap the nations of two clubs whose managers have agreed to it."""
    _rule(league, "swap_nations", reason, dry_run, as_json, club=club, partner=partner)


@app.command()
def reverse(
    ruling: Annotated[str, Argument(metavar="LEAGUE#SEQ", help="As `rulings` shows it.")],
    reason: Reason,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Undo an earlier ruling, which may itself be a reversal."""
    _rule(ruling.partition("#")[0], "reverse", reason, dry_run, as_json, ruling=ruling)


def _orders_from(pair: str) -> tuple[str, str]:
    club, equals, name = pair.partition("=")
    if not equals:
        raise Refused("bad_usage", f'--orders takes CLUB=FILE, and "{pair}" has no "=".')
    with opened(Path(name)) as file:
        return club, decode(Upload(name, file.read(LARGEST_FILE + 1)), None).text


def _figures(name: str, text: str) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,9}([-,:][0-9]{1,9})+", text):
        raise Refused("bad_usage", f'Write the {name} like 2-1, and not as "{text}".')
    return [int(each) for each in re.split("[-,:]", text)]


def _whole_or_text(text: str) -> int | str:
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else text
