"""Taking up a knock-out as far as a workbook has it. The rules draw the rest."""

from collections.abc import Sequence

from rules.competition.brackets import Place
from rules.competition.ties import grounds
from rules.core.events import ClubId
from rules.core.table import shuffle
from rules.season.competitions.facts import Meeting, TiesDrawn
from rules.season.competitions.fixtures import add_fixtures
from rules.season.competitions.knockouts import enter_knockout, settle_ties
from rules.season.competitions.state import Competition, Phase
from rules.season.divisions import league_order
from rules.season.moving_in import sheets
from rules.season.moving_in.cup_plans import ties_of
from rules.season.moving_in.events import RULE
from rules.season.moving_in.games import Game
from rules.season.moving_in.intake import Intake
from rules.season.moving_in.programme import in_words
from rules.season.moving_in.sketch import sketch


def take_up(intake: Intake, competition: Competition, games: Sequence[Game]) -> None:
    """A round's ties that are left out are drawn among the clubs that are still in."""
    left: list[ClubId] | None = None
    rounds = [(phase, ties_of(games, phase.name)) for phase in competition.phases]
    while rounds and not rounds[-1][1]:
        rounds.pop()
    for phase, ties in rounds:
        size = 2 ** (len(competition.undrawn) - 1)
        if left is None:
            left = _entrants(intake, competition, ties, size)
        meetings = _meetings(intake, competition, phase, ties, left, size)
        if meetings is None:
            return
        if competition.entrants is None:
            enter_knockout(intake.office, competition, _places(intake, competition, meetings))
        _draw(intake, competition, phase, meetings)
        settle_ties(intake.office, competition, phase)
        verdicts = (tie.verdict for tie in competition.ties[phase.name])
        left = [verdict.winner for verdict in verdicts if verdict and verdict.winner]


def _entrants(
    intake: Intake, competition: Competition, ties: list[list[Game]], size: int
) -> list[ClubId]:
    """A first round that is given in full says who went through, whatever the tables say."""
    named = list(dict.fromkeys(club for tie in ties for club in tie[0].clubs))
    if len(ties) >= size or not competition.groups_are_over:
        return named
    league, _ = sketch(
        intake.office,
        lambda pad: intake.sport.qualify(pad, pad.league.season.competitions[competition.id]),
    )
    entrants = league.season.competitions[competition.id].entrants or ()
    return [club for club in entrants if club and club in intake.league.clubs] or named


def _meetings(
    intake: Intake,
    competition: Competition,
    phase: Phase,
    ties: list[list[Game]],
    left: list[ClubId],
    size: int,
) -> list[Meeting] | None:
    free, title = list(left), f"{competition.title}, {in_words(phase.name)}"
    for first, *others in ties:
        assert first.line is not None
        for side, club in zip(("home", "away"), first.clubs, strict=False):
            if club in free:
                free.remove(club)
            else:
                why = "has another tie" if club in left else "has not won a place"
                name = intake.league.clubs[club].name
                intake.fault(first.line, side, f"{name} {why} in this round ({title}).")
        if len(others) >= len(phase.dates):
            problem = f"This tie has {len(others) + 1} games, and the most is {len(phase.dates)}."
            intake.fault(first.line, "stage", problem)
    vacant = size - len(ties)
    if intake.is_sound(sheets.GAMES) and not vacant <= len(free) <= 2 * vacant:
        problem = f"{title} needs {size} ties and byes, and has {len(ties)}."
        advice = "Give all of this round's games, and the results of the round before."
        intake.fault_sheet(sheets.GAMES, f"{problem} {advice}")
    if not intake.is_sound(sheets.GAMES):
        return None
    meetings = [
        Meeting(clubs=tie[0].clubs, games=tuple(game.id for game in tie if game.is_fixture))
        for tie in ties
    ]
    hat, byes = shuffle(intake.office, free, "draw", rule=RULE), 2 * vacant - len(free)
    drawn = [(club,) for club in hat[:byes]], zip(hat[byes::2], hat[byes + 1 :: 2], strict=True)
    return meetings + [Meeting(clubs=clubs, games=()) for each in drawn for clubs in each]


def _places(intake: Intake, competition: Competition, meetings: list[Meeting]) -> list[Place]:
    if competition.draw == "reseeded":
        entered = [club for meeting in meetings for club in meeting.clubs]
        ladder = dict.fromkeys([*league_order(intake.league), *entered])
        return [club for club in ladder if club in entered]
    return [place for meeting in meetings for place in (*meeting.clubs, None)[:2]]


def _draw(intake: Intake, competition: Competition, phase: Phase, meetings: list[Meeting]) -> None:
    """A tie gets the games that the workbook does not give it."""
    clubs = intake.league.clubs
    lacking = [
        list(zip(phase.dates, grounds(phase.format, each.clubs), strict=True))[len(each.games) :]
        if len(each.clubs) == 2 and not any(clubs[club].withdrawn for club in each.clubs)
        else []
        for each in meetings
    ]
    ids = add_fixtures(
        intake.office, competition, phase.name, lacking, neutral=phase.format.neutral
    )
    ties = tuple(
        Meeting(clubs=each.clubs, games=each.games + more)
        for each, more in zip(meetings, ids, strict=True)
    )
    intake.office.note(
        TiesDrawn(competition=competition.id, phase=phase.name, ties=ties, rule=RULE)
    )
