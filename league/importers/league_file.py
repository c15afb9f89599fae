"""Reads the file that a league is founded from."""

from collections.abc import Mapping
from zoneinfo import available_timezones

from msgspec import Struct
from msgspec.structs import replace

from league.importers.headings import plain
from league.importers.sheet import tidy
from league.importers.toml_text import read_toml
from league.importers.upload import Upload, character_problem, decode
from rules.core.errors import Fault, Refused, suggestion
from rules.season.names import name_key, name_problem
from rules.season.shape.founders import typed_positions
from rules.season.sizes import check_league_size

_LEAGUE_KEYS = (
    "name",
    "sport",
    "time_zone",
    "public",
    "slug",
    "divisions",
    "clubs",
    "options",
    "founding_positions",
)
_DIVISION_KEYS = ("name", "clubs")
_OTHER_SPELLINGS = {"rulebook": "sport", "division": "divisions", "teams": "clubs"}
_YES_AND_NO = {"true": True, "yes": True, "false": False, "no": False}


class Division(Struct, frozen=True):
    name: str
    clubs: tuple[str, ...]


class LeagueFile(Struct, frozen=True, kw_only=True):
    name: str
    slug: str | None
    sport: str
    """In small letters. Whether there is such a sport is not checked here."""
    time_zone: str
    public: bool
    divisions: tuple[Division, ...]
    """Highest first. Either each has two clubs or more, or none has any."""
    options: dict[str, object]
    """As given, and unchecked."""
    founding_positions: dict[str, tuple[str, ...]] = {}
    """By the name of a club, as its division spells it. The sport checks the positions."""
    notes: tuple[str, ...] = ()


def read_league_file(upload: Upload, *, encoding: str | None = None) -> LeagueFile:
    """Read a league file, or raise `Refused` with every fault."""
    decoded = decode(upload, encoding)
    table = read_toml(upload, decoded.text)
    try:
        return replace(league_from(table), notes=decoded.notes)
    except Refused as refusal:
        if not refusal.faults:
            raise
        faults = (Fault(f"{upload.name}, {each.place}", each.message) for each in refusal.faults)
        raise Refused("bad_league_file", f"{upload.name} cannot be used.", faults) from refusal


def league_from(table: Mapping[str, object]) -> LeagueFile:
    """Check a league's settings, wherever they came from, or raise `Refused` with every fault."""
    reader = _Reader()
    settings = reader.settings(table, _LEAGUE_KEYS)
    league = LeagueFile(
        name=reader.required(settings, "name", example="Harbour League"),
        slug=reader.text("slug", settings["slug"]) if "slug" in settings else None,
        sport=name_key(reader.required(settings, "sport", example="football")),
        time_zone=reader.time_zone(settings.get("time_zone", "UTC")),
        public=reader.yes_or_no("public", settings.get("public", False)),
        divisions=reader.divisions(settings),
        options=reader.options(settings.get("options", {})),
    )
    check_league_size(n for n, each in enumerate(league.divisions) for _ in each.clubs)
    chosen = reader.positions(settings.get("founding_positions", {}), league.divisions)
    if reader.faults:
        raise Refused("bad_fields", "Some fields are wrong.", reader.faults)
    return replace(league, founding_positions=chosen)


