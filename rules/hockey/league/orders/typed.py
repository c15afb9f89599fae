"""Orders as plain text, one to a line: "Line 1: Abbott, Nadeau, Kolar" or "Attack: shoot"."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from rules.core.errors import Fault, suggestion
from rules.core.events import ClubId, Json
from rules.hockey.league.orders.keeping import RULE
from rules.hockey.league.players import finder_of
from rules.season.finder import Finder
from rules.season.sizes import check_sheet_length
from rules.season.sport import Caution, Sheet
from rules.season.state import Fixture, League

_AUTOMATIC = "auto"
_NUMBERED = ("top", "second", "checking")
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
_QUOTING = re.compile(r"^[\s>*\u200b\ufeff\u2022-]+")
_BETWEEN_NAMES = re.compile(r"[,;]|\s[-/\u2013\u2014]\s")
_MAIL_HEADER = re.compile(r"(from|to|cc|date|sent|subject)\s*:|on\s.*wrote:$", re.IGNORECASE)
_SHORT_FORMS = {"pp": "powerplay", "pk": "penaltykill", "ot": "overtime"}


class _Label(NamedTuple):
    text: str
    path: tuple[str, ...]
    kind: Literal["player", "players", "numbering", "word", "number", "answer", "text"]
    unit: int | None = None
    """Which of the lines, pairs or units at `path` it gives."""


def _units(title: str, size: int, *path: str) -> list[_Label]:
    return [_Label(f"{title} {unit + 1}", path, "players", unit) for unit in range(size)]


def _later(title: str, field: str) -> list[_Label]:
    return [
        *_units(f"{title} line", 3, field, "lines"),
        *_units(f"{title} pair", 2, field, "pairs"),
        _Label(f"{title} numbering", (field, "numbering"), "numbering"),
    ]


_LABELS = (
    *_units("Line", 4, "lines"),
    *_units("Pair", 3, "pairs"),
    *_units("Power play", 3, "power_play"),
    *_units("Penalty kill", 3, "penalty_kill"),
    _Label("Goalie", ("goalie",), "player"),
    _Label("Backup", ("backup",), "player"),
    _Label("Extra attacker", ("extra_attacker",), "player"),
    _Label("Shootout", ("shootout",), "players"),
    _Label("Numbering", ("numbering",), "numbering"),
    *_later("Third period", "third_period"),
    *_later("Overtime", "overtime"),
    _Label("Style", ("style", "normal"), "word"),
    _Label("Style when leading late", ("style", "late_leading"), "word"),
    _Label("Style when trailing late", ("style", "late_trailing"), "word"),
    *(
        _Label(each.title(), (each,), "word")
        for each in ("attack", "dump", "chase", "kill", "goon")
    ),
    _Label("Answer goon", ("answer_goon",), "word"),
    _Label("Protect lead", ("protect_lead",), "answer"),
    _Label("Pull goalie with cards left", ("pull_goalie", "cards_left"), "number"),
    _Label("Pull goalie when down by at most", ("pull_goalie", "max_deficit"), "number"),
    _Label("Replace goalie after", ("replace_goalie_after",), "number"),
    _Label("Nonce", ("nonce",), "text"),
)


def _key(label: str) -> str:
    words = re.findall(r"[^\W\d_]+|\d+", label.casefold())
    return "".join(_SHORT_FORMS.get(word, word) for word in words)


_BY_KEY = {_key(label.text): label for label in _LABELS}


def read_sheet(league: League, fixture: Fixture | None, club: ClubId, text: str) -> Sheet:
    """Players stay as they were typed, for the review to find."""
    check_sheet_length(text)
    reader = _Reader(_finder(league, club))
    for number, line in enumerate(text.split("\n"), start=1):
        reader.read(f"line {number}", _QUOTING.sub("", line).strip())
    return reader.sheet()


def write_sheet(league: League, fixture: Fixture | None, club: ClubId, orders: Json) -> str:
    finder = _finder(league, club)
    lines = [f"# Orders: {league.clubs[club].name}"]
    for label in _LABELS:
        value: Any = orders
        for field in label.path:
            value = (value or {}).get(field)
        if value not in (None, ""):
            shown = _shown(label, value if label.unit is None else value[label.unit], finder)
            lines.append(f"{label.text}: {shown}")
        elif label.kind == "player":
            lines.append(f"{label.text}: {_AUTOMATIC}")
    return "\n".join(lines) + "\n"


class _Reader:
    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._given: dict[_Label, tuple[str, object]] = {}
        self._faults: list[Fault] = []
        self._warnings: list[Caution] = []

    def read(self, place: str, line: str) -> None:
        if not line or line.startswith("#") or _MAIL_HEADER.match(line):
            return
        title, colon, typed = line.partition(":")
        label = _BY_KEY.get(_key(title)) if colon else None
        if label is None:
            self._not_an_order(place, line)
            return
        first = self._given.setdefault(label, (place, value := _value(label, typed.strip())))
        if first[1] != value:
            self._faults.append(Fault(place, f"{label.text} is at {first[0]} too. Keep one."))

    def sheet(self) -> Sheet:
        orders: Json = {}
        places: dict[str, str] = {}
        given = [label for label in _LABELS if self._given.get(label, ("", None))[1] is not None]
        incomplete = set(self._incomplete(given))
        for label in given:
            place, value = self._given[label]
            if label.path not in incomplete:
                *outer, field = label.path
                holder = orders.setdefault(outer[0], {}) if outer else orders
                holder[field] = value if label.unit is None else [*holder.get(field, ()), value]
                unit = "" if label.unit is None else f"[{label.unit}]"
                places[".".join(label.path) + unit] = place
        if not self._given and not self._faults:
            self._faults.append(Fault("", 'There are no orders. Write them like "Attack: shoot".'))
        return Sheet(
            orders=orders, places=places, faults=tuple(self._faults), warnings=tuple(self._warnings)
        )

    def _incomplete(self, given: list[_Label]) -> Iterator[tuple[str, ...]]:
        """Lines come as a whole set or not at all, and so do pairs and units."""
        for path, label in {label.path: label for label in given}.items():
            if absent := [each.text for each in _LABELS if each.path == path and each not in given]:
                problem = f"Add {' and '.join(absent)}, or leave all of them to the league."
                self._faults.append(Fault(self._given[label][0], problem))
                yield path

    def _not_an_order(self, place: str, line: str) -> None:
        """Small talk is passed over, unless it looks as if it was meant for an order."""
        title, colon, rest = line.partition(":")
        hint = suggestion(title, (label.text for label in _LABELS))
        starts_as_one = any(_key(line).startswith(key) for key in _BY_KEY)
        names_one = any(self._finder.meant(word) for word in re.findall(r"[^\W\d][\w'-]+", line))
        if (colon and rest) or starts_as_one or names_one:
            advice = hint or ' Write an order like "Goalie: Nadeau", or start the line with #.'
            self._faults.append(Fault(place, f"This is not an order.{advice}"))
        else:
            message = "This line is no order, and was passed over."
            self._warnings.append(Caution(code="ignored", field=place, message=message, rule=RULE))


def _value(label: _Label, typed: str) -> object:
    """Whatever makes no sense goes on as it was typed, for the review to refuse."""
    word = typed.casefold().rstrip(".")
    if label.kind == "text":
        return typed or None
    if word in ("", _AUTOMATIC):
        return None
    if label.kind == "players":
        return [name.strip() for name in _BETWEEN_NAMES.split(typed) if name.strip()]
    if label.kind == "numbering" and re.fullmatch(r"[0-9]\W*[0-9]\W*[0-9]", word):
        return dict(zip(_NUMBERED, map(int, re.findall("[0-9]", word)), strict=True))
    if label.kind == "number" and re.fullmatch("[0-9]{1,3}|never", word):
        return 0 if word == "never" else int(word)
    if label.kind == "answer":
        return _ANSWERS.get(word, typed)
    return re.sub(r"[\s-]+", "_", word) if label.kind == "word" else typed


def _shown(label: _Label, value: Any, finder: Finder) -> str:
    match label.kind:
        case "player":
            return _name(value, finder)
        case "players":
            return ", ".join(_name(player, finder) for player in value)
        case "numbering":
            return ", ".join(str(value[line]) for line in _NUMBERED)
        case "answer":
            return "yes" if value else "no"
        case "word":
            return str(value).replace("_", " ")
        case _:
            return str(value)


def _name(number: int, finder: Finder) -> str:
    """Give a player's number if he has left, or if his name could be misread."""
    name = finder.names.get(number)
    if not name or _BETWEEN_NAMES.search(name) or name.casefold() == _AUTOMATIC:
        return f"#{number}"
    return name if finder.meant(name) == [number] else f"{name} #{number}"


def _finder(league: League, club: ClubId) -> Finder:
    return finder_of(league.squad(club), league.clubs[club].name)
