"""A competition's knock-out. Once it has its entrants, it draws and settles its own rounds."""

from collections.abc import Iterable, Sequence

from rules.competition.brackets import Place, pair_off, round_names
from rules.competition.ties import TieFormat, grounds, settle
from rules.core.events import ClubId
from rules.season.competitions import facts
from rules.season.competitions.fixtures import add_fixtures, cancel_fixtures, results_of
from rules.season.competitions.state import Competition, Date, Phase
from rules.season.office import Office


def plan_phases(formats: Sequence[TieFormat], dates: Iterable[Date]) -> tuple[Phase, ...]:
    """Return rounds of these formats, the last a final. Each takes as many dates as it needs."""
    free = iter(dates)
    return tuple(
        Phase(name=name, format=each, dates=tuple(next(free) for _ in each.hosts))
        for name, each in zip(round_names(2 ** len(formats)), formats, strict=True)
    )


def enter_knockout(office: Office, competition: Competition, entrants: Iterable[Place]) -> None:
    """Name the clubs: by place for a fixed bracket, and best first for one that is reseeded."""
    office.note(
        facts.KnockoutEntered(
            competition=competition.id, entrants=tuple(entrants), rule=competition.rule
        )
    )


def run_knockout(office: Office, competition: Competition) -> None:
    """Settle the ties that can be settled, and draw each round whose clubs are known."""
    if competition.entrants is None or competition.placings is not None:
        return
    left: Sequence[Place] = competition.entrants
    for phase in competition.phases:
        if phase.name not in competition.ties:
            _draw(office, competition, phase, left)
        _settle(office, competition, phase)
        ties = competition.ties[phase.name]
        left = [tie.verdict.winner for tie in ties if tie.verdict]
        if len(left) < len(ties):
            return
    office.note(
        facts.CompetitionFinished(
            competition=competition.id, placings=_placings(competition), rule=competition.rule
        )
    )


def _draw(office: Office, competition: Competition, phase: Phase, left: Sequence[Place]) -> None:
    ties = pair_off(
        office,
        competition.draw,
        left,
        seeds=competition.entrants or (),
        rounds=len(competition.undrawn),
        rule=competition.rule,
    )
    games = [
        zip(phase.dates, grounds(phase.format, clubs), strict=True)
        if len(clubs) == 2 and not _withdrawn(office, clubs)
        else ()
        for clubs in ties
    ]
    ids = add_fixtures(office, competition, phase.name, games, neutral=phase.format.neutral)
    office.note(
        facts.TiesDrawn(
            competition=competition.id,
            phase=phase.name,
            ties=tuple(facts.Meeting(clubs=clubs, games=ids[at]) for at, clubs in enumerate(ties)),
            rule=competition.rule,
        )
    )


def _settle(office: Office, competition: Competition, phase: Phase) -> None:
    for number, tie in enumerate(competition.ties[phase.name], start=1):
        if tie.verdict:
            continue
        results = results_of(office.league.season, tie.games)
        absent = _withdrawn(office, tie.clubs)
        if verdict := settle(phase.format, tie.clubs, results, absent=absent):
            office.note(
                facts.TieDecided(
                    competition=competition.id,
                    phase=phase.name,
                    tie=number,
                    verdict=verdict,
                    rule=competition.rule,
                )
            )
            cancel_fixtures(office, tie.games, reason="The tie is decided", rule=competition.rule)


def _withdrawn(office: Office, clubs: Iterable[ClubId]) -> list[ClubId]:
    return [club for club in clubs if office.league.clubs[club].withdrawn]


def _placings(competition: Competition) -> dict[ClubId, int]:
    """A club that goes out is placed just behind all who go on."""
    placings: dict[ClubId, int] = {}
    for ties in reversed(competition.ties.values()):
        for tie in ties:
            if len(ties) == 1 and tie.verdict and tie.verdict.winner:
                placings[tie.verdict.winner] = 1
            placings |= {club: len(ties) + 1 for club in tie.clubs if club not in placings}
    return placings
