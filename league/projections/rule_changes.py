"""Keeps each change to the rules, with its values before and after, and what became of it."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple, get_args

from django.db.models import QuerySet

from games.rulebooks import rulebook
from league.projections.business import dated
from league.projections.models import RuleChangeRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.events import Json
from rules.season.business.house_awards import as_house_awards
from rules.season.business.policy import amended
from rules.season.changes.differences import RuleDifference, differences
from rules.season.changes.events import ChangeWithdrawn, RulesChanged
from rules.season.inputs import SeasonOpened
from rules.season.moving_in.events import LeagueMovedIn
from rules.season.options import with_defaults
from rules.season.state import League
from rules.season.state.league import Section


class _Value(NamedTuple):
    section: Section
    name: str
    in_force: object
    planned: object
    new: object

    def differences(self) -> list[RuleDifference]:
        """One that only takes back what was waiting is compared with that."""
        compare = partial(differences, self.section, self.name)
        return compare(self.in_force, self.new) or compare(self.planned, self.new)


class RuleChangesProjector(Part):
    """It is shown a change after the fold, so it keeps its own note of the rules before."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._rows: list[tuple[RuleChangeRow, list[_Value]]] = []
        self._statuses: dict[int, str] = {}
        self._replaced = defaultdict[int, list[str]](list)
        self._take_note()

    @sees
    def _changed(self, seq: int, event: RulesChanged) -> None:
        self._replace(event)
        values = {event.section: event.changes}
        self._add(seq, event.by, values, at_once=event.at_once, reason=event.reason)

    @sees
    def _withdrawn(self, seq: int, event: ChangeWithdrawn) -> None:
        self._statuses[event.change] = "withdrawn"

    @sees
    def _season_opened(self, seq: int, event: SeasonOpened) -> None:
        self._statuses |= dict.fromkeys(self._waiting, "made")

    @sees
    def _after_any(
        self, seq: int, event: RulesChanged | ChangeWithdrawn | SeasonOpened | LeagueMovedIn
    ) -> None:
        self._take_note()

    def save(self) -> None:
        """Values are compared only now, once the rules have found them sound."""
        for row, values in self._rows:
            row.differences = [each for value in values for each in value.differences()]
        upsert(self._league.slug, [row for row, _ in self._rows])
        for number, names in self._replaced.items():
            stored = self._stored(number)
            stored.update(replaced=stored.get().replaced + names)
        for number, status in self._statuses.items():
            self._stored(number).update(status=status)

    def _stored(self, number: int) -> QuerySet[RuleChangeRow]:
        return RuleChangeRow.objects.filter(league=self._league.slug, number=number)

    def _take_note(self) -> None:
        league = self._league
        self._in_force = {section: league.in_effect(section) for section in get_args(Section)}
        self._planned = {section: league.planned(section) for section in get_args(Section)}
        self._waiting = {number: dict(sections) for number, sections in league.pending.items()}

    def _replace(self, event: RulesChanged) -> None:
        for number, sections in self._waiting.items():
            if names := [each for each in sections.get(event.section, ()) if each in event.changes]:
                self._replaced[number] += names
            if number not in self._league.pending:
                self._statuses[number] = "replaced"

    def _add(
        self, seq: int, by: str, values: dict[Section, Json], *, at_once: bool, reason: str = ""
    ) -> None:
        season = self._league.season
        row = RuleChangeRow(
            **dated(self._league),
            number=seq,
            by=by,
            reason=reason,
            at_once=at_once,
            starts=season.number + (season.ended or not at_once),
            replaced=[],
            status="made" if at_once else "pending",
        )
        self._rows.append((row, [it for each in values for it in self._values(each, values[each])]))

    def _values(self, section: Section, values: Json) -> list[_Value]:
        now, planned = self._in_force[section], self._planned[section]
        sport = rulebook(self._league.rulebook, self._league.revision)
        if section == "options":
            now, planned = with_defaults(sport, now), with_defaults(sport, planned)
        elif section == "house_awards":
            book = sport.rulebook_awards(self._league)
            now, planned = (as_house_awards(amended(book, each)) for each in (now, planned))
        return [
            _Value(section, name, now.get(name), planned.get(name), value)
            for name, value in values.items()
        ]
