"""The championship and the players' awards. Players who are level share an award."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core.events import ClubId
from rules.core.words import count
from rules.hockey import outcome as told
from rules.hockey.league.schedule import PLAY_OFFS
from rules.hockey.league.statistics import POINTS, STATISTICS
from rules.season.business.honours import level_at_top, present_award, winners
from rules.season.business.policy import Award, Winner, amended
from rules.season.divisions import league_order
from rules.season.fold import BORROWED
from rules.season.office import Office
from rules.season.state import LEAGUE, League, Player
from rules.season.titles import crown

_RULE = "house awards"
_GAME_SECONDS = 3600

CHAMPIONSHIP = Award(key="championship", name="Champions", rule="house play-offs")
AWARDS = tuple(
    Award(key=key, name=name, rule=_RULE)
    for key, name in (
        ("most_points", "Most points"),
        ("most_goals", "Most goals"),
        ("best_defenseman", "Most points by a defenseman"),
        ("best_goalie", "Best save percentage"),
        ("most_valuable", "Most valuable player"),
        ("play_off_scorer", "Champions' play-off scorer"),
    )
)


class _Record(NamedTuple):
    """A player's totals for all the teams that he has played for."""

    player: Player
    stats: Counter[str]

    @property
    def points(self) -> int:
        return STATISTICS.total(POINTS, self.stats)


class _Merit(NamedTuple):
    figure: int | Fraction
    citation: str


def _points(record: _Record) -> _Merit:
    return _Merit(record.points, count(record.points, "point"))


def _goals(record: _Record) -> _Merit:
    return _Merit(record.stats[told.GOALS], count(record.stats[told.GOALS], "goal"))


def _value(record: _Record) -> _Merit:
    margin = record.stats[told.PLUS_MINUS]
    return _Merit(record.points + margin, f"{count(record.points, 'point')} and {margin:+}")


def _saves(record: _Record) -> _Merit:
    shots = record.stats[told.SHOTS_AGAINST]
    saves = shots - record.stats[told.GOALS_AGAINST]
    return _Merit(Fraction(saves, shots or 1), f"{saves:,} saves from {count(shots, 'shot')}")


_MERITS: Mapping[str, Callable[[_Record], _Merit]] = {
    "most_goals": _goals,
    "best_goalie": _saves,
    "most_valuable": _value,
}


def champion(league: League) -> ClubId | None:
    """Without play-offs, it is the team at the top of the final table."""
    if play_offs := league.season.competitions.get(PLAY_OFFS):
        return next(iter(play_offs.placed(1)), None)
    return league_order(league)[0] if league.season.tables_final else None


def champions(league: League) -> list[ClubId]:
    return [winner] if (winner := champion(league)) else []


def award_leaders(league: League, award: Award) -> Sequence[Winner]:
    merit = _MERITS.get(award.key, _points)
    return [
        Winner(club=record.player.club, player=record.player.id, citation=merit(record).citation)
        for record in level_at_top(_candidates(league, award), lambda each: merit(each).figure)
        if merit(record).figure > 0
    ]


def present_awards(office: Office) -> None:
    if winner := champion(office.league):
        crown(office, CHAMPIONSHIP, winner)
    for award in amended(AWARDS, office.league.house_awards):
        present_award(office, award, winners(office.league, award, award_leaders))


def _candidates(league: League, award: Award) -> Iterable[_Record]:
    if award.key == "play_off_scorer":
        return (
            each for each in _records(league, PLAY_OFFS) if each.player.club == champion(league)
        )
    records = _records(league, LEAGUE)
    if award.key == "best_defenseman":
        return (each for each in records if each.player.position == "D")
    if award.key == "best_goalie":
        games = Counter(
            club
            for fixture in league.season.fixtures.values()
            if fixture.competition == LEAGUE and fixture.was_rolled
            for club in fixture.clubs
        )
        # A league that moved in has statistics of games that were not played here.
        for club, tallies in league.season.tallies.get(LEAGUE, {}).items():
            own = (tally.games for player, tally in tallies.items() if player != BORROWED)
            games[club] = max(games[club], *own, 0)
        return (
            each
            for each in records
            if 3 * each.stats[told.SECONDS] >= games[each.player.club] * _GAME_SECONDS
        )
    return records


def _records(league: League, competition: str) -> list[_Record]:
    records = {
        player.id: _Record(player, Counter())
        for club in league.member_clubs()
        for player in league.squad(club.id)
    }
    for tallies in league.season.tallies.get(competition, {}).values():
        for player, tally in tallies.items():
            if player in records:
                records[player].stats.update(tally.stats)
    return [records[player] for player in sorted(records)]