class _Reader:
    """Collects faults. A bad value is read as an empty one, so that reading can go on."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._keys_by_name: dict[tuple[str, str], str] = {}

    def settings(
        self, table: Mapping[str, object], known: tuple[str, ...], prefix: str = ""
    ) -> dict[str, object]:
        """Return the known keys of a table, whatever their case and punctuation."""
        keys = {plain(key): key for key in _LEAGUE_KEYS} | _OTHER_SPELLINGS
        settings: dict[str, object] = {}
        for typed, value in table.items():
            key = keys.get(plain(typed))
            if key is None:
                advice = suggestion(typed, known) or " A league's options go under [options]."
                self._fault(prefix + typed, f"There is no such setting.{advice}")
            elif key not in known:
                self._fault(prefix + typed, "Move this line above the first [[divisions]].")
            elif key in settings:
                self._fault(prefix + typed, f"{key} is given twice. Remove one.")
            else:
                settings[key] = value
        return settings

    def required(self, settings: Mapping[str, object], key: str, *, example: str) -> str:
        if key in settings:
            return self.text(key, settings[key])
        self._fault(key, f'It is missing. At the top, add a line like {key} = "{example}".')
        return ""

    def text(self, key: str, value: object) -> str:
        if not isinstance(value, str):
            self._fault(key, "It must be text, in quotation marks.")
        elif problem := character_problem(value) or name_problem(tidy(value)):
            self._fault(key, problem)
        else:
            return tidy(value)
        return ""

    def yes_or_no(self, key: str, value: object) -> bool:
        answer = _YES_AND_NO.get(str(value).strip().lower())
        if answer is None:
            self._fault(key, "It must be true or false.")
        return bool(answer)

    def time_zone(self, value: object) -> str:
        typed = self.text("time_zone", value)
        zones = sorted(available_timezones() - {"Factory", "localtime"})
        wanted = typed.replace(" ", "_").lower()
        for zone in zones:
            if zone.lower() == wanted:
                return zone
        if typed:
            of_city = [zone for zone in zones if zone.lower().endswith(f"/{wanted}")]
            near = suggestion(of_city[0] if of_city else typed, zones)
            advice = near or ' Name a region and a city, like "Europe/London".'
            self._fault("time_zone", f'"{typed}" is not a time zone.{advice}')
        return ""

    def options(self, value: object) -> dict[str, object]:
        if isinstance(value, dict):
            return value
        self._fault("options", "Write [options] on a line of its own, and the options below it.")
        return {}

    def positions(
        self, value: object, divisions: tuple[Division, ...]
    ) -> dict[str, tuple[str, ...]]:
        if not isinstance(value, dict):
            advice = "Write [founding_positions] on a line of its own, and the clubs below it."
            self._fault("founding_positions", advice)
            return {}
        names = {name_key(club): club for division in divisions for club in division.clubs}
        chosen: dict[str, tuple[str, ...]] = {}
        for typed, given in value.items():
            key, club = f"founding_positions, {typed}", names.get(name_key(typed))
            if club is None:
                self._fault(key, f'There is no club "{typed}".{suggestion(typed, names.values())}')
            elif club in chosen:
                self._fault(key, f"{club} is given twice. Remove one.")
            else:
                chosen[club] = self._positions(key, given)
        return chosen

    def _positions(self, key: str, value: object) -> tuple[str, ...]:
        items = list(typed_positions(value)) if isinstance(value, str) else value
        if not isinstance(items, list):
            self._fault(key, 'It must be a line of positions, like "MF CB S".')
            return ()
        return tuple(
            self.text(f"{key}, item {number}", item) for number, item in enumerate(items, start=1)
        )

    def divisions(self, settings: Mapping[str, object]) -> tuple[Division, ...]:
        if "clubs" in settings and "divisions" in settings:
            self._fault("clubs", "With [[divisions]], list each club under its division.")
        elif "clubs" in settings:
            clubs = self._clubs("clubs", settings["clubs"])
            return (Division("Division 1", clubs),) if clubs else ()
        given = settings.get("divisions", [])
        tables = given if isinstance(given, list) else [given]
        if not all(isinstance(table, dict) for table in tables):
            self._fault("divisions", "Start each division with a line that says [[divisions]].")
            return ()
        divisions = tuple(self._division(n, table) for n, table in enumerate(tables, start=1))
        if any(division.clubs for division in divisions):
            for number, division in enumerate(divisions, start=1):
                if not division.clubs:
                    problem = "It has no clubs, though others have. List them, or remove it."
                    self._fault(f"division {number}", problem)
        return divisions

    def _division(self, number: int, table: Mapping[str, object]) -> Division:
        prefix = f"division {number}, "
        settings = self.settings(table, _DIVISION_KEYS, prefix)
        name = self._unique("division", f"{prefix}name", settings.get("name", f"Division {number}"))
        return Division(name, self._clubs(f"{prefix}clubs", settings.get("clubs", [])))

    def _clubs(self, key: str, value: object) -> tuple[str, ...]:
        if not isinstance(value, list):
            self._fault(key, 'It must be a list, like ["Rovers", "United"].')
            return ("",)
        if len(value) == 1:
            self._fault(key, "One club has nobody to play. List at least two.")
        return tuple(
            self._unique("club", f"{key}, item {number}", club)
            for number, club in enumerate(value, start=1)
        )

    def _unique(self, kind: str, key: str, value: object) -> str:
        name = self.text(key, value)
        first = self._keys_by_name.setdefault((kind, name_key(name)), key)
        if name and first != key:
            self._fault(key, f'There is already a {kind} named "{name}", at {first}.')
        return name

    def _fault(self, key: str, message: str) -> None:
        self.faults.append(Fault(key, message))
