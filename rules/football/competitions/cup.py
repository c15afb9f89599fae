"""The cup (rule 4): groups of four, then ties over two legs, then a final."""

from collections.abc import Sequence

from msgspec import Struct

from rules.competition.brackets import round_names
from rules.competition.groups import deal
from rules.competition.schedule import Round
from rules.competition.ties import ONE_MATCH, TWO_LEGS
from rules.core.events import ClubId
from rules.football.competitions.names import CUP
from rules.season.competitions.facts import CompetitionPlanned
from rules.season.competitions.groups import open_groups, winners_and_best_others
from rules.season.competitions.knockouts import enter_knockout, plan_phases
from rules.season.competitions.state import Competition, Date
from rules.season.office import Office

_GROUP_SIZE = 4
_FEWEST_FOR_GROUPS = 6
_GROUP_ROUNDS = (((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2)))

_GROUP_WEEKS = (2, 4, 6)
_KNOCKOUT_WEEKS = {
    "last_16": (9, 10),
    "quarter_final": (13, 14),
    "semi_final": (17, 18),
    "final": (21,),
}
_EARLIER_WEEKS = (7, 8)


class Shape(Struct, frozen=True, kw_only=True):
    groups: int
    rounds: list[str]
    """Those of the knock-out."""

    @property
    def group_weeks(self) -> tuple[int, ...]:
        return _GROUP_WEEKS if self.groups else ()

    @property
    def weeks(self) -> list[int]:
        """The midweeks that it asks the calendar for."""
        knockout = (_KNOCKOUT_WEEKS.get(name, _EARLIER_WEEKS) for name in self.rounds)
        return [*self.group_weeks, *(week for weeks in knockout for week in weeks)]


def shape_for(clubs: int) -> Shape:
    """At most half of the clubs leave the groups. A handful play a straight knock-out.

    >>> shape_for(36)
    Shape(groups=9, rounds=['last_16', 'quarter_final', 'semi_final', 'final'])
    """
    if clubs < _FEWEST_FOR_GROUPS:
        return Shape(groups=0, rounds=round_names(clubs))
    through = 2 ** ((clubs // 2).bit_length() - 1)
    return Shape(groups=-(-clubs // _GROUP_SIZE), rounds=round_names(through))


def open_cup(office: Office, shape: Shape, dates: Sequence[Date]) -> None:
    league = office.league
    formats = [TWO_LEGS] * (len(shape.rounds) - 1) + [ONE_MATCH]
    phases = plan_phases(formats, dates[len(shape.group_weeks) :])
    office.note(
        CompetitionPlanned(competition=CUP, title="Cup", draw="hat", phases=phases, rule="4.1")
    )
    if shape.groups:
        divisions = [league.division(number) for number in league.division_numbers]
        groups = deal(office, divisions, shape.groups, rule="4.1")
        open_groups(office, league.season.competitions[CUP], groups, dates, _group_rounds)


def _group_rounds(clubs: Sequence[ClubId]) -> list[Round]:
    """In a group of three, whoever would meet the fourth club has a bye."""
    return [
        [(clubs[first], clubs[second]) for first, second in pairs if second < len(clubs)]
        for pairs in _GROUP_ROUNDS
    ]


def qualify(office: Office, cup: Competition) -> None:
    """They go into the hat in number order."""
    clubs = [club.id for club in office.league.member_clubs()]
    if cup.groups:
        through = winners_and_best_others(office, cup, 2 ** len(cup.phases))
        clubs = [club for club in clubs if club in through]
    enter_knockout(office, cup, clubs)
