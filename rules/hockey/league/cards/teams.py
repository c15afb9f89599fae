"""The optional file of teams: their full names, conferences and divisions."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import Fault
from rules.season.names import name_key
from rules.season.sizes import check_clubs_named
from rules.season.squad_files import FileRow


class Team(Struct, frozen=True):
    name: str
    conference: str | None = None
    division: str | None = None


def read_teams(rows: Sequence[FileRow], faults: list[Fault]) -> dict[str, Team]:
    """Return the teams by the `name_key` of their codes, and of their names."""
    teams: dict[str, Team] = {}
    spellings: dict[str, str] = {}
    for row in rows:
        values = {key: str(value) for key, value in row.values.items()}
        if "team" not in values:
            continue
        for key in values.keys() & {"conference", "division"}:
            values[key] = spellings.setdefault(f"{key} {name_key(values[key])}", values[key])
        conference = values.get("conference")
        team = Team(
            values.get("name", values["team"]), conference, values.get("division", conference)
        )
        keys = [name_key(values["team"]), name_key(team.name)]
        if any(key in teams for key in keys):
            problem = (
                f"{values['team']} is listed twice in what was read as a file of teams. If it is a "
                "file of players, skaters need Pos, GP, G and A, and goalies GP, GA and MIN or SA."
            )
            faults.append(Fault(row.place, problem))
            return {}
        teams |= dict.fromkeys(keys, team)
    check_clubs_named(len(set(teams.values())))
    return {key: _in_its_own_division(team, teams) for key, team in teams.items()}


def _in_its_own_division(team: Team, teams: dict[str, Team]) -> Team:
    """Two conferences may each have a division called North."""
    if team.conference and any(
        other.division == team.division and other.conference not in (None, team.conference)
        for other in teams.values()
    ):
        return replace(team, division=f"{team.conference} {team.division}")
    return team
