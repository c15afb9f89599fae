"""The season's calendar: rounds of league games, and then the play-offs."""

from collections.abc import Iterator

from rules.competition.brackets import round_names
from rules.competition.ties import TieFormat, best_of
from rules.core.events import ClubId
from rules.hockey.league.laws import REAL_GAMES, is_replay, laws_of
from rules.hockey.league.options import LeagueOptions
from rules.season.competitions.facts import CompetitionPlanned
from rules.season.competitions.knockouts import enter_knockout, plan_phases
from rules.season.competitions.state import Competition, Date
from rules.season.divisions import draw_league_fixtures, league_order
from rules.season.office import Office
from rules.season.state import League

PLAY_OFFS = "play_offs"


def draw_season(office: Office) -> None:
    league = office.league
    laws = laws_of(league)
    options, replay = laws.league, is_replay(league)
    draw_league_fixtures(
        office,
        first_week=1 + (laws.draft.draft_week and not replay),
        rounds_a_week=options.rounds_per_week,
        games_each=options.season_games or (league.counters[REAL_GAMES] if replay else None),
        rule="house schedule",
    )
    if rounds := len(round_names(_play_off_teams(league, options))):
        series = _series(options.series_wins)
        dates = _dates(league.season.weeks, len(series.hosts), options.rounds_per_week, rounds)
        office.note(
            CompetitionPlanned(
                competition=PLAY_OFFS,
                title="Play-offs",
                draw="reseeded",
                phases=plan_phases([series] * rounds, dates),
                rule="house play-offs",
            )
        )


def qualify(office: Office, competition: Competition) -> None:
    if office.league.season.tables_final:
        enter_knockout(office, competition, in_play_offs(office.league))


def play_offs(league: League) -> list[Competition]:
    return [each for each in league.season.competitions.values() if each.id == PLAY_OFFS]


def in_play_offs(league: League) -> list[ClubId]:
    order = league_order(league)
    return [club for each in play_offs(league) for club in order[: 2 ** len(each.phases)]]


def _play_off_teams(league: League, options: LeagueOptions) -> int:
    teams = options.playoff_teams
    return max(size for size in (0, 2, 4, 8, 16) if size <= min(teams, len(league.member_clubs())))


def _series(wins: int) -> TieFormat:
    """The better team hosts games 1, 2, 5 and 7, or the first and last of three."""
    return best_of(2 * wins - 1, at_home=(1, 3) if wins == 2 else (1, 2, 5, 7))


def _dates(week: int, games: int, games_a_week: int, rounds: int) -> Iterator[Date]:
    """Each series starts in a new week, so that its teams are known before its orders close."""
    for _ in range(rounds):
        for game in range(games):
            yield Date(week=week + game // games_a_week, round=1 + game % games_a_week)
        week += -(-games // games_a_week)
