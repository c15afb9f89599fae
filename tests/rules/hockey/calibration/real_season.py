"""A real season: `NAME-skaters.csv`, `NAME-goalies.csv` and `NAME-teams.csv` in one folder."""

import csv
from collections import Counter

from msgspec.structs import replace

from league.importers.squads import read_squads
from league.importers.upload import read_file
from rules.core.errors import Refused
from rules.hockey.league.cards.importing import StatisticsFiles
from rules.hockey.league.players import GOALIE
from tests.rules.hockey.calibration.record import Record

_OVERTIMES = ((2015, "3v3"), (1999, "4v4"), (1983, "5v5"))
_FIRST_SHOOTOUTS = 2005
_SCALED_WITH = {
    "shots": ("shots", "shots_against"),
    "goals": ("goals", "assists", "power_play_goals", "short_handed_goals", "goals_against"),
    "penalty_minutes": ("penalty_minutes",),
}
_SKATERS_COUNTS = ("goals", "assists", "shots", "penalty_minutes", "short_handed_goals")


class RealSeason:
    """Its name starts with the year in which it began, which settles its overtime."""

    def __init__(self, folder, name):
        paths = [folder / f"{name}-{kind}.csv" for kind in ("skaters", "goalies", "teams")]
        squads = read_squads([read_file(path) for path in paths], StatisticsFiles())
        if squads.faults:
            raise Refused("bad_rows", f"The files of {name} cannot be used.", squads.faults)
        self.name, self.year = name, int(name[:4])
        self.rows = sorted(squads.rows, key=lambda row: row.values["position"] == GOALIE)
        """Skaters first, which is the order in which a league numbers its players."""
        self._goalies, self._teams = map(_table, paths[1:])
        self.rescaled = False

    @property
    def options(self):
        overtime = next((kind for since, kind in _OVERTIMES if self.year >= since), "none")
        return {"overtime": overtime, "shootout": self.year >= _FIRST_SHOOTOUTS}

    def rescale(self, count, a_game):
        """Scale everyone's shots, goals or penalty minutes, so that a team has so many a game."""
        league = self.record().league
        factor = a_game * league["games"] / league[count]
        for key in _SCALED_WITH[count]:
            self.rows = list(_scaled(self.rows, key, factor))
        self.rescaled = True

    def record(self):
        record = Record()
        for number, row in enumerate(self.rows):
            his = Counter(row.values)
            if his["position"] == GOALIE:
                record.teams[row.club]["shots_against"] += his["shots_against"]
                record.league["shots_against"] += his["shots_against"]
                record.league["saves"] += his["shots_against"] - his["goals_against"]
                continue
            record.skaters[number] = his
            record.teams[row.club]["shots"] += his["shots"]
            record.league.update({count: his[count] for count in _SKATERS_COUNTS})
            record.league["defensemen_goals"] += his["goals"] * (his["position"] == "D")
        for team in self._teams:
            count = _counts(team)
            difference = count("GF") - count("SOW") - count("GA") + count("SOL")
            record.teams[team["Name"]].update(games=count("GP"), goal_difference=difference)
            record.league["games"] += count("GP")
        if not self.rescaled:
            record.league.update(self._beyond_the_cards())
        return record

    def _beyond_the_cards(self):
        """Return the counts that no card is made from, and that rescaling would falsify."""
        counts = Counter(empty_net_goals=sum(_counts(each)("ENG") for each in self._goalies))
        for count in map(_counts, self._teams):
            counts.update(power_plays=count("PPO"), power_play_goals=count("PPG"))
            counts["still_level"] += count("T") + count("SOW") + count("SOL")
            # Before overtime losses were counted, the files do not say who went to overtime.
            if self.year >= _OVERTIMES[1][0]:
                counts["level"] += count("T") + 2 * count("OTL")
        return +counts


def _table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _counts(row):
    return lambda column: int(row.get(column) or 0)


def _scaled(rows, key, factor):
    """What is lost in rounding one row is carried to the next, so that the total is right."""
    owed = 0
    for row in rows:
        owed += row.values.get(key, 0) * factor
        whole = round(owed) if row.values.get(key) else 0
        owed -= whole
        yield replace(row, values=row.values | {key: whole}) if key in row.values else row
