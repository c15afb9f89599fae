"""The charts that a league plays by, and its clubs as team files."""

from msgspec import Struct

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.projections.models import ChartsRow
from league.projections.snapshots import founded, load_league
from rules.core.errors import NotFound, suggestion
from rules.season.state import League


class LeagueChart(Struct, frozen=True, kw_only=True):
    name: str
    text: str
    corrected: bool
    """Whether it differs from the one that Commish ships."""
    next_season: str | None
    """The text that will take its place, if one is waiting."""


def charts(viewer: Viewer) -> list[LeagueChart]:
    league = load_league(viewer.league).league
    return [_chart(league, name) for name in sorted(league.charts)]


def chart(viewer: Viewer, name: str) -> LeagueChart:
    league = load_league(viewer.league).league
    if name not in league.charts:
        hint = suggestion(name, league.charts)
        raise NotFound("no_such_chart", f'{league.name} has no chart "{name}".{hint}')
    return _chart(league, name)


def charts_by_digest(slug: str, digest: str | None) -> dict[str, str]:
    """Return the charts that a game names: a later set, or else those of the league's founding."""
    row = ChartsRow.objects.filter(league=slug, digest=digest or "").first()
    return dict(row.texts) if row else founded(slug).charts


def team_file(viewer: Viewer, club: str) -> str:
    """Return a club as `commish play` takes it, hidden ratings and all."""
    viewer.check_books()
    league = load_league(viewer.league).league
    side = league.club(league.find_club(club))
    return rulebook(league.rulebook, league.revision).team_file(league, side.id)


def _chart(league: League, name: str) -> LeagueChart:
    text, shipped = league.charts[name], rulebook(league.rulebook, league.revision).charts()
    waiting = league.next_charts.get(name, text)
    return LeagueChart(
        name=name,
        text=text,
        corrected=text != shipped.texts.get(name),
        next_season=None if waiting == text else waiting,
    )
