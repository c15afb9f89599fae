"""The report of a ruling's impact. A dry run and the ruling itself give the same."""

from django.db.models import Q
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import GameRow, RulingRow
from league.queries.why.names import LeagueNames
from rules.core.events import Json
from rules.season.rulings.acts import RulingReversed
from rules.season.rulings.impact import clubs, results
from rules.season.rulings.impact.notes import notes
from rules.season.rulings.impact.trial import Trial
from rules.season.telling import tell


class LaterGame(Struct, frozen=True, kw_only=True):
    game: str
    week: int
    clubs: list[str]
    score: list[int]


class Impact(Struct, frozen=True, kw_only=True):
    games: list[results.GameChange]
    tables: list[results.TableChange]
    brackets: list[results.BracketChange]
    cards: list[clubs.PlayerChange]
    suspensions: list[clubs.PlayerChange]
    injuries: list[clubs.PlayerChange]
    money: list[clubs.MoneyChange]
    later_games: list[LaterGame]
    """Those that the same clubs have played since, in that season. They stand."""
    notes: list[str]


class Ruled(Struct, kw_only=True):
    event: str | None = None
    """The ruling, as `STREAM#SEQ`. Null after a dry run."""
    kind: str
    summary: str
    impact: Impact


def report(viewer: Viewer, trial: Trial) -> Ruled:
    names, sight = LeagueNames(viewer), viewer.sight
    impact = Impact(
        games=results.game_changes(trial),
        tables=results.table_changes(trial),
        brackets=results.bracket_changes(trial),
        cards=clubs.card_changes(trial),
        suspensions=clubs.absence_changes(trial, "suspension"),
        injuries=clubs.absence_changes(trial, "injury"),
        money=clubs.money_changes(trial, sight),
        later_games=_later_games(viewer, trial),
        notes=notes(trial, names, sight),
    )
    summary = tell(trial.ruling, names, sight) or ""
    return Ruled(kind=trial.ruling.kind, summary=summary, impact=impact)


def _later_games(viewer: Viewer, trial: Trial) -> list[LaterGame]:
    """They come after the game that is ruled on, or else after the ruling that is reversed."""
    games = GameRow.objects.filter(league=viewer.league, board="")
    ruling, first = trial.ruling, None
    terms: Json = {"game": getattr(ruling, "game", None)}
    if isinstance(ruling, RulingReversed):
        rulings = RulingRow.objects.filter(league=viewer.league)
        first = rulings.get(entry__in=rulings.filter(entry=ruling.ruling).values("origin"))
        terms = first.terms
    if game := games.filter(game=terms.get("game") or "").first():
        later = Q(week__gt=game.week) | Q(week=game.week, round__gt=game.round)
        sides, games = set(game.clubs), games.filter(later, season=game.season)
    elif first:
        sides, games = {terms["club"]}, games.filter(season=first.season, closed_by__gt=first.entry)
    else:
        return []
    return [
        LaterGame(game=row.game, week=row.week, clubs=row.clubs, score=row.score or [])
        for row in games.filter(stage="played").order_by("week", "round", "number")
        if sides.intersection(row.clubs)
    ]
