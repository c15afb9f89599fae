"""What a ruling does to cards, bans, injuries and money."""

from collections import Counter

from msgspec import Struct

from rules.core.events import ClubId, PlayerId
from rules.core.visibility import Audience, Sight
from rules.season.entries import Fined
from rules.season.rulings import facts
from rules.season.rulings.folds import competition_of, kind_of, record_of
from rules.season.rulings.impact.trial import Trial
from rules.season.state import AbsenceKind, League


class PlayerChange(Struct, frozen=True, kw_only=True):
    """The games that he has still to miss, or for cards, his disciplinary points."""

    club: str
    player: str
    player_id: int
    before: int
    after: int
    served: int = 0
    """Games that he has missed already for something that is now cancelled. They stand."""


class MoneyChange(Struct, frozen=True, kw_only=True):
    club: str
    fines: int
    """How much more it has been fined, or less if this is negative."""
    before: int
    after: int | None
    """Null if its gate and costs for a game come into it, and you may not see its ledger."""


def absence_changes(trial: Trial, kind: AbsenceKind) -> list[PlayerChange]:
    served = Counter[PlayerId]()
    for event in trial.events:
        entry = event.was if isinstance(event, facts.EntryChanged) else event
        if isinstance(entry, facts.Absences) and kind_of(entry) == kind:
            unserved = event.left if isinstance(event, facts.EntryCancelled) else entry.games
            served[entry.player] += max(0, entry.games - unserved)
        elif isinstance(entry, facts.AbsenceCorrected) and entry.kind == kind:
            served[entry.player] += 0

    def left(league: League, player: PlayerId) -> int:
        absences = league.players[player].absences if player in league.players else ()
        return sum(each.games_left for each in absences if each.kind == kind)

    return [
        PlayerChange(
            club=player.club,
            player=player.name,
            player_id=who,
            before=left(trial.before, who),
            after=left(trial.after, who),
            served=games,
        )
        for who, games in served.items()
        if (player := trial.after.players.get(who))
    ]


def card_changes(trial: Trial) -> list[PlayerChange]:
    entries = (it.was for it in trial.events if isinstance(it, facts.EntryChanged) and it.left)
    records = {
        (it.player, competition_of(it)): None for it in entries if isinstance(it, facts.Cards)
    }
    return [
        PlayerChange(
            club=new.club,
            player=new.name,
            player_id=who,
            before=sum(record_of(old, competition).values()),
            after=sum(record_of(new, competition).values()),
        )
        for who, competition in records
        if (old := trial.before.players.get(who)) and (new := trial.after.players.get(who))
    ]


def money_changes(trial: Trial, sight: Sight) -> list[MoneyChange]:
    """A rival's side of a game is always left open, so that its being listed says nothing."""
    fines = Counter[ClubId]()
    unseen: set[ClubId] = set()
    for event in trial.events:
        entry, sign = (
            (event.was, event.sign) if isinstance(event, facts.EntryChanged) else (event, 1)
        )
        if isinstance(entry, Fined):
            fines[entry.club] += sign * entry.amount
        elif isinstance(event, facts.FixtureChanged) and _moves_money(event):
            fixture = trial.after.season.fixtures.get(event.game)
            sides = fixture.clubs if fixture else trial.after.clubs
            unseen |= {club for club in sides if not sight.covers(Audience.CLUB, club)}
    return [
        MoneyChange(
            club=club.id,
            fines=fines[club.id],
            before=before,
            after=None if club.id in unseen else club.balance,
        )
        for club in trial.after.member_clubs()
        if (before := trial.before.clubs[club.id].balance) != club.balance
        or fines[club.id]
        or club.id in unseen
    ]


def _moves_money(change: facts.FixtureChanged) -> bool:
    before, after = (
        it.stage in ("locked", "frozen", "played") for it in (change.before, change.after)
    )
    return before != after
