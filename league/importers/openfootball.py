"""Reads the JSON of the openfootball project as a table of results."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal

from league.importers.headings import Header, plain
from league.importers.json_file import json_in
from league.importers.result_layouts import OPENFOOTBALL
from league.importers.sheet import Cell, Line, Spoiled, text_cell
from league.importers.table import Row, Table, counted
from league.importers.upload import (
    Upload,
    character_problem,
    decode,
    too_large,
    unpasted,
    unreadable,
)
from rules.core.columns import Layout
from rules.core.errors import Fault, suggestion
from rules.core.events import Json
from rules.core.limits import LARGEST_FILE, MOST_CELLS, MOST_ROWS

_FIELDS = {
    "home": "team1",
    "away": "team2",
    "date": "date",
    "round": "round",
    "status": "status",
    "score": "score.ft",
    "extra_time": "score.et",
    "penalties": "score.p",
}
_HEADER = Header(
    Line("", tuple(_FIELDS.values())),
    Layout(OPENFOOTBALL, ()),
    {key: [index] for index, key in enumerate(_FIELDS)},
    part="field",
)
_READ = (*_FIELDS.values(), "score", "score1", "score2", "stage")
_ROUND = "matchday|matchweek|week|round|spieltag|runde|jornada|giornata|journ[eé]e|rodada"
_NUMBERED = re.compile(rf"(?:(.*), ?)?(?:(?:{_ROUND}) ?)?(\d{{1,3}})\.?(?: ?(?:{_ROUND}))?")


def read_matches(upload: Upload, encoding: str | None) -> Table:
    """Give a row for each match. Raises `Refused` for JSON of any other kind."""
    decoded = decode(upload, encoding)
    if sum(map(decoded.text.count, "[{,")) > MOST_CELLS:
        raise too_large(upload, f"has more than {MOST_CELLS:,} values")
    document = json_in(upload, unpasted(decoded.text), holds="a season", longest=LARGEST_FILE)
    matches = list(_matches(upload, _fields(document)))
    if len(matches) > MOST_ROWS:
        raise too_large(upload, f"has more than {MOST_ROWS:,} matches")
    rows, strays = [], dict[str, str]()
    for number, match in enumerate(matches, start=1):
        place = f"{upload.name}, match {number}"
        rows.append(Row(place, _cells(match), _HEADER, overflows=False))
        for field in match.keys() - _READ:
            strays.setdefault(field, place)
    notes = [*decoded.notes]
    notes += [
        f'{place}: field "{field}" was ignored.{hint}'
        for field, place in sorted(strays.items())[: len(_READ)]
        if field != "time" and (hint := suggestion(field, _READ))
    ]
    return Table(_HEADER, _league_games(rows, matches, notes), [], notes)


def _fields(value: Json) -> Json:
    return {plain(key): item for key, item in value.items()}


def _matches(upload: Upload, season: Json) -> Iterator[Json]:
    """Older files list their matches round by round."""
    parts = [season] if "matches" in season else _objects(upload, season, "rounds")
    for part in parts:
        named = {} if part is season else {"round": part.get("name")}
        yield from (named | match for match in _objects(upload, part, "matches"))


def _objects(upload: Upload, holder: Json, field: str) -> list[Json]:
    items = holder.get(field)
    if isinstance(items, list) and all(isinstance(item, dict) for item in items):
        return list(map(_fields, items))
    problem = 'Results in JSON must be as openfootball has them, in a list called "matches".'
    raise unreadable(upload, [Fault(upload.name, problem)])


def _cells(match: Json) -> dict[str, Cell]:
    score = match.get("score")
    if score is None and "score1" in match:
        score = {
            when: [match.get(f"score{side}{ending}") for side in (1, 2)]
            for when, ending in (("ft", ""), ("et", "et"), ("p", "p"))
        }
    scores = _fields(score) if isinstance(score, dict) else {"ft": score}
    cells = {
        key: _score(scores.get(field[6:]))
        if field.startswith("score.")
        else _text(match.get(field))
        for key, field in _FIELDS.items()
    }
    if scores.keys() - {"ht", "ft", "et", "p", "agg"} and not cells["score"]:
        cells["score"] = Spoiled("It is missing, though the match has some other score.")
    return {key: cell for key, cell in cells.items() if cell != ""}


def _text(value: object) -> Cell:
    if isinstance(value, dict) and "name" in value:
        value = value["name"]
    if isinstance(value, bool) or not isinstance(value, str | int | None):
        return Spoiled("It must be text, in quotation marks.")
    text = "" if value is None else str(value)
    return Spoiled(problem) if (problem := character_problem(text)) else text_cell(text)


def _score(value: object) -> Cell:
    match value:
        case None | [] | [None, None]:
            return ""
        case [home, away] if all(type(each) in (int, Decimal, str) for each in value):
            return _text("-".join(str(each).removesuffix(".0") for each in (home, away)))
        case str():
            return _text(value)
    return Spoiled("It must be both sides' goals, like [2, 1].")


def _league_games(rows: Sequence[Row], matches: Sequence[Json], notes: list[str]) -> list[Row]:
    """Turn rounds into numbers, and leave out a league's play-offs. A cup is kept whole."""
    numbered, named, stages = [], [], set()
    for row, match in zip(rows, matches, strict=True):
        name = str(row.cells.pop("round", ""))
        if found := _NUMBERED.fullmatch(name.casefold()):
            row.cells["round"] = found[2]
            stages.add((found[1], str(match.get("stage"))))
            numbered.append(row)
        elif name:
            named.append(row)
    games = Counter(row.cells.get(side) for row in numbered for side in ("home", "away"))
    # In a cup, some club goes out after one game.
    is_league = min(games.values(), default=0) > 1
    if len(stages) > 1 or (named and not is_league):
        # The numbers start again, or give out, so only the order of the games can place them.
        for row in numbered:
            del row.cells["round"]
    play_offs = dict.fromkeys(row.place for row in named if is_league)
    notes += counted("Skipped as a play-off, for its round has no number", list(play_offs))
    return [row for row in rows if row.place not in play_offs]
