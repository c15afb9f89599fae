"""Who has been lucky, and whether the dice are fair."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Literal, TypeAlias

from msgspec import Struct

from games.luck.fairness import ALARM_RATE
from games.luck.sums import Count, Line, favour
from league.access.viewer import Viewer
from league.projections.luck import summaries
from league.projections.models import GameRow
from league.queries.charts import charts_by_digest
from league.queries.clubs import known_club
from league.queries.fairness import DiceReport, dice_reports
from league.queries.games import game_row
from league.queries.leagues import club_names, league_row, season_of, sport_of
from rules.core.errors import Conflict
from rules.core.events import ClubId
from rules.core.luck import Prospect

Fortune: TypeAlias = Literal["lucky", "ordinary", "unlucky", "too_few_rolls"]

_UNUSUAL = 1.645
"""In standard deviations. One club in twenty is as lucky as this, and one as unlucky."""
_LEAST_VARIANCE = 2
"""That of eight tosses of a coin."""


class Figures(Struct, frozen=True, kw_only=True):
    rolls: int
    actual: int
    expected: float
    luck: float
    """The difference in standard deviations. Above 0 is good for the club."""


class ProspectLuck(Struct, frozen=True, kw_only=True):
    name: str
    good: bool
    """Whether a side wants these."""
    own: Figures | None
    rivals: Figures | None
    """Those that its rivals had, in their games against it."""


class ClubLuck(Struct, frozen=True, kw_only=True):
    club: str
    name: str
    fortune: Fortune
    overall: Figures | None
    """The rolls that went its way. Null, like `prospects`, if it would give ratings away."""
    prospects: list[ProspectLuck] | None


class LuckReport(Struct, frozen=True, kw_only=True):
    season: int
    game: str | None
    games: int
    """A board counts as one. Games that are unfinished or were played elsewhere are left out."""
    clubs: list[ClubLuck]
    dice: list[DiceReport]
    alarm: bool
    alarm_rate: float
    """The share of reports on fair dice that raise an alarm."""


def season_luck(
    viewer: Viewer, *, season: int | None = None, club: str | None = None
) -> LuckReport:
    """Report on a season's games. With `club`, the dice are still the whole league's."""
    number = season_of(league_row(viewer), season)
    games = GameRow.objects.filter(league=viewer.league, season=number, board="", reported=False)
    finished = games.exclude(closed_by=None).only("season", "stage", "board", "first", "last")
    return _report(viewer, number, None, list(finished.order_by("number")), club)


def game_luck(viewer: Viewer, game: str, *, club: str | None = None) -> LuckReport:
    row = game_row(viewer, game)
    if row.closed_by is None:
        raise Conflict("not_played", f"{game} has not been played, so it has no rolls to judge.")
    if row.reported:
        raise Conflict("no_dice", f"{game} was played elsewhere, so it has no rolls to judge.")
    return _report(viewer, row.season, game, [row], club)


def _report(
    viewer: Viewer, season: int, game: str | None, games: Sequence[GameRow], club: str | None
) -> LuckReport:
    only = None if club is None else known_club(viewer, club)
    names, sees_odds = club_names(viewer), viewer.books or sport_of(league_row(viewer)).open_odds
    sums = summaries(games, partial(charts_by_digest, viewer.league))
    # A void game's dice were still rolled, but did no club any good.
    counted = (sums[each.game] for each in games if game or each.stage == "played")
    lines = _merged(
        line for each in counted for throws in each.sources.values() for line in throws.lines
    )
    overall = favour(lines)
    shown = [only] if only else sorted(overall, key=names.__getitem__)
    # Counting the same dice twice would make ordinary runs look twice as odd.
    tested = (each for each in sums.values() if game or not each.repeats)
    dice = dice_reports(tested, names, sees_odds=sees_odds)
    return LuckReport(
        season=season,
        game=game,
        games=len(games),
        clubs=[
            _club(each, names, overall.get(each, Count()), lines if sees_odds else None)
            for each in shown
        ],
        dice=dice,
        alarm=any(each.alarm for each in dice),
        alarm_rate=ALARM_RATE,
    )


def _club(
    club: ClubId, names: Mapping[ClubId, str], overall: Count, lines: Sequence[Line] | None
) -> ClubLuck:
    return ClubLuck(
        club=club,
        name=names[club],
        fortune=_fortune(overall),
        overall=None if lines is None else _figures(overall, good=True),
        prospects=None if lines is None else _prospects(club, lines),
    )


def _fortune(overall: Count) -> Fortune:
    if overall.variance < _LEAST_VARIANCE:
        return "too_few_rolls"
    if abs(overall.deviations) < _UNUSUAL:
        return "ordinary"
    return "lucky" if overall.deviations > 0 else "unlucky"


def _prospects(club: ClubId, lines: Iterable[Line]) -> list[ProspectLuck]:
    own, rivals = defaultdict[Prospect, Count](Count), defaultdict[Prospect, Count](Count)
    for line in lines:
        if club in (line.club, line.rival):
            (own if line.club == club else rivals)[line.prospect].add(line.count)
    return [
        ProspectLuck(
            name=each.name,
            good=each.good,
            own=_figures(own[each], good=each.good),
            rivals=_figures(rivals[each], good=not each.good),
        )
        for each in sorted({*own, *rivals}, key=lambda it: (not it.scores, not it.good, it.name))
    ]


def _figures(count: Count, *, good: bool) -> Figures | None:
    if not count.rolls:
        return None
    luck = round(count.deviations if good else -count.deviations, 2) or 0.0
    expected = round(count.expected, 1)
    return Figures(rolls=count.rolls, actual=count.actual, expected=expected, luck=luck)


def _merged(lines: Iterable[Line]) -> list[Line]:
    counts = defaultdict[tuple[ClubId, ClubId | None, Prospect], Count](Count)
    for line in lines:
        counts[line.club, line.rival, line.prospect].add(line.count)
    return [Line(*key, count) for key, count in counts.items()]
