"""Which competitions a season has."""

from league.access.viewer import Viewer
from league.projections.models import CompetitionRow, StatRow
from rules.core.errors import NotFound
from rules.core.options import option_name
from rules.season.state import LEAGUE


def known_competition(viewer: Viewer, season: int, typed: str) -> str:
    """Return the id of the competition that a person means, or refuse with the season's own."""
    rows = CompetitionRow.objects.filter(league=viewer.league, season=season).order_by("number")
    past = StatRow.objects.filter(league=viewer.league, season=season, reported=True)
    held = [*rows.values_list("competition", flat=True)]
    held += sorted(past.values_list("competition", flat=True).distinct())
    known = list(dict.fromkeys([LEAGUE, *held]))
    if (wanted := option_name("_".join(typed.split()))) not in known:
        problem = f'Season {season} has no competition "{typed}". Choose from: {", ".join(known)}.'
        raise NotFound("no_such_competition", problem)
    return wanted


def competition_titles(viewer: Viewer, season: int | None = None) -> dict[str, str]:
    """Return the name of each competition of one season, or else of all, the league first."""
    rows = CompetitionRow.objects.filter(league=viewer.league).order_by("season", "number")
    rows = rows.filter(season=season) if season else rows
    return {LEAGUE: "League", **dict(rows.values_list("competition", "state__title"))}
