"""Founding a league from whatever a person has, or showing him what that would come to."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from league.access.admission import check_may_found, founder
from league.access.models import Token
from league.access.viewer import Viewer
from league.commands import importing, moving
from league.commands.desk import rehearsal
from league.commands.founders import found_by_import
from league.commands.founding import found_league
from league.importers.league_file import LeagueFile
from league.importers.results import ResultsFile
from league.importers.upload import Upload
from league.queries.clubs import Club, clubs
from league.queries.games import games
from league.queries.leagues import LeagueSummary, summary
from league.queries.standings import DivisionTable, standings
from league.workbook.preview import Filled
from league.workbook.reading import ReadBook

Founding: TypeAlias = Callable[[Viewer], importing.Imported]


class Prospect(Struct, frozen=True, kw_only=True):
    """A league as it is founded. Whatever a dry run rolled is rolled afresh for the real one."""

    league: LeagueSummary
    clubs: list[Club]
    players: int
    tables: list[DivisionTable]
    results: int
    filled: list[Filled]
    notes: list[str]


def propose(token: Token | None, slug: str, founding: Founding, *, dry_run: bool) -> Prospect:
    """Found a league in one transaction, with the token's holder as its commissioner."""
    check_may_found(token)
    with rehearsal(dry_run):
        done = found_by_import(token, slug, founding)
        viewer = founder(slug, token)
        league, entered = summary(viewer), clubs(viewer)
        return Prospect(
            league=league,
            clubs=entered,
            players=sum(club.players for club in entered),
            tables=standings(viewer) if league.season else [],
            results=sum(bool(game.score) for game in games(viewer)) if league.season else 0,
            filled=done.filled if isinstance(done, moving.MovedIn) else [],
            notes=done.notes,
        )


def from_files(
    plan: LeagueFile, squads: Sequence[Upload] = (), results: ResultsFile | None = None
) -> Founding:
    """A plan with no divisions leaves them, and the clubs, to the squads or else the results."""
    new = importing.NewLeague(plan=plan)

    def found(viewer: Viewer) -> importing.Imported:
        notes = list(plan.notes)
        if plan.divisions or not (squads or results):
            found_league(viewer, plan)
        if squads:
            notes += importing.import_players(viewer, squads, new).notes
        if results:
            notes += importing.import_results(viewer, results, new).notes
        return importing.Imported(
            slug=viewer.league, founded=True, clubs=len(clubs(viewer)), notes=notes, dry_run=False
        )

    return found


def from_workbook(book: ReadBook, *, name: str | None, rehearse: bool) -> Founding:
    return lambda viewer: moving.move_in(viewer, book, moving.Move(name=name, rehearse=rehearse))
