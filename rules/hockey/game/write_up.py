"""A game as a newspaper has it: the summary by period, and the box score."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from rules.core.events import ClubId, Event, PlayerId
from rules.core.game import GameOpened, Outcome
from rules.core.words import words
from rules.core.write_up import Comparison, Figure
from rules.hockey import outcome as names
from rules.hockey.game import facts
from rules.hockey.game.box_score import box_score
from rules.hockey.game.cast import Cast
from rules.hockey.game.narration import clock_time, period_name


class Goal(Struct, frozen=True, kw_only=True):
    seq: int
    time: str
    club: ClubId
    player: PlayerId
    name: str
    assists: list[str]
    notes: list[str]
    """Such as `power play` and `empty net`."""
    score: tuple[int, int]


class Penalty(Struct, frozen=True, kw_only=True):
    seq: int
    time: str
    club: ClubId
    player: PlayerId
    name: str
    kind: str
    offense: str
    minutes: int


class Period(Struct, frozen=True, kw_only=True):
    name: str
    goals: list[Goal]
    penalties: list[Penalty]


class Try(Struct, frozen=True, kw_only=True):
    seq: int
    club: ClubId
    name: str
    scored: bool


class PlayerLine(Struct, frozen=True, kw_only=True):
    player: PlayerId
    name: str
    ice_time: str
    stats: dict[str, int]


class PeriodFigures(Struct, frozen=True):
    goals: int
    shots: int


class TeamBox(Struct, frozen=True, kw_only=True):
    club: ClubId
    name: str
    periods: list[PeriodFigures]
    skaters: list[PlayerLine]
    goalies: list[PlayerLine]


class GameWriteUp(Struct, frozen=True, kw_only=True):
    periods: list[Period]
    shootout: list[Try]
    statistics: list[Comparison]
    teams: list[TeamBox]
    forfeit: int | None
    """The event at which a side had too few skaters to go on."""


def write_up(opening: GameOpened, events: Mapping[int, Event]) -> GameWriteUp:
    cast, box = Cast(*opening.seats), box_score(events.items())
    rosters = [event for event in events.values() if isinstance(event, facts.TeamDressed)]
    for roster in rosters:
        cast.see(roster)
    home, away = (dict(_figures(totals, box.outcome)) for totals in box.teams)
    forfeits = (seq for seq, event in events.items() if isinstance(event, facts.GameForfeited))
    return GameWriteUp(
        periods=_periods(events, cast, home=opening.seats[0].club),
        shootout=[
            Try(seq=seq, club=event.club, name=cast.name(event.player), scored=event.scored)
            for seq, event in events.items()
            if isinstance(event, facts.ShootoutTried)
        ],
        statistics=[Comparison(name, Figure(home[name]), Figure(away[name])) for name in home],
        teams=[
            _team(roster, totals, box.outcome, cast)
            for roster, totals in zip(rosters, box.teams, strict=True)
        ],
        forfeit=next(forfeits, None),
    )


def highlight(event: Event) -> str | None:
    match event:
        case facts.PeriodStarted():
            return "Period"
        case facts.GoalScored():
            return "Goal"
        case facts.PenaltyCalled() | facts.PlayerSuspended():
            return "Penalty"
        case facts.PlayerInjured():
            return "Injury"
        case facts.ShootoutTried():
            return "Shootout"
    return None


def _periods(events: Mapping[int, Event], cast: Cast, *, home: ClubId) -> list[Period]:
    periods: list[Period] = []
    score = 0, 0
    for seq, event in events.items():
        match event:
            case facts.PeriodStarted():
                name = period_name(event.period).capitalize()
                periods.append(Period(name=name, goals=[], penalties=[]))
            case facts.GoalScored():
                score = score[0] + (event.club == home), score[1] + (event.club != home)
                periods[-1].goals.append(_goal(seq, event, score, cast))
            case facts.PenaltyCalled():
                periods[-1].penalties.append(_penalty(seq, event, cast))
    return periods


def _goal(seq: int, goal: facts.GoalScored, score: tuple[int, int], cast: Cast) -> Goal:
    notes = {
        words(goal.strength): goal.strength != "even",
        "penalty shot": goal.kind == "penalty_shot",
        "empty net": goal.empty_net,
    }
    return Goal(
        seq=seq,
        time=clock_time(goal.clock),
        club=goal.club,
        player=goal.player,
        name=cast.name(goal.player),
        assists=list(map(cast.name, goal.assists)),
        notes=[note for note, applies in notes.items() if applies],
        score=score,
    )


def _penalty(seq: int, penalty: facts.PenaltyCalled, cast: Cast) -> Penalty:
    return Penalty(
        seq=seq,
        time=clock_time(penalty.clock),
        club=penalty.club,
        player=penalty.player,
        name=cast.name(penalty.player),
        kind=words(penalty.kind),
        offense=words(penalty.offense),
        minutes=penalty.minutes,
    )


def _team(
    roster: facts.TeamDressed, totals: facts.TeamTotalled, outcome: Outcome, cast: Cast
) -> TeamBox:
    played = {line.player: line.stats for line in outcome.lines}

    def lines(players: tuple[facts.Listed, ...], shown: tuple[str, ...]) -> list[PlayerLine]:
        return [
            PlayerLine(
                player=each.player,
                name=each.name,
                ice_time=clock_time(played[each.player].get(names.SECONDS, 0)),
                stats={name: played[each.player].get(name, 0) for name in shown},
            )
            for each in players
            if each.player in played
        ]

    goalies = lines(roster.goalies, names.GOALIE_STATS)
    for stats in (each.stats for each in goalies):
        stats["saves"] = stats[names.SHOTS_AGAINST] - stats[names.GOALS_AGAINST]
    return TeamBox(
        club=roster.club,
        name=cast.name(roster.club),
        periods=list(map(PeriodFigures, totals.goals, totals.shots)),
        skaters=lines(roster.skaters, names.SKATER_STATS),
        goalies=goalies,
    )


def _figures(totals: facts.TeamTotalled, outcome: Outcome) -> Iterator[tuple[str, str]]:
    own = [line.stats for line in outcome.lines if line.club == totals.club]
    yield "Shots on goal", str(sum(totals.shots))
    yield "Power play", f"{totals.power_play_goals} of {totals.power_plays}"
    yield "Penalty minutes", str(totals.penalty_minutes)
    yield "Faceoffs won", str(sum(stats.get(names.FACEOFFS_WON, 0) for stats in own))
