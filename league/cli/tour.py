"""What `commish demo` shows of a season."""

from operator import attrgetter
from pathlib import Path
from shutil import which

from msgspec import Struct

from league.access.viewer import Viewer, operator
from league.cli import brackets, tables
from league.cli.output import say
from league.cli.verdicts import show_remarks, show_verdict
from league.queries import entries
from league.queries.audits import GameAudit, audit_game
from league.queries.competitions import Competition, competitions
from league.queries.games import Game, games
from league.queries.standings import DivisionTable, standings, statistics, stats
from rules.core.events import Json

_FEW = 5
_FEW_STATS = 3
_LAST_EVENTS = 16
_IN_CHECKOUT = ".venv/bin/commish"


class Tour(Struct, frozen=True, kw_only=True):
    slug: str
    standings: list[DivisionTable]
    competitions: list[Competition]
    leaders: list[Json]
    injuries: list[entries.Absence]
    suspensions: list[entries.Absence]
    fines: list[entries.Fine]
    game: Game
    audit: GameAudit


def tour_of(viewer: Viewer) -> Tour:
    """Pick the sights of the league's first season."""
    injuries, suspensions = (
        sorted(entries.absences(viewer, kind, season=1), key=attrgetter("games"), reverse=True)
        for kind in ("injury", "suspension")
    )
    fines = sorted(entries.fines(viewer, season=1), key=attrgetter("amount"), reverse=True)
    # The more goals, the likelier that one of them is among the last events.
    game = max(games(viewer, season=1, status="played"), key=lambda each: min(each.score or (0,)))
    return Tour(
        slug=viewer.league,
        standings=standings(viewer, 1),
        competitions=competitions(viewer, 1),
        leaders=stats(viewer, 1)[:_FEW],
        injuries=injuries[:_FEW],
        suspensions=suspensions[:_FEW],
        fines=fines[:_FEW],
        game=game,
        audit=audit_game(viewer, game.id),
    )


def show_tour(tour: Tour) -> None:
    game, slug = tour.game, tour.slug
    tables.show_standings(tour.standings)
    brackets.show_competitions(tour.competitions, title="Cups and play-offs")
    tables.show_stats(
        tour.leaders, statistics(operator(slug)), title="The leaders", most=_FEW_STATS
    )
    tables.show_absences("The worst injuries", tour.injuries)
    tables.show_absences("The longest suspensions", tour.suspensions)
    tables.show_fines(tour.fines, title="The heaviest fines")
    title = f"{game.home_name} v {game.away_name}, replayed from its log: the last events"
    show_remarks(title, (tour.audit.remarks or ())[-_LAST_EVENTS:])
    show_verdict(tour.audit)
    ideas = {
        "All of that game": f"audit {game.id}",
        "Every result": f"games {slug} --season 1",
        "The whole cup": f"competitions {slug} cup --season 1",
        "Save the history": f"export {slug} {slug}.jsonl.gz",
        "Check that file": f"verify {slug}.jsonl.gz",
        "Play a week": f"advance {slug}",
        "Take a club": f"token {slug} --role manager --club {game.home}",
        "Open your desk": "serve",
    }
    say("\nWhat to try next", style="bold")
    for purpose, arguments in ideas.items():
        say(f"{purpose + ':':18}{_program()} {arguments}", whole=True)


def _program() -> str:
    """Return what to type to run this program, which after `make demo` is not on the path."""
    return "commish" if which("commish") or not Path(_IN_CHECKOUT).exists() else _IN_CHECKOUT
