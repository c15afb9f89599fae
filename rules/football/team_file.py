"""Team files: the two sides of an exhibition, with players named instead of numbered."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from rules.core.codec import as_json
from rules.core.documents import parse_team
from rules.core.errors import Fault, Refused, suggestion
from rules.core.events import Json, PlayerId
from rules.core.game import Seat
from rules.core.rulebook import TeamFile
from rules.football.sheet import Marking, Player, Starter, TeamSheet, sheet_faults
from rules.football.team_fields import MARKING, RESERVE, STARTER, TEAM, Field, read_fields


def seat_teams(files: Sequence[TeamFile]) -> tuple[Seat, Seat]:
    """Read the home and away files, or raise `Refused` with every fault in both."""
    if len(files) != 2:
        raise Refused("bad_team_files", f"A football match needs 2 team files, not {len(files)}.")
    home, away = _Draft(files[0], first_number=1), _Draft(files[1], first_number=101)
    home_sheet, away_sheet = home.sheet(away), away.sheet(home)
    # A file that plays itself would have each fault twice.
    if faults := dict.fromkeys([*home.placed_faults(), *away.placed_faults()]):
        raise Refused("bad_team_files", "The team files cannot be used.", faults)
    home_club, away_club = _slug(home.name) or "home", _slug(away.name) or "away"
    if home_club == away_club:
        away_club += "-away"
    return (
        Seat(club=home_club, name=home.name, sheet=as_json(home_sheet)),
        Seat(club=away_club, name=away.name, sheet=as_json(away_sheet)),
    )


class _Draft:
    """One file as far as it can be read, with the faults found on the way."""

    def __init__(self, file: TeamFile, *, first_number: PlayerId) -> None:
        self._file_name = file.name
        self._faults: list[Fault] = []
        self._next_numbers = count(first_number)
        self._numbers: dict[str, PlayerId] = {}
        given = parse_team(file.text, self._faults)
        self._readable = given is not None
        # Of a file that is not JSON there is nothing more to say.
        self._team = read_fields(given, TEAM, "", self._faults if self._readable else [])
        self.name: str = self._team.pop("club")
        self._team["starters"] = tuple(
            Starter(**self._player(each, STARTER, f"starters[{index}]"))
            for index, each in enumerate(self._team["starters"])
        )
        self._team["bench"] = tuple(
            self._reserve(each, f"bench[{index}]") for index, each in enumerate(self._team["bench"])
        )

    def sheet(self, other: "_Draft") -> TeamSheet:
        """Put numbers for names. A marker's target is looked for in the `other` side."""
        captain = self._number(self._team["captain"], "captain")
        markers = tuple(
            self._marking(each, other, f"markers[{index}]")
            for index, each in enumerate(self._team["markers"])
        )
        sheet = TeamSheet(**self._team | {"captain": captain, "markers": markers})
        if self._readable:
            known = {fault.place for fault in self._faults}
            self._faults += [fault for fault in sheet_faults(sheet) if fault.place not in known]
        return sheet

    def placed_faults(self) -> list[Fault]:
        return [
            Fault(", ".join(filter(None, (self._file_name, fault.place))), fault.message)
            for fault in self._faults
        ]

    def _player(self, given: object, fields: dict[str, Field], at: str) -> Json:
        values = read_fields(given, fields, at, self._faults)
        name, number = values["name"], next(self._next_numbers)
        if name and self._numbers.setdefault(name, number) != number:
            self._faults.append(Fault(f"{at}.name", f"{name} is already on this sheet."))
        return values | {"id": number}

    def _reserve(self, given: object, at: str) -> Player:
        values = self._player(given, RESERVE, at)
        del values["plays"]
        return Player(**values)

    def _marking(self, given: object, other: "_Draft", at: str) -> Marking:
        """An order against someone who is not playing is no fault: it lapses (rule 11.16)."""
        order = read_fields(given, MARKING, at, self._faults)
        marker = self._number(order["marker"], f"{at}.marker")
        return Marking(marker=marker, target=other._numbers.get(order["target"]))

    def _number(self, name: str, at: str) -> PlayerId:
        if name in self._numbers:
            return self._numbers[name]
        if name:
            hint = suggestion(name, self._numbers)
            self._faults.append(Fault(at, f"{name} is not on this sheet.{hint}"))
        return next(self._next_numbers)


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower()))
