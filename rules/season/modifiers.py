"""Lasting effects: entries that are started, counted down and ended by facts."""

from collections.abc import Iterable

from rules.core.errors import Conflict, Refused
from rules.core.events import ClubId
from rules.core.visibility import Public
from rules.season.entries import Entry
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.state import TOKEN, Effect, Fixture, League, Modifier


class ModifierStarted(Entry, tag="modifier_started", frozen=True, kw_only=True):
    effect: Public[Effect]
    game: Public[str | None] = None


class ModifiersCounted(PublicFact, tag="modifiers_counted", frozen=True, kw_only=True):
    games_left: Public[dict[int, int]]
    """By entry. One that has none left is over."""


class ModifiersEnded(PublicFact, tag="modifiers_ended", frozen=True, kw_only=True):
    entries: Public[tuple[int, ...]]


class ModifierPassed(PublicFact, tag="modifier_passed", frozen=True, kw_only=True):
    """What `club` held is now `partner`'s."""

    entry: Public[int]
    club: Public[ClubId]
    partner: Public[ClubId]


class ImmunityGiven(Act, tag="immunity_given", frozen=True, kw_only=True):
    """`club` gave one of its immunity tokens to `partner`, for nothing."""

    club: Public[ClubId]
    partner: Public[ClubId]


def end_modifiers(office: Office, modifiers: Iterable[Modifier], *, rule: str) -> None:
    if entries := tuple(modifier.entry for modifier in modifiers):
        office.note(ModifiersEnded(entries=entries, rule=rule))


def count_game(office: Office, fixture: Fixture, *, rule: str) -> None:
    """Take a game that has been played off every effect that it counts for."""
    league = office.league
    games_left = {
        modifier.entry: max(modifier.games_left - 1, 0)
        for modifier in league.modifiers.values()
        if _counts(league, modifier, fixture)
    }
    if games_left:
        office.note(ModifiersCounted(games_left=games_left, rule=rule))


def _counts(league: League, modifier: Modifier, fixture: Fixture) -> bool:
    match modifier.effect.term:
        case "game":
            return modifier.game == fixture.game
        case "games":
            return league.holder(modifier) in fixture.clubs
        case "home_games":
            return modifier.club == fixture.home and not fixture.neutral
        case _:
            return False


def tokens(league: League, club: ClubId) -> list[Modifier]:
    """Return a club's tokens, oldest first."""
    return [each for each in league.in_force(TOKEN) if each.club == club]


def pass_tokens(office: Office, club: ClubId, partner: ClubId, count: int, *, rule: str) -> None:
    for token in tokens(office.league, club)[:count]:
        office.note(ModifierPassed(entry=token.entry, club=club, partner=partner, rule=rule))


def check_gift(league: League, event: ImmunityGiven) -> None:
    club = league.club(event.club)
    if league.club(event.partner) is club:
        raise Refused("same_club", f"{club.name} cannot give a token to itself.")
    if not tokens(league, club.id):
        raise Conflict("no_immunity_token", f"{club.name} holds no immunity token.")


def give_token(office: Office, sport: object, event: ImmunityGiven) -> None:
    pass_tokens(office, event.club, event.partner, 1, rule="")


@folds
def _started(league: League, seq: int, event: ModifierStarted) -> None:
    league.modifiers[seq] = Modifier(
        entry=seq,
        effect=event.effect,
        club=event.effect.club,
        game=event.game,
        season=league.season.number,
        games_left=event.effect.games,
        cause=event.cause,
        rule=event.rule,
    )


@folds
def _counted(league: League, seq: int, event: ModifiersCounted) -> None:
    for entry, games_left in event.games_left.items():
        league.modifiers[entry].games_left = games_left
        if not games_left:
            del league.modifiers[entry]


@folds
def _ended(league: League, seq: int, event: ModifiersEnded) -> None:
    for entry in event.entries:
        del league.modifiers[entry]


@folds
def _passed(league: League, seq: int, event: ModifierPassed) -> None:
    league.modifiers[event.entry].club = event.partner


FACTS = (ModifierStarted, ModifiersCounted, ModifiersEnded, ModifierPassed)
