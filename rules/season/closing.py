"""A season's end: the commissioner's approval, and then the sport's steps, one input each."""

from rules.core.errors import Conflict
from rules.core.events import ClubId
from rules.core.options import group_of
from rules.core.visibility import Public
from rules.season.divisions import publish_tables
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.inputs import Act, SeasonEnded, Step
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.questions import lapse_all
from rules.season.shape.promotion import moves
from rules.season.sport import Sport
from rules.season.state import League


class SeasonEndApproved(Act, tag="season_end_approved", frozen=True, kw_only=True):
    season: Public[int]


class ClosingPlanned(PublicFact, tag="closing_planned", frozen=True, kw_only=True):
    """The steps that will close the season, and the divisions that clubs will move to."""

    steps: Public[tuple[str, ...]]
    moves: Public[dict[ClubId, int]]


class ClosingStepTaken(Step, tag="closing_step_taken", frozen=True, kw_only=True):
    season: Public[int]
    step: Public[str]


def awaits_approval(league: League) -> bool:
    season = league.season
    wanted = group_of(SeasonOptions, league.options).approve_season_end
    return wanted and season.played_out and not (season.approved or season.ended)


def check_approval(league: League, event: SeasonEndApproved) -> None:
    if event.season != league.season.number or not awaits_approval(league):
        raise Conflict("not_waiting", f"Season {event.season} is not waiting for approval.")


def end_season(office: Office, sport: Sport, step: SeasonEnded) -> None:
    """The tables are published once more, as they now stand for good."""
    lapse_all(office)
    publish_tables(office, final=True)
    plan_closing(office, sport)


def plan_closing(office: Office, sport: Sport) -> None:
    office.note(ClosingPlanned(steps=tuple(sport.closing_steps), moves=moves(office.league)))


def take_step(office: Office, sport: Sport, step: ClosingStepTaken) -> None:
    sport.closing_steps[step.step](office)


@folds
def _approved(league: League, seq: int, event: SeasonEndApproved) -> None:
    league.season.approved = True


@folds
def _planned(league: League, seq: int, event: ClosingPlanned) -> None:
    league.season.closing, league.season.moves = event.steps, dict(event.moves)


@folds
def _step_taken(league: League, seq: int, event: ClosingStepTaken) -> None:
    league.season.closing = league.season.closing[1:]
