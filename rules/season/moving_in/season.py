"""The season in hand, put together from a workbook's games and the season that the rules draw."""

from collections import defaultdict

from rules.core.events import ClubId
from rules.season.competitions.facts import CompetitionPlanned, GroupsDrawn, Meeting
from rules.season.competitions.groups import publish_groups
from rules.season.competitions.progress import split_week, update_competitions
from rules.season.competitions.state import GROUPS, Competition, Date
from rules.season.divisions import publish_tables
from rules.season.facts import LeagueRoundsSet, WeekOpened
from rules.season.moving_in import cup_plans, sheets
from rules.season.moving_in.clubs import withdraw_clubs
from rules.season.moving_in.diary import Diary, missing_league_games
from rules.season.moving_in.events import RULE, CompetitionLeftOut, LotsReported
from rules.season.moving_in.games import Game, read_games
from rules.season.moving_in.intake import Intake
from rules.season.moving_in.knockouts import take_up
from rules.season.moving_in.programme import Programme, date_of
from rules.season.moving_in.results import enter_games
from rules.season.state import FRIENDLY, LEAGUE


class SeasonInHand:
    """Making one checks the workbook's games. `enter` then notes them."""

    def __init__(self, intake: Intake, programme: Programme) -> None:
        self._intake, self._programme = intake, programme
        self._diary = Diary(intake, programme)
        self._games = defaultdict[str, list[Game]](list)
        self._groups: dict[str, dict[str, tuple[ClubId, ...]]] = {}
        self._lots = defaultdict[str | None, dict[ClubId, tuple[int, ...]]](dict)
        for game in read_games(intake, programme):
            self._games[game.competition].append(game)
        self._diary.date_given(self._games[LEAGUE], programme.dates(LEAGUE))
        self._games[LEAGUE] += missing_league_games(intake, programme, self._games[LEAGUE])
        for plan in programme.competitions.values():
            self._read_cup(plan, self._games[plan.id])
        for line in sorted(intake.rows(sheets.LOTS), key=lambda line: line.number("draw")):
            lots, club = self._lots[programme.competition(line)], line.text("club")
            lots[club] = (*lots.get(club, ()), line.number("lot"))

    def enter(self) -> None:
        intake, office, season = self._intake, self._intake.office, self._intake.league.season
        self._settle_the_week()
        self._diary.date_the_rest(self._games[LEAGUE], self._programme.dates(LEAGUE))
        office.note(LeagueRoundsSet(weeks=tuple(each.week for each in self._rounds()), rule=RULE))
        for plan in self._programme.competitions.values():
            self._plan_cup(plan)
        self._date_friendlies()
        games = [game for each in self._games.values() for game in each if game.is_fixture]
        weeks = max(season.weeks, season.league_weeks[-1] + 1, *(each.when.week for each in games))
        enter_games(intake, games, weeks=weeks)
        withdraw_clubs(intake)
        if self._lots[LEAGUE]:
            office.note(LotsReported(lots=self._lots[LEAGUE], rule=RULE))
        owed = any(not game.is_over for game in self._games[LEAGUE])
        publish_tables(office, final=season.week > season.league_weeks[-1] and not owed)
        for competition in season.competitions.values():
            self._enter_groups(competition)
            take_up(intake, competition, self._games[competition.id])
        intake.stop_if_flawed()
        update_competitions(office, intake.sport)
        self._account_for(games)
        intake.stop_if_flawed()
        split_week(office)

    def _read_cup(self, plan: Competition, games: list[Game]) -> None:
        self._groups[plan.id] = cup_plans.groups_of(self._intake, plan, games)
        in_groups = [game for game in games if game.phase == GROUPS]
        self._diary.date_given(in_groups, self._programme.dates(plan.id))
        for phase in plan.phases:
            legs = [game for game in games if game.phase == phase.name and game.is_fixture]
            dates = self._programme.calendar.get((plan.id, phase.name)) or phase.dates
            self._diary.date_given(legs, dates)

    def _settle_the_week(self) -> None:
        intake = self._intake
        if intake.event.week is None:
            games = (game for each in self._games.values() for game in each)
            week = (
                max((game.when.week for game in games if game.score and game.date), default=0) + 1
            )
            intake.office.note(WeekOpened(week=week, rule=RULE))
            intake.fill(sheets.SETTINGS, "", {"week": week})

    def _rounds(self) -> list[Date]:
        """The calendar's rounds stand, unless games that were drawn here need more."""
        given = self._programme.calendar.get((LEAGUE, ""), [])
        games = (game for game in self._games[LEAGUE] if not (given and game.line))
        return sorted({*given, *(game.when for game in games)})

    def _plan_cup(self, plan: Competition) -> None:
        office, season = self._intake.office, self._intake.league.season
        programme, games = self._programme, self._games[plan.id]
        phases = cup_plans.usual_phases(programme, plan, season.league_weeks[-1])
        if not games and cup_plans.has_begun(programme, plan, phases, season.week):
            office.note(CompetitionLeftOut(title=plan.title, rule=RULE))
            return
        games += cup_plans.missing_group_games(programme, plan, self._groups[plan.id], games)
        if in_groups := [game for game in games if game.phase == GROUPS]:
            self._diary.date_the_rest(in_groups, programme.dates(plan.id))
        taken = {
            date
            for date, playing in self._diary.playing.items()
            if any(game.competition != plan.id for game in playing.values())
        }
        held = (each for each in season.competitions.values() if not each.promotes)
        if not plan.promotes and phases[0].dates[0].week <= season.league_weeks[-1]:
            taken |= {date for each in held for phase in each.phases for date in phase.dates}
        if (plan.id, phases[0].name) in programme.calendar:
            taken = set()
        office.note(
            CompetitionPlanned(
                competition=plan.id,
                title=plan.title,
                draw=plan.draw,
                phases=tuple(cup_plans.fitted_phases(phases, games, season.week, taken)),
                division=plan.division,
                promotes=plan.promotes,
                rule=plan.rule,
            )
        )

    def _date_friendlies(self) -> None:
        """One whose row does not say is played after any week's other games."""
        held = self._intake.league.season.competitions.values()
        cups = (date for each in held for phase in each.phases for date in phase.dates)
        last = max(date.round for date in (*self._diary.playing, *cups, *self._rounds()))
        self._diary.date_given(self._games[FRIENDLY], [Date(week=1, round=last + 1)])

    def _enter_groups(self, competition: Competition) -> None:
        games = sorted(self._games[competition.id], key=lambda game: (len(game.id), game.id))
        groups = {
            name: Meeting(clubs=clubs, games=tuple(each.id for each in games if each.group == name))
            for name, clubs in self._groups[competition.id].items()
        }
        if groups:
            office = self._intake.office
            office.note(GroupsDrawn(competition=competition.id, groups=groups, rule=RULE))
            publish_groups(office, competition, self._lots[competition.id])

    def _account_for(self, games: list[Game]) -> None:
        """Record what was drawn or dated here. A game that is left in the past is a fault."""
        intake, league = self._intake, self._intake.league
        lines = {game.id: game.line for game in games}
        for fixture in league.season.fixtures.values():
            line, date = lines.get(fixture.game), date_of(fixture)
            title = " v ".join(league.clubs[club].name for club in fixture.clubs)
            if date.week < league.season.week and not fixture.is_over:
                problem = f"{title} ({fixture.competition}) was due in week {date.week}."
                advice = f"Give its score, or a week from {league.season.week} on."
                if line:
                    intake.fault(line, "week", f"{problem} {advice}")
                else:
                    intake.fault_sheet(sheets.GAMES, f"{problem} {advice}")
            if line and line.number("week") != date.week:
                line.cells.pop("week", None)
            values = {"week": date.week, "part_of_week": intake.columns.part_of_week(date.round)}
            intake.fill(line or sheets.GAMES, title, values, () if line else values)
