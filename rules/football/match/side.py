"""A side while its match is being played: who is where, when, and what each has done."""

from bisect import insort
from operator import attrgetter

from rules.core.events import PlayerId
from rules.core.game import Incident
from rules.core.table import Table
from rules.football import outcome
from rules.football.match.emp import FULL_TIME
from rules.football.match.spells import Period, Spell, period_ending
from rules.football.match.team import Team
from rules.football.positions import Position
from rules.football.sheet import Player


class Side:
    def __init__(self, team: Team, table: Table) -> None:
        """Take the field, and put the side on record."""
        self.team = team
        self.club = team.plan.club
        self.goals = 0
        self.incidents: list[Incident] = []
        for fact in team.announcements:
            table.note(fact)
        if team.plan.illegal_formation:
            self.report(outcome.ILLEGAL_FORMATION, None, table.note(team.plan.illegal_formation))
        sheet = team.plan.sheet
        self.spells = [
            Spell(starter, starter.plays, order, emp, table.note(emp.working))
            for order, (starter, emp) in enumerate(zip(sheet.starters, team.emps, strict=True))
        ]
        """In sheet order."""
        self.playing = {spell.player.id: spell for spell in self.spells}
        """The spells that no incident has ended so far."""
        self.bench = list(sheet.bench)
        self.stats = {player: {outcome.STARTS: 1} for player in self.playing}
        self._periods: list[Period] = []

    def begin(
        self, player: Player, plays: Position, minute: int, cause: int, table: Table
    ) -> Spell:
        """Put a player in a slot after `minute`, because of the fact numbered `cause`."""
        emp = self.team.assessor.emp(player, plays, because=(cause,))
        order = self.team.plan.sheet.players.index(player)
        spell = Spell(player, plays, order, emp, table.note(emp.working), start=minute)
        insort(self.spells, spell, key=attrgetter("order"))
        self.playing[player.id] = spell
        self.stats.setdefault(player.id, {})
        return spell

    def end(self, spell: Spell, minute: int) -> None:
        spell.end = minute
        del self.playing[spell.player.id]

    def at(self, minute: int) -> Period:
        """Return who is on the pitch in a minute. Ask only once the incidents are over."""
        for period in self._periods or self._divide_into_periods():
            if minute <= period.end:
                return period
        raise ValueError(f"A match has no minute {minute}.")

    def _divide_into_periods(self) -> list[Period]:
        # A spell starts only when another ends, so the ends are all the changes.
        ends = sorted({FULL_TIME, *[spell.end for spell in self.spells]})
        self._periods = [period_ending(self.spells, end) for end in ends]
        return self._periods

    def credit(self, player: PlayerId, stat: str, amount: int = 1) -> None:
        stats = self.stats[player]
        stats[stat] = stats.get(stat, 0) + amount

    def report(
        self, kind: str, player: PlayerId | None, seq: int, values: dict[str, int] | None = None
    ) -> None:
        """Tell the league of something that has consequences after the match."""
        self.incidents.append(
            Incident(kind=kind, club=self.club, player=player, seq=seq, values=values or {})
        )
