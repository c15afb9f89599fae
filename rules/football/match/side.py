"""A side while its match is being played: who is where, when, and what each has done."""

from bisect import insort
from operator import attrgetter

from msgspec import Struct

from rules.core.events import PlayerId
from rules.core.game import Incident
from rules.core.table import Table
from rules.football import outcome
from rules.football.match.emp import FULL_TIME, Emp, changed, hundredths
from rules.football.match.team import Team
from rules.football.positions import Position
from rules.football.sheet import Player
from rules.football.units import WHOLE


class Knock(Struct, frozen=True):
    minute: int
    loss: int
    """The hundredths of a percent of his EMP that a player loses after that minute."""


class Spell(Struct):
    """One player's time in one slot: the minutes after `start`, up to and including `end`."""

    player: Player
    plays: Position
    order: int
    """His place on the team sheet."""
    emp: Emp
    seq: int
    """The fact that gives his EMP."""
    start: int = 0
    end: int = FULL_TIME
    knock: Knock | None = None

    @property
    def knocked_minutes(self) -> int:
        return self.end - max(self.start, self.knock.minute) if self.knock else 0

    @property
    def is_whole(self) -> bool:
        return self.end - self.start == FULL_TIME and self.knock is None

    def share_of(self, emp: int) -> int:
        """Cut an EMP for a whole match down to this spell (rules 12.3, 14.2 and 15.1)."""
        if self.is_whole:
            return emp
        lost = self.knock.loss * self.knocked_minutes if self.knock else 0
        return emp * ((self.end - self.start) * WHOLE - lost) // (FULL_TIME * WHOLE)

    def skill_at(self, minute: int) -> int:
        """Return, in hundredths, the skill that an attempt must beat."""
        loss = self.knock.loss if self.knock and minute > self.knock.minute else 0
        return hundredths(changed(self.emp.skill, -loss))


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

    def outfielders_at(self, minute: int) -> list[Spell]:
        return [
            spell
            for spell in self.spells
            if spell.start < minute <= spell.end and spell.plays != "GK"
        ]

    def keeper_at(self, minute: int) -> Spell | None:
        for spell in self.spells:
            if spell.plays == "GK" and spell.start < minute <= spell.end:
                return spell
        return None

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
