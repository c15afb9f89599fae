"""Finding the places in a league's log at which a fork can leave it: between two decisions."""

from games import log
from league.projections.models import GameRow, WeekStartRow
from league.whatif.forks.real import starts_decision
from rules.core.errors import Conflict, NotFound
from rules.core.events import Event
from rules.season.decisions import LEAGUE_CODEC
from rules.season.inputs import GamesCommitted, OrdersLocked, SeasonEnded, SeasonOpened
from rules.season.questions import BOT, QuestionAnswered


def event_at(slug: str, seq: int) -> Event:
    last = log.tip(slug).events
    if not 1 <= seq <= last or not (line := log.line(slug, seq)):
        raise NotFound("no_such_event", f"There is no event {seq:,}. The last is {last:,}.")
    return LEAGUE_CODEC.decode(line)


def just_after(slug: str, seq: int) -> int:
    """Return the last of the events that followed from an event with nobody's doing."""
    event_at(slug, seq)
    for event in map(LEAGUE_CODEC.decode, log.read(slug, after=seq)):
        by_bot = isinstance(event, QuestionAnswered) and event.by == BOT
        if starts_decision(event) and not (by_bot or isinstance(event, GamesCommitted)):
            break
        seq += 1
    return seq


def week_opened(slug: str, season: int, week: int | None) -> int:
    """Return where a week, or else the season's first, began to take orders."""
    return just_after(slug, _first_event(slug, season, week))


def before_season(slug: str, season: int) -> int:
    """Return the last event before the draw, if the season was drawn here."""
    first = _first_event(slug, season, None)
    return first - 1 if isinstance(event_at(slug, first), SeasonOpened) else just_after(slug, first)


def week_over(slug: str, season: int, week: int) -> int:
    """Return where the next week began, or the end of a season's last, or else the log's."""
    first = _first_event(slug, season, week)
    later = WeekStartRow.objects.filter(league=slug, first__gt=first).order_by("first").first()
    if later and later.season == season:
        return just_after(slug, later.first)
    for seq, line in enumerate(log.read(slug, after=first), start=first + 1):
        if isinstance(LEAGUE_CODEC.decode(line), SeasonEnded):
            return seq - 1
    return log.tip(slug).events


def before_lock(game: GameRow) -> int:
    """Return the last event before the orders closed for a game that was played here."""
    was_rolled = game.closed_by and not game.reported
    for seq, line in log.read_back(game.league_id, game.closed_by or 0) if was_rolled else ():
        if isinstance(LEAGUE_CODEC.decode(line), OrdersLocked):
            return seq - 1
    raise Conflict("not_played", f"{game.game} has not been played here.")


def _first_event(slug: str, season: int, week: int | None) -> int:
    rows = WeekStartRow.objects.filter(league=slug, season=season).order_by("first")
    begun = dict(rows.values_list("week", "first"))
    if not begun:
        raise NotFound("no_such_season", f"The league's log has no season {season}.")
    if week is not None and week not in begun:
        problem = f"Season {season} has no week {week} in its log. Its latest is {max(begun)}."
        raise NotFound("no_such_week", problem)
    return min(begun.values()) if week is None else begun[week]
