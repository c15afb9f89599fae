"""Reading a team sheet. A line is understood, or is a fault, or is reported as passed over."""

import re
from typing import Literal

from rules.core.errors import Fault, Refused
from rules.core.events import ClubId
from rules.football.league.typed.letters import Line, Suspicion, lines_of
from rules.football.league.typed.notes import ON, Notes, is_marking
from rules.football.league.typed.players import Entry, Squad
from rules.football.league.typed.words import (
    DASHES,
    HEADINGS,
    NOTHING,
    STYLES,
    TACTICS,
    quoted,
    squashed,
    words,
)
from rules.football.positions import Position
from rules.football.sheet import STARTERS
from rules.season.sizes import check_sheet_length
from rules.season.sport import Caution, Sheet
from rules.season.state import Fixture, League

_LABELS = {
    "style": r"(?:playing |team )?style(?: of play)?",
    "tactic": r"tactics?",
    "captain": r"captain|capt|skipper",
    "grudge": r"grudge(?: card| match)?",
    "boost": r"boost",
    "bench": r"bench|(?:sub(?:stitute)?|reserve)s?(?: ?\d(?= ?[:.)]))?",
    "markers": r"markers?|(?:man.)?marking",
}
_LABELLED = re.compile(
    rf"(?:{'|'.join(f'(?P<{field}>{label})' for field, label in _LABELS.items())})"
    rf"(?!\w)[\s.:=)|{DASHES}]*",
    re.IGNORECASE,
)
_SETTING = "(?:style|tactics?|captain|grudge|boost)"
_NEXT_SETTING = re.compile(rf"[,;|] ?(?={_SETTING}\b)| (?={_SETTING} ?[:=])", re.IGNORECASE)
_NONCE = re.compile(r"nonce\s*[:=\s]\s*(.*)", re.IGNORECASE)
_HEADED = re.compile(rf"([^:={DASHES}]*(?:-up)?)(?:[:={DASHES}]+(.*))?", re.IGNORECASE)
_FORMATION = re.compile(rf"(?:formation\W*)?\d(?: ?[{DASHES}] ?\d){{2,4}}", re.IGNORECASE)
_AND = re.compile(r"[,;&]|\sand\s", re.IGNORECASE)
_NOT_UNDERSTOOD = "may be an order, but is not understood. Correct it, or start the line with #."


def read_sheet(league: League, fixture: Fixture | None, club: ClubId, text: str) -> Sheet:
    check_sheet_length(text)
    theirs = squad_of(league, fixture.opponent(club)) if fixture else None
    reader = _Reader(squad_of(league, club), theirs)
    for line in lines_of(text):
        reader.read(line)
    return reader.sheet()


def squad_of(league: League, club: ClubId) -> Squad:
    return Squad(league.clubs[club].name, league.squad(club))


