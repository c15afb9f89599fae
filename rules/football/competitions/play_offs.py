"""Play-offs of two to four clubs in one week, and those for promotion (rule 2.2)."""

from collections.abc import Sequence

from rules.competition.brackets import round_names, seeded_bracket
from rules.competition.ties import ONE_MATCH
from rules.core.events import ClubId
from rules.football.competitions.names import MIDWEEK, WEEKEND, play_offs
from rules.football.league.laws import laws_of
from rules.season.competitions.facts import CompetitionPlanned
from rules.season.competitions.knockouts import enter_knockout, plan_phases
from rules.season.competitions.state import Competition, Date, Phase
from rules.season.office import Office
from rules.season.shape.promotion import play_off_zone
from rules.season.state import League


def phases_in_a_week(clubs: int, week: int) -> tuple[Phase, ...]:
    """Return a final at the weekend, after semi-finals in midweek if there are clubs enough."""
    rounds = len(round_names(clubs))
    dates = [Date(week=week, round=MIDWEEK), Date(week=week, round=WEEKEND)]
    return plan_phases([ONE_MATCH] * rounds, dates[-rounds:])


def seed(office: Office, competition: Competition, clubs: Sequence[ClubId]) -> None:
    """The best of the clubs meets the worst."""
    enter_knockout(office, competition, seeded_bracket(clubs, len(competition.phases)))


def plan_play_offs(office: Office, week: int) -> None:
    league = office.league
    for division, name in enumerate(league.divisions, start=1):
        if (clubs := len(_contenders(league, division))) > 1:
            office.note(
                CompetitionPlanned(
                    competition=play_offs(division),
                    title=f"{name} play-offs",
                    draw="bracket",
                    phases=phases_in_a_week(clubs, week),
                    division=division,
                    promotes=True,
                    rule="2.2",
                )
            )


def qualify(office: Office, competition: Competition) -> None:
    if office.league.season.tables_final and competition.division:
        seed(office, competition, _contenders(office.league, competition.division))


def in_play_offs(league: League) -> list[ClubId]:
    divisions = (each.division for each in league.season.competitions.values() if each.promotes)
    return [club for division in divisions if division for club in _contenders(league, division)]


def _contenders(league: League, division: int) -> list[ClubId]:
    return play_off_zone(league, division)[: laws_of(league).competitions.play_off_clubs]
