"""The positions that a manager may choose for his 21 founding players (rule 23.6)."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.errors import Refused
from rules.core.events import ClubId
from rules.football.league.form import Form
from rules.football.league.squads import FOUNDING_POSITIONS, FOUNDING_SQUAD
from rules.football.positions import POSITION_NAMES, Position
from rules.season.business.orders import keep_instructions
from rules.season.office import Office


def founding_problems(positions: Sequence[Position | None]) -> Iterator[str]:
    """A position that could not be read is `None`, and may have been meant for the keeper."""
    if len(positions) != len(FOUNDING_SQUAD):
        yield f"Name {len(FOUNDING_SQUAD)} positions, not {len(positions)} (rule 23.6)."
    if "GK" not in positions and None not in positions:
        yield "The squad needs a keeper."


def keep_founding_positions(office: Office, chosen: Mapping[ClubId, Sequence[str]]) -> None:
    league, form = office.league, Form()
    for club, typed in sorted(chosen.items()):
        place = f"{FOUNDING_POSITIONS}, {league.joining.get(club) or league.clubs[club].name}"
        read = [
            form.code(f"{place}, item {number}", each, POSITION_NAMES)
            for number, each in enumerate(typed, start=1)
        ]
        for problem in founding_problems(read):
            form.fault(place, problem)
        keep_instructions(office, club, FOUNDING_POSITIONS, tuple(filter(None, read)), rule="23.6")
    if form.faults:
        raise Refused("bad_positions", "The founding positions cannot be used.", form.faults)
