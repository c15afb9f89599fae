"""What a sport says about the reports of its games."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from rules.core.errors import Fault
from rules.core.events import ClubId, PlayerId
from rules.season.state import Fixture, League
from rules.season.state.reports import GameReport, Mention

Stats = Mapping[str, int]


class Reporting:
    """A sport that says no more than this takes scores only."""

    credits: Mapping[str, Stats] = {}
    """The kinds of mention that it takes, with what each adds to a player's statistics."""
    offences: Sequence[str] = ()
    """Those of the kinds that are its cards or penalties."""
    team_offences: Sequence[str] = ()
    """Those of the offences that name no player."""
    most_assists = 0
    offences_called = "offences"
    shootout_note = ""
    starting_position: str | None = None
    """The position of which the first to be listed as having played is the starter."""

    def extras(self, league: League, fixture: Fixture) -> Collection[str]:
        """Say which of `overtime`, `shootout`, `stamina` and `retires` a form should ask for."""
        return ()

    def faults(self, league: League, fixture: Fixture, report: GameReport) -> Iterator[Fault]:
        """Yield what could not have happened in this game, by the sport's own rules."""
        for field in ("overtime", "shootout"):
            if getattr(report, field):
                yield Fault(field, "A report in this sport gives only the score.")

    def hindrances(self, league: League, fixture: Fixture, club: ClubId) -> Mapping[PlayerId, str]:
        """Say what keeps each of a side's players out, as the rest of a sentence about him."""
        return {}

    def scored_in_play(self, report: GameReport) -> tuple[int, int]:
        """Return the goals of the score that players can be credited with."""
        return report.score

    def went_to_overtime(self, report: GameReport) -> bool:
        return report.overtime

    def starters(self, league: League, played: Sequence[PlayerId]) -> Mapping[PlayerId, Stats]:
        """Return any statistics that follow from a side's list of who played."""
        return {}

    def values(self, mention: Mention) -> dict[str, int]:
        """Return the `values` of the incident that `after_game` is given for a mention."""
        return {}