class _Reader:
    def __init__(self, ours: Squad, theirs: Squad | None) -> None:
        self._squad = ours
        self._notes = Notes(ours, theirs)
        self._suspicion = Suspicion([ours, theirs] if theirs else [ours])
        self._list: Literal["starters", "bench", "markers"] = "starters"
        self._heading: tuple[Position, ...] = ()
        self._understood: list[Line] = []
        self._unread: list[Line] = []
        self._ends_a_list: list[Line] = []
        """Unread lines that stand where the next substitute or marker would."""

    def read(self, line: Line) -> None:
        if not line.courtesy and self._understand(line):
            self._understood.append(line)
            return
        self._unread.append(line)
        if self._list != "starters" and line.short and not line.after_gap:
            self._ends_a_list.append(line)
        if line.courtesy:
            self._start("starters")

    def sheet(self) -> Sheet:
        notes, passed_over = self._notes, []
        for line in self._unread:
            if self._is_doubtful(line):
                notes.fault(line, f"{quoted(line.text)} {_NOT_UNDERSTOOD}")
            else:
                message = f"{quoted(line.text)} was passed over. It is not taken as an order."
                passed_over.append(
                    Caution(code="line_passed_over", field=line.place, message=message, rule="")
                )
        if not notes.orders["starters"]:
            fault = Fault("starters", 'List the starters, one to a line, like "GK A. Botha".')
            raise Refused("bad_orders", "This is no team sheet.", [*notes.faults, fault])
        return Sheet(
            orders=notes.orders,
            places=notes.places,
            faults=tuple(notes.faults),
            warnings=tuple(passed_over),
        )

    def _is_doubtful(self, line: Line) -> bool:
        if line.courtesy or _FORMATION.fullmatch(line.text):
            return False
        numbers = [each.number for each in self._understood] or [0]
        among_orders = numbers[0] < line.number < numbers[-1] or line in self._ends_a_list
        title = self._suspicion.names_a_club(line)
        return (among_orders and not title) or self._suspicion.may_be_an_order(line)

    def _understand(self, line: Line) -> bool:
        if nonce := _NONCE.fullmatch(line.typed):
            self._notes.set(line, "nonce", nonce[1])
            return True
        if _LABELLED.match(line.text):
            for part in _NEXT_SETTING.split(line.text):
                self._labelled(line, part)
            return True
        if self._headed(line):
            return True
        if is_marking(line.text) or (self._list == "markers" and self._is_pairing(line)):
            self._markers(line, line.text)
            return True
        return self._players(line, line.text) or self._bare_play(line)

    def _labelled(self, line: Line, text: str) -> None:
        label = _LABELLED.match(text)
        assert label
        assert label.lastgroup
        field, value = label.lastgroup, text[label.end() :]
        self._start("starters")
        if field not in ("bench", "markers"):
            self._notes.setting(line, field, value)
            return
        self._notes.places.setdefault(field, line.place)
        self._start("bench" if field == "bench" else "markers")
        if squashed(value) not in NOTHING:
            if field == "bench":
                self._list_players(line, self._entries(value))
            else:
                self._markers(line, value)
        # A list that starts beside its label runs on only if there are no starters still to come.
        if words(value) and not value.endswith(",") and self._starters < STARTERS:
            self._start("starters")

    def _headed(self, line: Line) -> bool:
        """Read "Defence", or "Defence: Baker, Cole". One player under a position is no heading."""
        headed = _HEADED.fullmatch(line.text)
        heading = HEADINGS.get(squashed(headed[1])) if headed else None
        if headed is None or heading is None or (headed[2] and len(heading) == 1):
            return False
        self._start("starters", heading)
        if not words(headed[2] or ""):
            return True
        understood = self._players(line, headed[2])
        self._start("starters")
        return understood

    def _is_pairing(self, line: Line) -> bool:
        """Under "Markers", a line that starts with one of ours and goes on to someone else."""
        first, *rest = ON.split(line.text)
        return bool(rest and self._squad.entry(first).readings)

    def _markers(self, line: Line, text: str) -> None:
        for pairing in filter(words, _AND.split(text)):
            self._notes.marking(line, pairing)

    def _players(self, line: Line, text: str) -> bool:
        entries = self._entries(text)
        if not any(entry.readings for entry in entries) and not self._misspelt(line, entries):
            return False
        bare = len(entries) == 1 and not (entries[0].plays or entries[0].numbering)
        if bare and (self._list == "markers" or self._may_be_a_signature(line)):
            return False
        if self._list == "markers":
            self._start("starters")
        self._list_players(line, entries)
        return True

    def _may_be_a_signature(self, line: Line) -> bool:
        """A name set apart from the bench may be the manager's, unless all is double-spaced."""
        if self._list != "bench" or not line.after_gap or not self._notes.orders["bench"]:
            return False
        last = self._understood[-1]
        return not last.after_gap or bool(_LABELLED.match(last.text))

    def _misspelt(self, line: Line, entries: list[Entry]) -> bool:
        """Whether a line that names nobody is plainly meant to, as in "CB Bkaer"."""
        coded = any(entry.plays in re.findall(r"\b[A-Z]{2}\b", line.text) for entry in entries)
        named = any(word.isalpha() and word[2:] for word in words(line.text))
        brief = len(words(line.text)) <= 5
        return coded and named and brief and not self._suspicion.names_a_club(line)

    def _entries(self, text: str) -> list[Entry]:
        """Read one player, or several with commas between them."""
        whole = self._squad.entry(text)
        parts = [self._squad.entry(part) for part in _AND.split(text) if words(part)]
        if len(parts) < 2 or (whole.readings and not all(part.readings for part in parts)):
            return [whole]
        first, *others = parts
        if first.plays and not any(other.plays for other in others):
            # "CB: Baker, Cole" puts both at CB.
            plays = first.readings[0].plays if first.readings else first.plays
            return [first, *(other.playing(plays) for other in others)]
        return parts

    def _list_players(self, line: Line, entries: list[Entry]) -> None:
        for entry in entries:
            listed = self._starters + len(self._notes.orders["bench"])
            numbered_on = self._starters == STARTERS and entry.numbering == listed + 1
            if self._list == "bench" or numbered_on:
                self._notes.substitute(line, entry)
            else:
                self._notes.starter(line, entry, self._heading)

    def _bare_play(self, line: Line) -> bool:
        """Read a style or tactic that stands alone. A code alone could be many things."""
        said = squashed(line.text)
        for field, codes in (("style", STYLES), ("tactic", TACTICS)):
            if said in codes and said != codes[said].lower():
                self._notes.set(line, field, codes[said])
                return True
        return False

    def _start(
        self, kind: Literal["starters", "bench", "markers"], heading: tuple[Position, ...] = ()
    ) -> None:
        self._list, self._heading = kind, heading

    @property
    def _starters(self) -> int:
        return len(self._notes.orders["starters"])
