"""A competition's knock-out. Once it has its entrants, it draws and settles its own rounds."""

from collections.abc import Iterable, Sequence

from rules.competition.brackets import Place, pair_off, round_names
from rules.competition.ties import TieFormat, Verdict, grounds, settle
from rules.core.events import ClubId
from rules.season.competitions import facts
from rules.season.competitions.corrections import games_from, has_begun, take_places
from rules.season.competitions.fixtures import add_fixtures, cancel_fixtures, results_of
from rules.season.competitions.state import Competition, Date, Phase, Tie
from rules.season.office import Office
from rules.season.state import League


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
    is_decided = True
    for phase in competition.phases:
        if phase.name not in competition.ties:
            _draw(office, competition, phase, left)
        settle_ties(office, competition, phase)
        ties = competition.ties[phase.name]
        left = [tie.verdict.winner for tie in ties if tie.verdict]
        is_decided &= len(left) == len(ties)
        if not (is_decided or competition.drawn_after(phase.name)):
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
        if len(clubs) == 2 and not _withdrawn(office.league, clubs)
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


def settle_ties(office: Office, competition: Competition, phase: Phase) -> None:
    for number, tie in enumerate(competition.ties[phase.name], start=1):
        if tie.verdict:
            continue
        if verdict := verdict_of(office.league, competition, phase.name, tie):
            _send_on(office, competition, phase.name, tie.sent_on, verdict.winner)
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


def verdict_of(league: League, competition: Competition, phase: str, tie: Tie) -> Verdict | None:
    """Say who goes through on the games that count. Nobody wins a final of which none does."""
    season = league.season
    planned = next(each for each in competition.phases if each.name == phase)
    void = sum(season.fixtures[game].stage == "void" for game in tie.games)
    if void and void == len(tie.games) and planned is competition.phases[-1]:
        return Verdict(winner=None, by="walkover")
    results, absent = results_of(season, tie.games), _withdrawn(league, tie.clubs)
    return settle(planned.format, tie.clubs, results, absent=absent, left_out=void)


def _send_on(
    office: Office, competition: Competition, phase: str, was: Place, winner: Place
) -> None:
    """When a tie is decided again, its winner takes the place that its last one was given."""
    following = competition.drawn_after(phase)
    if following and was and winner and was != winner:
        games = games_from(competition, following, [was])
        if not has_begun(office.league.season, games):
            take_places(office, competition, following, {was: winner})


def _withdrawn(league: League, clubs: Iterable[ClubId]) -> list[ClubId]:
    return [club for club in clubs if league.clubs[club].withdrawn]


def _placings(competition: Competition) -> dict[ClubId, int]:
    """A club that goes out is placed just behind all who go on."""
    placings: dict[ClubId, int] = {}
    for ties in reversed(competition.ties.values()):
        for tie in ties:
            if len(ties) == 1 and tie.verdict and tie.verdict.winner:
                placings[tie.verdict.winner] = 1
            placings |= {club: len(ties) + 1 for club in tie.clubs if club not in placings}
    return placings
