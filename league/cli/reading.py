"""Commands that show a league and change nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, TypeVar

from typer import Argument, Option, Typer

from league.access.viewer import Viewer, operator
from league.cli import tables
from league.cli.arguments import AsJson, ClubName, LeagueSlug, OneClub, Season
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.config.database import prepare_database
from league.hosting import hosted_leagues
from league.queries import cards, entries
from league.queries import clubs as club_queries
from league.queries import games as game_queries
from league.queries import standings as table_queries
from league.queries.competitions import unneeded_games
from league.queries.leagues import LeagueSummary, summary
from rules.season.state import LEAGUE

app = Typer(rich_help_panel="Look at a league")

T = TypeVar("T")

_LEADERS = 30


@app.command()
def leagues(as_json: AsJson = False) -> None:
    """List the leagues on this install, each with the head hash of its history."""
    prepare_database()
    answer([summary(operator(slug)) for slug in hosted_leagues()], as_json, _show_leagues)


@app.command()
def standings(
    league: LeagueSlug,
    season: Season = None,
    by: Annotated[
        table_queries.Grouping, Option(help="Rank divisions that play one another together.")
    ] = "division",
    as_json: AsJson = False,
) -> None:
    """Show each division's table."""
    viewer = operator_of(league)
    found = table_queries.standings(viewer, season, by=by)
    _answer(viewer, season, found, as_json, tables.show_standings)


@app.command()
def games(
    league: LeagueSlug,
    season: Season = None,
    week: Annotated[int | None, Option(min=1, max=10_000, help="Only this week.")] = None,
    club: OneClub = None,
    competition: Annotated[str | None, Option(help="Only this competition.")] = None,
    as_json: AsJson = False,
) -> None:
    """List fixtures and results."""
    viewer = operator_of(league)
    found = game_queries.games(viewer, season=season, week=week, club=club, competition=competition)
    show = partial(tables.show_games, unneeded=unneeded_games(viewer, season))
    _answer(viewer, season, found, as_json, show)


@app.command()
def clubs(league: LeagueSlug, as_json: AsJson = False) -> None:
    """List the clubs."""
    answer(club_queries.clubs(operator_of(league)), as_json, tables.show_clubs)


@app.command()
def players(league: LeagueSlug, club: ClubName, as_json: AsJson = False) -> None:
    """List a club's players. Hidden ratings are shown only with --json."""
    viewer = operator_of(league)
    show = partial(tables.show_players, ratings=club_queries.ratings(viewer))
    answer(club_queries.players(viewer, club), as_json, show)


@app.command()
def pool(league: LeagueSlug, as_json: AsJson = False) -> None:
    """List the players who have no club."""
    viewer = operator_of(league)
    show = partial(tables.show_players, ratings=club_queries.ratings(viewer))
    answer(cards.pool(viewer), as_json, show)


@app.command()
def card(
    league: LeagueSlug,
    player: Annotated[str, Argument(help="His number, name or surname.")],
    as_json: AsJson = False,
) -> None:
    """Show a player's card, with the statistics behind each rating."""
    answer(cards.card(operator_of(league), player), as_json, tables.show_card)


@app.command()
def stats(
    league: LeagueSlug,
    season: Season = None,
    by: Annotated[str | None, Option(metavar="STATISTIC", help="What to rank them by.")] = None,
    competition: Annotated[str, Option(help="Whose games to count.")] = LEAGUE,
    everyone: Annotated[bool, Option("--all", help="Everyone, as --json gives.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the leading players' totals in one competition."""
    viewer = operator_of(league)
    found = table_queries.stats(viewer, season, by=by, competition=competition)
    show = partial(tables.show_stats, kept=table_queries.statistics(viewer))
    if everyone or as_json or len(found) <= _LEADERS:
        _answer(viewer, season, found, as_json, show)
    else:
        show(found[:_LEADERS], title=f"The first {_LEADERS} of {len(found):,} players")
        say("\nAdd --all for the rest, or --by to rank them by another statistic.")


@app.command()
def injuries(
    league: LeagueSlug, season: Season = None, club: OneClub = None, as_json: AsJson = False
) -> None:
    """List injuries, each with the event that caused it."""
    viewer = operator_of(league)
    found = entries.absences(viewer, "injury", season=season, club=club)
    _answer(viewer, season, found, as_json, partial(tables.show_absences, "Injuries"))


@app.command()
def suspensions(
    league: LeagueSlug, season: Season = None, club: OneClub = None, as_json: AsJson = False
) -> None:
    """List suspensions, each with the event that caused it."""
    viewer = operator_of(league)
    found = entries.absences(viewer, "suspension", season=season, club=club)
    _answer(viewer, season, found, as_json, partial(tables.show_absences, "Suspensions"))


@app.command()
def fines(
    league: LeagueSlug, season: Season = None, club: OneClub = None, as_json: AsJson = False
) -> None:
    """List fines, each with the event that caused it."""
    viewer = operator_of(league)
    found = entries.fines(viewer, season=season, club=club)
    _answer(viewer, season, found, as_json, tables.show_fines)


@app.command()
def ledger(
    league: LeagueSlug,
    club: ClubName,
    season: Annotated[int | None, Option(help="By default, every season.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show where a club's money came from and went."""
    answer(entries.ledger(operator_of(league), club, season=season), as_json, tables.show_ledger)


def _answer(
    viewer: Viewer, season: int | None, found: T, as_json: bool, show: Callable[[T], None]
) -> None:
    """Answer for a season. Whoever has just finished one is told where it went."""
    answer(found, as_json, show)
    if not as_json and season is None:
        league = summary(viewer)
        if league.season > 1 and league.week == 1:
            last = f"For the last one, add --season {league.season - 1}."
            say(f"\nSeason {league.season} has only just opened. {last}")


def _show_leagues(found: Sequence[LeagueSummary]) -> None:
    rows = (
        (
            each.slug,
            each.name + " (rehearsal)" * each.rehearsal,
            each.sport,
            each.season,
            each.week,
            each.head,
        )
        for each in found
    )
    headings = ["Slug", "Name", "Sport", ">Season", ">Week", "Head hash"]
    show_table("Leagues", headings, rows, empty="None yet. Try `commish demo`.")
