"""What a report of a match may say."""

from collections.abc import Collection, Iterator, Mapping

from rules.core.errors import Fault
from rules.core.events import ClubId, PlayerId
from rules.football import outcome as told
from rules.football.competitions.occasions import occasion
from rules.football.league.laws import laws_of
from rules.football.league.selection import Selection
from rules.season.reported.checks import repeats
from rules.season.reported.policy import Reporting
from rules.season.state import Fixture, League
from rules.season.state.reports import GOAL, INJURY, PLAYED, GameReport, Mention


class FootballReporting(Reporting):
    credits = {
        PLAYED: {},
        GOAL: {told.GOALS: 1, told.SHOTS: 1},
        told.BOOKING: {told.BOOKINGS: 1},
        told.SEND_OFF: {told.SEND_OFFS: 1},
        INJURY: {},
    }
    offences = (told.BOOKING, told.SEND_OFF)
    offences_called = "cards"
    shootout_note = "Only if the tie was level at the end."

    def extras(self, league: League, fixture: Fixture) -> Collection[str]:
        decider = occasion(league.season, fixture).winner_needed
        return ["stamina", "retires", *["shootout"] * decider]

    def faults(self, league: League, fixture: Fixture, report: GameReport) -> Iterator[Fault]:
        if report.overtime:
            yield Fault("overtime", "A match has no extra time.")
        match = occasion(league.season, fixture)
        needed = match.winner_needed and match.is_level(*report.score)
        if needed and not report.shootout:
            yield Fault("shootout", "The tie is level and needs a winner. Give the shoot-out.")
        elif report.shootout and not needed:
            yield Fault("shootout", "There is one only if a tie is level after its last match.")
        yield from repeats(report, self.offences)

    def hindrances(self, league: League, fixture: Fixture, club: ClubId) -> Mapping[PlayerId, str]:
        selection = Selection(league, fixture, league.clubs[club], laws_of(league))
        return {each.id: why for each in selection.squad if (why := selection.hindrance(each))}

    def values(self, mention: Mention) -> dict[str, int]:
        if mention.kind != INJURY:
            return {}
        return {
            told.LEAVES_FIELD: int(bool(mention.games or mention.stamina or mention.retires)),
            told.STAMINA_LOST: mention.stamina,
            told.GAMES_OUT: mention.games,
            told.RETIRES: int(mention.retires),
        }
