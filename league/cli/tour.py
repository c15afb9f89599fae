"""What `commish demo` shows of a season."""

from operator import attrgetter

from msgspec import Struct

from league.access.viewer import Viewer
from league.cli import tables
from league.cli.output import show_table
from league.cli.verdicts import show_remarks, show_verdict
from league.queries import entries
from league.queries.audits import GameAudit, audit_game
from league.queries.games import Game, games
from league.queries.standings import DivisionTable, standings, stats
from rules.core.events import Json

_FEW = 5


class Tour(Struct, frozen=True, kw_only=True):
    slug: str
    standings: list[DivisionTable]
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
    banned_in = {ban.cause.partition("#")[0] for ban in suspensions}
    game = max(
        games(viewer, season=1, status="played"),
        key=lambda each: (each.id in banned_in, each.score in ((2, 1), (1, 2))),
    )
    return Tour(
        slug=viewer.league,
        standings=standings(viewer, 1),
        leaders=stats(viewer, 1)[:_FEW],
        injuries=injuries[:_FEW],
        suspensions=suspensions[:_FEW],
        fines=fines[:_FEW],
        game=game,
        audit=audit_game(viewer, game.id),
    )


def show_tour(tour: Tour) -> None:
    game, slug = tour.game, tour.slug
    title = f"One game, replayed from its log: {game.home_name} v {game.away_name}"
    show_remarks(title, tour.audit.remarks or ())
    show_verdict(tour.audit)
    tables.show_standings(tour.standings)
    tables.show_stats(tour.leaders, title="The leaders")
    tables.show_absences("The worst injuries", tour.injuries)
    tables.show_absences("The longest suspensions", tour.suspensions)
    tables.show_fines(tour.fines, title="The heaviest fines")
    ideas = {
        f"commish games {slug} --season 1": "Every result",
        f"commish audit {game.id}": "The game at the top, roll by roll",
        f"commish export {slug} {slug}.jsonl.gz": "The whole history in one file",
        f"commish verify {slug}.jsonl.gz": "Check that file, trusting nothing",
        f"commish advance {slug}": "Play the next week",
        f"commish token {slug} --role manager --club {game.home}": "Take over a club",
        "commish serve": "Serve the API, to send its orders",
    }
    show_table("What to try next", ["Command", ""], ideas.items())
