"""Which competitions a season has."""

from league.access.viewer import Viewer
from league.projections.models import CompetitionRow
from rules.core.errors import NotFound
from rules.core.options import option_name
from rules.season.state import LEAGUE


def known_competition(viewer: Viewer, season: int, typed: str) -> str:
    """Return the id of the competition that a person means, or refuse with the season's own."""
    rows = CompetitionRow.objects.filter(league=viewer.league, season=season).order_by("number")
    known = [LEAGUE, *rows.values_list("competition", flat=True)]
    if (wanted := option_name("_".join(typed.split()))) not in known:
        problem = f'Season {season} has no competition "{typed}". Choose from: {", ".join(known)}.'
        raise NotFound("no_such_competition", problem)
    return wanted
