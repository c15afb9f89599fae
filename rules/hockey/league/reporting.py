"""What a report of a game may say."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from rules.core.errors import Fault
from rules.core.events import ClubId, PlayerId
from rules.core.options import group_of
from rules.core.words import count
from rules.hockey import outcome as told
from rules.hockey.game.incident import MAJOR, MINOR, MISCONDUCT
from rules.hockey.league.laws import is_play_off
from rules.hockey.league.players import GOALIE
from rules.hockey.options import GameOptions
from rules.season.reported.checks import repeats
from rules.season.reported.policy import Reporting, Stats
from rules.season.reported.waiting import earlier_games
from rules.season.state import AbsenceKind, Fixture, League, Player, reports
from rules.season.state.reports import GameReport, Mention
from rules.zchart.effects import Sidelines

_PENALTIES: Mapping[str, Stats] = {
    "minor": {told.PENALTY_MINUTES: MINOR},
    "major": {told.PENALTY_MINUTES: MAJOR},
    "fighting": {told.PENALTY_MINUTES: MAJOR, told.FIGHTS: 1},
    told.INSTIGATOR: {told.PENALTY_MINUTES: MINOR + MISCONDUCT},
    told.MISCONDUCT: {told.PENALTY_MINUTES: MISCONDUCT},
    told.GAME_MISCONDUCT: {told.PENALTY_MINUTES: MISCONDUCT},
    told.GROSS_MISCONDUCT: {told.PENALTY_MINUTES: MISCONDUCT},
    # Its minutes are those of the major that comes with it.
    told.MATCH: {},
    told.BENCH_CLEARING_BRAWL: {},
}
_OUT: Mapping[AbsenceKind, str] = {"injury": "injured", "suspension": "suspended"}


class HockeyReporting(Reporting):
    credits = {
        reports.PLAYED: {},
        reports.GOAL: {told.GOALS: 1, told.SHOTS: 1},
        reports.ASSIST: {told.ASSISTS: 1},
        reports.SUSPENSION: {},
        reports.INJURY: {},
        **_PENALTIES,
    }
    offences = tuple(_PENALTIES)
    team_offences = (told.BENCH_CLEARING_BRAWL,)
    most_assists = 2
    offences_called = "penalties"
    shootout_note = "The score of the game then has one more goal for its winner."
    starting_position = GOALIE

    def extras(self, league: League, fixture: Fixture) -> Collection[str]:
        options = group_of(GameOptions, league.options)
        if is_play_off(fixture):
            return ["overtime"]
        return ["overtime"] * (options.overtime != "none") + ["shootout"] * options.shootout

    def faults(self, league: League, fixture: Fixture, report: GameReport) -> Iterator[Fault]:
        play_off = is_play_off(fixture)
        yield from _score_faults(report, group_of(GameOptions, league.options), play_off)
        yield from repeats(report, (told.GAME_MISCONDUCT, told.GROSS_MISCONDUCT, told.MATCH))
        for mention in report.mentions:
            if mention.stamina or mention.retires:
                yield Fault(mention.place, "A hockey injury gives only the games to be missed.")

    def hindrances(self, league: League, fixture: Fixture, club: ClubId) -> Mapping[PlayerId, str]:
        served = len(earlier_games(league, fixture, club))
        out, squad = Sidelines(league), league.squad(club)
        return {each.id: why for each in squad if (why := _hindrance(out, each, served))}

    def scored_in_play(self, report: GameReport) -> tuple[int, int]:
        """A shootout adds a goal to the winner's score, which no player is credited with."""
        return (min(report.score),) * 2 if report.shootout else report.score

    def went_to_overtime(self, report: GameReport) -> bool:
        return report.overtime or bool(report.shootout)

    def starters(self, league: League, played: Sequence[PlayerId]) -> Mapping[PlayerId, Stats]:
        goalies = [each for each in played if league.players[each].position == GOALIE]
        return {starter: {told.STARTS: 1} for starter in goalies[:1]}

    def values(self, mention: Mention) -> dict[str, int]:
        absent = mention.kind in (reports.INJURY, reports.SUSPENSION)
        return {told.GAMES_OUT: mention.games} if absent else {}


def _hindrance(out: Sidelines, player: Player, served: int) -> str | None:
    for kind, state in _OUT.items():
        games = sum(each.games_left for each in out.absences(player) if each.kind == kind)
        if games > served:
            return f"is {state} for {count(games, 'more game')}"
    return out.away(player, after_games=served)


def _score_faults(report: GameReport, options: GameOptions, play_off: bool) -> Iterator[Fault]:
    margin = report.score[0] - report.score[1]
    if report.shootout and (play_off or not options.shootout):
        yield Fault("shootout", "This game cannot end in a shootout.")
    elif report.shootout:
        if margin != (1 if report.shootout[0] > report.shootout[1] else -1):
            yield Fault("score", "It must put the winner of the shootout one goal ahead.")
    elif not margin and (play_off or options.shootout):
        yield Fault("score", "This game needs a winner.")
    elif report.overtime and options.overtime == "none" and not play_off:
        yield Fault("overtime", "This league plays no overtime.")
    elif report.overtime and abs(margin) != 1:
        yield Fault("overtime", "It is for a game that was won in overtime, so by one goal.")
