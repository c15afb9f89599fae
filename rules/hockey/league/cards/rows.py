"""Sifting the rows of a season's statistics into one for each player and team."""

import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import TypeVar

from rules.core.errors import Fault, suggestion
from rules.hockey.league.cards import cells
from rules.hockey.league.cards.layouts import GOALIES, SKATERS, TEAMS
from rules.hockey.league.cards.teams import Team, read_teams
from rules.hockey.league.players import GOALIE
from rules.season.names import name_key
from rules.season.sizes import check_clubs_named
from rules.season.squad_files import FileRow, SquadRow, Squads

T = TypeVar("T")

_ALL_TEAMS = re.compile(r"tot(al)?|\d ?tms?|\d teams")
_TEAM_CODES = re.compile(r"[A-Z.]{2,4}( ?[,/] ?[A-Z.]{2,4})+")
_AS_GIVEN = (
    *("games", "goals", "assists", "plus_minus", "penalty_minutes", "power_play_goals"),
    *("short_handed_goals", "shots", "hits", "majors", "goals_against", "shots_against"),
)
_HOUR = 3600
_MOST_GAME = 2 * _HOUR


def gather(rows: Sequence[FileRow]) -> Squads:
    """Skaters come first, so the order of the files makes no difference."""
    faults: list[Fault] = []
    teams = read_teams([row for row in rows if row.layout == TEAMS], faults)
    check_clubs_named(len({row.values.get("team") for row in rows if not _is_total(row)} - {None}))
    sifter = _Sifter(teams, faults)
    kinds = {kind: [row for row in rows if row.layout == kind] for kind in (SKATERS, GOALIES)}
    players = [player for each in kinds.values() for player in sifter.players(each)]
    faults += _mixed_seasons([*kinds[SKATERS], *kinds[GOALIES]])
    faults += _repeats(players)
    if not faults:
        faults += _missing(players)
    players.sort(key=lambda row: (row.conference or "", row.division or ""))
    return Squads([] if faults else players, faults, sifter.notes())


