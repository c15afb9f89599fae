"""Reads the file that a league is founded from."""

from collections.abc import Mapping
from zoneinfo import available_timezones

from msgspec import Struct

from league.importers.headings import plain
from league.importers.sheet import tidy
from league.importers.toml_text import parse_toml
from league.importers.upload import Upload, character_problem, decode
from rules.core.errors import Fault, Refused, suggestion
from rules.season.names import name_key, name_problem

_LEAGUE_KEYS = ("name", "sport", "time_zone", "public", "slug", "divisions", "clubs", "options")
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
    notes: tuple[str, ...] = ()


def read_league_file(upload: Upload, *, encoding: str | None = None) -> LeagueFile:
    """Read a league file, or raise `Refused` with every fault."""
    decoded = decode(upload, encoding)
    reader = _Reader(upload)
    settings = reader.settings(parse_toml(upload, decoded.text), _LEAGUE_KEYS)
    league = LeagueFile(
        name=reader.required(settings, "name", example="Harbour League"),
        slug=reader.text("slug", settings["slug"]) if "slug" in settings else None,
        sport=name_key(reader.required(settings, "sport", example="football")),
        time_zone=reader.time_zone(settings.get("time_zone", "UTC")),
        public=reader.yes_or_no("public", settings.get("public", False)),
        divisions=reader.divisions(settings),
        options=reader.options(settings.get("options", {})),
        notes=decoded.notes,
    )
    if reader.faults:
        raise Refused("bad_league_file", f"{upload.name} cannot be used.", reader.faults)
    return league


class _Reader:
    """Collects faults. A bad value is read as an empty one, so that reading can go on."""

    def __init__(self, upload: Upload) -> None:
        self.faults: list[Fault] = []
        self._file = upload.name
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
        self.faults.append(Fault(f"{self._file}, {key}", message))
