"""Who is who in a workbook. A name that is not known is a fault, and never someone new."""

from collections import defaultdict
from itertools import count

from rules.core.errors import NotFound, Refused
from rules.core.events import ClubId, PlayerId
from rules.season.aliases import Aliases, AliasReader
from rules.season.club_names import match_club
from rules.season.finder import Finder
from rules.season.fold import BORROWED
from rules.season.moving_in import sheets
from rules.season.moving_in.intake import Intake, Line, by_number
from rules.season.names import name_key

_TALLIES = (sheets.STATISTICS, sheets.CAREERS)
_ALIAS = f'If so, correct it or add a row to "{sheets.ALIASES}".'
_NEW_CLUB = f'A club that has left belongs on "{sheets.CLUBS}", with the status {sheets.FORMER}.'
_NEW_PLAYER = f'A player who has left belongs on "{sheets.PAST_PLAYERS}".'


class Directory:
    """Numbers the players, and puts ids in the place of the names in every row."""

    def __init__(self, intake: Intake) -> None:
        self._intake = intake
        self.clubs: dict[ClubId, str] = {}
        self.club_rows: list[Line] = []
        """In order, with those that have a bad cell, so that the other sheets can be checked."""
        self.players: dict[PlayerId, str] = {}
        self.club_of: dict[PlayerId, ClubId] = {}
        """For those who are in the league now."""
        self.numbers: dict[Line, PlayerId] = {}
        self.aliases = Aliases()
        self._namesakes = defaultdict[str, list[PlayerId]](list)
        self._clubs_meant: dict[str, ClubId | NotFound] = {}
        self._club_names: dict[PlayerId, str] = {}
        self._list_clubs()
        self._list_players()
        self._finder = Finder(self.players, "The workbook", self._club_names)
        self._list_aliases()
        for line in self._all(*intake.sheets):
            self._find_clubs(line)
        self._tell_namesakes_apart()
        for line in self._all(*intake.sheets):
            self._find_players(line)

    def _all(self, *names: str) -> list[Line]:
        """A row with a bad cell still has its names checked, and is still known by its own."""
        return [line for name in names for line in self._intake.sheets[name]]

    def _list_clubs(self) -> None:
        lines = by_number(line for line in self._all(sheets.CLUBS) if "club" in line.cells)
        firsts: dict[str, Line] = {}
        for line in self._intake.once_each(lines, "short_id"):
            first = firsts.setdefault(name_key(line.text("club")), line)
            if first is line:
                self.club_rows.append(line)
                self.clubs[line.text("short_id")] = line.text("club")
            else:
                self._intake.fault(line, "club", f"This repeats {first.place}. Remove one.")

    def _list_players(self) -> None:
        everyone = self._all(sheets.PLAYERS, sheets.PAST_PLAYERS)
        lines = [line for line in everyone if "player" in line.cells]
        numbered = self._intake.once_each((each for each in lines if "no" in each.cells), "no")
        self.numbers = {line: line.number("no") for line in numbered}
        free = count(max(self.numbers.values(), default=0) + 1)
        for line in lines:
            number = self.numbers[line] = self.numbers.get(line) or next(free)
            self.players[number] = line.text("player")
            self._namesakes[name_key(line.text("player"))].append(number)

    def _list_aliases(self) -> None:
        reader = AliasReader(self.clubs, self._finder)
        for line in self._intake.rows(sheets.ALIASES):
            spelling, meant = line.text("also_written"), line.text("means")
            try:
                self.aliases.add(spelling, reader.meaning(spelling, meant))
            except Refused as refusal:
                self._intake.fault(line, "means", refusal.message)

    def _tell_namesakes_apart(self) -> None:
        """Two of one name are two people only if their clubs or their given numbers differ."""
        firsts: dict[tuple[str, str], Line] = {}
        for line, number in self.numbers.items():
            name, past = name_key(line.text("player")), line.plan.name == sheets.PAST_PLAYERS
            first = firsts.setdefault((name, line.text("club")), line)
            first = firsts.setdefault((name, "?"), line) if past else first
            firsts.setdefault((name, "?"), line)
            if first is not line and not ("no" in line.cells and "no" in first.cells):
                advice = 'Remove one row, or give each player a "No." of his own.'
                self._intake.fault(line, "player", f"This repeats {first.place}. {advice}")
            if not past:
                club = self.club_of[number] = line.text("club")
                self._club_names[number] = self.clubs.get(club, club)

    def _find_clubs(self, line: Line) -> None:
        for key in line.plan.clubs:
            if key in line.cells:
                found = [self._club(each) for each in _names(line, key)]
                if refusal := next((each for each in found if isinstance(each, NotFound)), None):
                    self._unknown(line, key, refusal, _NEW_CLUB)
                else:
                    line.cells[key] = " ".join(map(str, found))

    def _club(self, typed: str) -> ClubId | NotFound:
        """Look for each spelling once, however many rows have it."""
        if typed not in self._clubs_meant:
            try:
                self._clubs_meant[typed] = match_club(self.clubs, typed, self.aliases.clubs)
            except NotFound as refusal:
                self._clubs_meant[typed] = refusal
        return self._clubs_meant[typed]

    def _find_players(self, line: Line) -> None:
        for key in line.plan.players:
            if key in line.cells:
                try:
                    line.cells[key] = " ".join(
                        str(self._player(line, each)) for each in _names(line, key)
                    )
                except NotFound as refusal:
                    self._unknown(line, key, refusal, _NEW_PLAYER)
                except Refused as refusal:
                    self._intake.fault(line, key, refusal.message)

    def _player(self, line: Line, typed: str) -> PlayerId:
        if line.plan.name in _TALLIES and name_key(typed) == name_key(sheets.STAND_INS):
            return BORROWED
        found = self._namesakes.get(name_key(typed)) or self._finder.meant(typed)
        there = [each for each in found if self.club_of.get(each) == line.cells.get("club")]
        if len(found) == 1 or len(there) == 1:
            return (there or found)[0]
        return self.aliases.player(typed) or self._finder.one(typed)

    def _unknown(self, line: Line, key: str, refusal: NotFound, otherwise: str) -> None:
        advice = _ALIAS if refusal.message.endswith("?") else otherwise
        self._intake.fault(line, key, f"{refusal.message} {advice}")


def _names(line: Line, key: str) -> list[str]:
    text = line.text(key)
    return (
        [each.strip() for each in text.split(";") if each.strip()]
        if key in sheets.LISTS
        else [text]
    )
