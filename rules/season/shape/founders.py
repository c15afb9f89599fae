"""The positions that managers choose for the first squads of their clubs."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable

from rules.core.errors import Conflict, Refused
from rules.core.events import ClubId, Input
from rules.core.visibility import Public
from rules.season.decision import Decision
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League


@runtime_checkable
class TakesPositions(Protocol):
    """A sport in which the dice make a first squad in the positions that its manager chose."""

    def keep_founding_positions(
        self, office: Office, chosen: Mapping[ClubId, Sequence[str]]
    ) -> None:
        """Keep them for `found_squad`, or raise `Refused` with every fault."""


class PositionsChosen(Act, tag="positions_chosen", frozen=True, kw_only=True):
    """The commissioner enters them, since a club has no manager's account before its squad."""

    positions: Public[dict[ClubId, tuple[str, ...]]]
    """As they were typed."""


def typed_positions(text: str) -> tuple[str, ...]:
    """Split a line of positions at its commas, or at its spaces if it has none.

    >>> typed_positions("GK CB  S"), typed_positions("GK, Centre Back")
    (('GK', 'CB', 'S'), ('GK', 'Centre Back'))
    """
    return tuple(each.strip() for each in text.split("," if "," in text else None))


def _check(league: League, event: PositionsChosen) -> None:
    for slug in event.positions:
        if slug not in league.joining and (club := league.club(slug)).squad:
            raise Conflict("has_squad", f"{club.name} has its squad already.")


def _keep(office: Office, sport: Sport, event: PositionsChosen) -> None:
    if not isinstance(sport, TakesPositions):
        raise Refused(
            "bad_positions", f"A {sport.name} club cannot choose its founding players' positions."
        )
    sport.keep_founding_positions(office, event.positions)


DECISIONS: dict[type[Input], Decision] = {PositionsChosen: Decision(_check, _keep)}
