"""What has happened in a game that waits, for someone who has a move to make in it."""

from msgspec import Struct

from games import log
from games.sitting import opening_of
from games.steps import Retelling
from league.access.viewer import Viewer
from league.projections.snapshots import load_league
from league.queries.games import game_row
from rules.core.charts import Charts
from rules.core.events import Choice, Event, Roll
from rules.core.visibility import Sight
from rules.core.waits import SERVER, Asked, RollWanted, TakenBack, abandoned

_OF_NO_INTEREST = (Asked, RollWanted, TakenBack)


class Happening(Struct, frozen=True, kw_only=True):
    seq: int
    type: str
    text: str
    is_typed: bool
    """Whether it is a roll that can be taken back."""


class Story(Struct, frozen=True, kw_only=True):
    typing: bool = False
    """Whether the viewer types the game's rolls, and so is told everything."""
    happenings: list[Happening] = []
    """Oldest first. Unless he types, they are those since the start of his last turn."""


def story_so_far(viewer: Viewer, game: str) -> Story:
    """Until a game ends, those who see the books are told no more than its managers are."""
    viewer.as_party(game_row(viewer, game).clubs)
    league = load_league(viewer.league).league
    waiting = any(each.game == game for each in league.season.frozen())
    if not waiting or not (lines := list(log.read(game))):
        return Story()
    typing = opening_of(lines).dice == "typed" and viewer.may_type(league, game)
    sight = Sight(clubs=viewer.sides, books=typing)
    telling = Retelling(game, lines, Charts(league.charts), sight)
    events = dict(enumerate(telling.events, start=1))
    void = abandoned(telling.events)
    own = [n for n, each in events.items() if isinstance(each, Choice) and viewer.runs(each.club)]
    since = own[-1] if own and not typing else 1
    return Story(
        typing=typing,
        happenings=[
            Happening(
                seq=step.seq,
                type=step.type,
                text=step.text,
                is_typed=_is_typed(events[step.seq]),
            )
            for step in telling.steps(after=since)
            if step.seq not in void and not isinstance(events[step.seq], _OF_NO_INTEREST)
        ],
    )


def _is_typed(event: Event) -> bool:
    return isinstance(event, Roll) and event.by != SERVER
