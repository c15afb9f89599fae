"""What the rules conclude about cups and play-offs, and how each fact changes a season."""

from rules.competition.brackets import Draw, Place
from rules.competition.standings import Row
from rules.competition.ties import Verdict
from rules.core.events import ClubId
from rules.core.prose import Prose
from rules.core.visibility import Public, Record
from rules.season.competitions.state import Competition, Group, Phase, Tie
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.state import League


class CompetitionFact(PublicFact, frozen=True, kw_only=True):
    competition: Public[str]


class CompetitionPlanned(CompetitionFact, tag="competition_planned", frozen=True, kw_only=True):
    """The season will have this competition. Its clubs may not be known yet."""

    title: Public[Prose[str]]
    draw: Public[Draw]
    phases: Public[tuple[Phase, ...]]
    division: Public[int | None] = None
    promotes: Public[bool] = False


class Meeting(Record, frozen=True, kw_only=True):
    """The clubs of a group or a tie, and the games between them."""

    clubs: Public[tuple[ClubId, ...]]
    games: Public[tuple[str, ...]]


class GroupsDrawn(CompetitionFact, tag="groups_drawn", frozen=True, kw_only=True):
    groups: Public[dict[str, Meeting]]


class GroupTablePublished(CompetitionFact, tag="group_table_published", frozen=True, kw_only=True):
    group: Public[str]
    rows: Public[tuple[Row, ...]]
    final: Public[bool] = False


class KnockoutEntered(CompetitionFact, tag="knockout_entered", frozen=True, kw_only=True):
    entrants: Public[tuple[Place, ...]]


class TiesDrawn(CompetitionFact, tag="ties_drawn", frozen=True, kw_only=True):
    phase: Public[str]
    ties: Public[tuple[Meeting, ...]]


class TieDecided(CompetitionFact, tag="tie_decided", frozen=True, kw_only=True):
    phase: Public[str]
    tie: Public[int]
    """Its place in the draw, counted from 1."""
    verdict: Public[Verdict]


class CompetitionFinished(CompetitionFact, tag="competition_finished", frozen=True, kw_only=True):
    placings: Public[dict[ClubId, int]]


@folds
def _planned(league: League, seq: int, event: CompetitionPlanned) -> None:
    league.season.competitions[event.competition] = Competition(
        id=event.competition,
        title=event.title,
        rule=event.rule,
        draw=event.draw,
        phases=event.phases,
        division=event.division,
        promotes=event.promotes,
    )
    league.season.weeks = max(league.season.weeks, event.phases[-1].dates[-1].week)


@folds
def _groups_drawn(league: League, seq: int, event: GroupsDrawn) -> None:
    _its(league, event).groups = {
        name: Group(clubs=group.clubs, games=group.games) for name, group in event.groups.items()
    }


@folds
def _group_table_published(league: League, seq: int, event: GroupTablePublished) -> None:
    group = _its(league, event).groups[event.group]
    group.rows, group.final = event.rows, event.final
    for row in event.rows:
        if len(row.lots) > len(group.lots.get(row.club, ())):
            group.lots[row.club] = row.lots


@folds
def _knockout_entered(league: League, seq: int, event: KnockoutEntered) -> None:
    _its(league, event).entrants = event.entrants


@folds
def _ties_drawn(league: League, seq: int, event: TiesDrawn) -> None:
    ties = [Tie(clubs=tie.clubs, games=tie.games) for tie in event.ties]
    _its(league, event).ties[event.phase] = ties


@folds
def _tie_decided(league: League, seq: int, event: TieDecided) -> None:
    tie = _its(league, event).ties[event.phase][event.tie - 1]
    tie.verdict, tie.sent_on = event.verdict, None


@folds
def _finished(league: League, seq: int, event: CompetitionFinished) -> None:
    _its(league, event).placings = dict(event.placings)


def _its(league: League, event: CompetitionFact) -> Competition:
    return league.season.competitions[event.competition]


FACTS = (
    CompetitionPlanned,
    GroupsDrawn,
    GroupTablePublished,
    KnockoutEntered,
    TiesDrawn,
    TieDecided,
    CompetitionFinished,
)