class _Sifter:
    def __init__(self, teams: dict[str, Team], faults: list[Fault]) -> None:
        self._teams, self._faults = teams, faults
        self._listed = [team.name for team in teams.values()]
        self._skipped: dict[str, list[str]] = {}

    def notes(self) -> list[str]:
        return [
            f"Skipped as {why}: {len(places):,} of the rows, the first at {places[0]}."
            for why, places in self._skipped.items()
        ]

    def players(self, rows: Sequence[FileRow]) -> Iterator[SquadRow]:
        """Take the rows of one kind. What ice times and shares mean is judged from all of them."""
        by_team = {_name(row).casefold() for row in rows if not _is_total(row)}
        played = [row for row in rows if self._has_played(row, by_team)]
        times = [self._cell(row, "ice_time", cells.total_seconds) for row in played]
        shares = [self._cell(row, "faceoff_percent", cells.percent) for row in played]
        averages = max(filter(None, times), default=0) <= _HOUR
        scale = 100 if max(filter(None, shares), default=0) <= 1 else 1
        for row, time, share in zip(played, times, shares, strict=True):
            if time and averages:
                time *= int(row.values["games"])
            if player := self._player(row, time, share and share * scale):
                yield player

    def _has_played(self, row: FileRow, by_team: set[str]) -> bool:
        did_something = "team" in row.values and any(map(row.values.get, _AS_GIVEN))
        if did_something and "games" not in row.values:
            self._fault(row, "He has statistics, but his number of games is missing.")
        elif not row.values.get("games"):
            self._skip(row, "having no games")
        elif not _is_total(row):
            return True
        elif _name(row).casefold() in by_team:
            self._skip(row, "a traded player's total")
        else:
            self._fault(row, f"{_name(row)} has only a total. Put a team of his in its place.")
        return False

    def _player(self, row: FileRow, time: int | None, share: Decimal | None) -> SquadRow | None:
        position, team, name = self._position(row), self._team(row), _name(row)
        if not name:
            self._fault(row, "The player's name is missing.")
        values = {key: row.values[key] for key in _AS_GIVEN if key in row.values}
        own = self._in_goal(row) if row.layout == GOALIES else self._on_ice(row, time, share)
        if person := row.values.get("id") or _id_in_name(row) or row.values.get("age"):
            values["person"] = str(person)
        if "country" in row.values:
            values["country"] = row.values["country"]
        if not (position and team and name):
            return None
        return SquadRow(
            place=row.place,
            club=team.name,
            division=team.division,
            conference=team.conference,
            name=name,
            values={"team": team.name, "position": position} | values | own,
        )

    def _on_ice(
        self, row: FileRow, time: int | None, share: Decimal | None
    ) -> dict[str, int | str]:
        values, games = row.values, int(row.values["games"])
        time = time or games * (self._cell(row, "average_ice_time", cells.seconds) or 0)
        if time > games * _HOUR:
            self._fault(row, "His ice time comes to more than 60 minutes a game.")
        if 0 < int(values.get("shots", 0)) < int(values.get("goals", 0)):
            self._fault(row, "He has more goals than shots.")
        known: dict[str, int | str] = {"seconds": time, "faceoff_percent": f"{share or 0:f}"}
        return {
            key: known[key] for key, has in (("seconds", time), ("faceoff_percent", share)) if has
        }

    def _in_goal(self, row: FileRow) -> dict[str, int | str]:
        values = row.values
        time = self._cell(row, "minutes", cells.total_seconds) or 0
        if time > int(values["games"]) * _MOST_GAME:
            self._fault(row, "He has more minutes than his games can hold.")
        let_in, saves = int(values.get("goals_against", 0)), int(values.get("saves", 0))
        shots = int(values.get("shots_against", saves and saves + let_in))
        if 0 < shots < let_in:
            self._fault(row, "He has more goals against than shots against.")
        return {"minutes": (time + 30) // 60, "shots_against": shots}

    def _position(self, row: FileRow) -> str | None:
        position = self._cell(row, "position", cells.position)
        if row.layout == GOALIES:
            if position not in (None, GOALIE):
                self._fault(row, "A skater is in a file that has a goalie's columns, such as GA.")
            return GOALIE
        if "position" not in row.values:
            self._fault(row, "His position is missing. Write C, L, R, F or D.")
        if position == GOALIE:
            self._skip(row, "a goalie among the skaters")
            return None
        return position

    def _team(self, row: FileRow) -> Team | None:
        """One row for several teams, as in "BOS,TOR", goes to the last."""
        typed = str(row.values.get("team", ""))
        if _TEAM_CODES.fullmatch(typed):
            typed = re.split("[,/]", typed)[-1].strip()
        if not typed:
            self._fault(row, "His team is missing.")
            return None
        if self._listed and name_key(typed) not in self._teams:
            hint = suggestion(typed, self._listed)
            self._fault(row, f'The file of teams has no "{typed}".{hint}')
        return self._teams.setdefault(name_key(typed), Team(typed))

    def _cell(self, row: FileRow, key: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(str(row.values[key])) if key in row.values else None
        except ValueError as wanted:
            what, typed = key.replace("_", " "), str(row.values[key])[:40]
            self._fault(row, f'"{typed}" will not do for his {what}. It must be {wanted}.')
            return None

    def _fault(self, row: FileRow, message: str) -> None:
        self._faults.append(Fault(row.place, message))

    def _skip(self, row: FileRow, why: str) -> None:
        self._skipped.setdefault(why, []).append(row.place)


def _name(row: FileRow) -> str:
    """Some sources put a star after a famous name, or a backslash and their own id."""
    return str(row.values.get("player", "")).partition("\\")[0].rstrip("* ")


def _id_in_name(row: FileRow) -> str:
    return str(row.values.get("player", "")).partition("\\")[2]


def _is_total(row: FileRow) -> bool:
    return bool(_ALL_TEAMS.fullmatch(str(row.values.get("team", "")).casefold()))


def _mixed_seasons(rows: Sequence[FileRow]) -> Iterator[Fault]:
    dated = [row for row in rows if "season" in row.values]
    for row in dated:
        first, this = str(dated[0].values["season"]), str(row.values["season"])
        if this != first:
            yield Fault(
                row.place, f"This row is of {this}, and others of {first}. Give one season."
            )
            return


def _repeats(players: Sequence[SquadRow]) -> Iterator[Fault]:
    """Namesakes may share a team, but hardly all their statistics too."""
    seen: dict[object, SquadRow] = {}
    for row in players:
        first = seen.setdefault((name_key(row.name), *sorted(row.values.items())), row)
        if first is not row:
            yield Fault(row.place, f"This row repeats {first.place}. Remove one.")


def _missing(players: Sequence[SquadRow]) -> Iterator[Fault]:
    skaters = [row for row in players if row.values["position"] != GOALIE]
    for kind, found in ((SKATERS, skaters), (GOALIES, len(players) - len(skaters))):
        if not found:
            problem = "Cards are made from a whole season, so give skaters and goalies together."
            yield Fault("", f"No file has {kind} who played. {problem}")
    teams = dict.fromkeys(row.club for row in skaters)
    for row in players if skaters else ():
        if row.club not in teams:
            yield Fault(row.place, f'"{row.club}" has no skaters.{suggestion(row.club, teams)}')
