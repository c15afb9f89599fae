"""Giving a reported game its stream, and drawing its consequences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.codec import chain, chain_start, encode
from rules.core.events import Event, reference
from rules.core.game import (
    GameOpened,
    Incident,
    IncidentReported,
    Outcome,
    ResultReported,
    Seat,
    StatLine,
)
from rules.season.competitions.progress import update_competitions
from rules.season.divisions import publish_tables
from rules.season.entries import ResultEntered
from rules.season.facts import GameReported
from rules.season.office import Office
from rules.season.reported.events import RULE
from rules.season.reported.policy import Reporting
from rules.season.sport import Sport
from rules.season.state import LEAGUE, Fixture, League
from rules.season.state.reports import PLAYED, GameReport

_FIRST_INCIDENT = 2
"""Its number in the game's stream, after the opening."""


def enter_report(office: Office, sport: Sport, fixture: Fixture, report: GameReport) -> None:
    """Follows the fact that closed the report as confirmed."""
    league, rules, because = office.league, sport.reporting, (office.last,)
    told = [each for each in report.mentions if each.kind != PLAYED]
    outcome = Outcome(
        score=report.score,
        overtime=rules.went_to_overtime(report),
        shootout=report.shootout,
        lines=tuple(_lines(league, fixture, rules, report)),
        incidents=tuple(
            Incident(
                kind=each.kind,
                club=each.club,
                player=each.player,
                seq=seq,
                values=rules.values(each),
            )
            for seq, each in enumerate(told, start=_FIRST_INCIDENT)
        ),
    )
    head, cause = open_stream(office, fixture, outcome)
    game = fixture.game
    office.note(GameReported(game=game, head=head, outcome=outcome, rule=RULE, because=because))
    office.note(
        ResultEntered(
            game=game, score=outcome.score, reported=True, cause=cause, rule=RULE, because=because
        )
    )
    sport.after_game(office, fixture, outcome)
    if fixture.competition == LEAGUE and not league.season.tables_final:
        publish_tables(office)
    if not league.season.frozen():
        update_competitions(office, sport)


def open_stream(office: Office, fixture: Fixture, outcome: Outcome) -> tuple[str, str]:
    """Write the game's whole stream. Return its head hash, and the `cause` of its result."""
    league, game = office.league, fixture.game
    events: Sequence[Event] = (
        GameOpened(
            game=game,
            league=league.slug,
            rulebook=league.rulebook,
            revision=league.revision,
            dice="reported",
            seats=tuple(Seat(club=club, name=league.clubs[club].name) for club in fixture.clubs),
        ),
        *(
            IncidentReported(
                kind=each.kind,
                club=each.club,
                player=each.player,
                name=league.players[each.player].name if each.player else "",
                values=each.values,
            )
            for each in outcome.incidents
        ),
        ResultReported(outcome=outcome),
    )
    office.opened[game] = list(events)
    head = chain(chain_start(game), (encode(*each) for each in enumerate(events, start=1)))
    return head.hex(), reference(game, len(events))


def _lines(
    league: League, fixture: Fixture, rules: Reporting, report: GameReport
) -> Iterator[StatLine]:
    """Everyone whom the report names has played."""
    for club in fixture.clubs:
        named = [(each.player, each.kind) for each in report.mentions if each.club == club]
        stats = {player: Counter[str]() for player, _ in named if player}
        for player, kind in named:
            if player:
                stats[player].update(rules.credits[kind])
        played = [player for player, kind in named if player and kind == PLAYED]
        for player, more in rules.starters(league, played).items():
            stats[player].update(more)
        yield from (StatLine(club=club, player=each, stats=dict(stats[each])) for each in stats)
