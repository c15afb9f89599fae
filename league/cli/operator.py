"""Commands act as the operator, on a database that is set up when it is first needed."""

from league.access.viewer import Viewer, operator
from league.config.database import prepare_database


def operator_of(slug: str, *, new: bool = False) -> Viewer:
    """Return the operator of a league. With `new`, the league need not exist yet."""
    prepare_database()
    return operator(slug, new=new)


def league_of(game: str) -> str:
    """A game's id starts with its league's slug."""
    return game.partition(".")[0]
