"""All that a game left behind, which counts for just as long as the game does."""

from msgspec import convert, to_builtins
from msgspec.structs import replace

from rules.core.errors import Conflict
from rules.core.game import StatLine
from rules.season.competitions.corrections import RULE
from rules.season.fold import BORROWED
from rules.season.rulings import facts
from rules.season.rulings.bans import add_up_again, card_behind
from rules.season.rulings.entries import cancel, restore, what_is_left
from rules.season.rulings.folds import competition_of, record_of
from rules.season.rulings.hearing import Hearing
from rules.season.state import Fixture


def count_entries(hearing: Hearing, game: str, *, counts: bool) -> None:
    """Restore or cancel the cards, bans, injuries and money of a game."""
    players, entries = hearing.league.players, hearing.book.entries_of(game)
    if not counts:
        _bring_back_the_retired(hearing, game)
    on_record = {
        seq: (entry.player, competition_of(entry))
        for seq, entry in entries.items()
        if isinstance(entry, facts.Cards) and what_is_left(hearing, seq)
    }
    records = {key: dict(record_of(players[key[0]], key[1])) for key in on_record.values()}
    for seq, entry in entries.items():
        card = card_behind(hearing, entry)
        if card in on_record:
            continue
        if not counts:
            cancel(hearing, seq)
        elif card is None or _went_with(hearing, seq, card):
            restore(hearing, seq)
    for (player, competition), before in records.items():
        add_up_again(hearing, player, competition, before)
    if counts:
        _retire_again(hearing, game)


def _went_with(hearing: Hearing, ban: int, card: int) -> bool:
    """Whether a ban was cancelled along with its card, and not by some earlier adding up."""
    latest = {
        event.entry: event.cause
        for event in hearing.book.ruled()
        if isinstance(event, facts.EntryCancelled)
    }
    return latest.get(ban) == latest.get(card)


def count_statistics(hearing: Hearing, fixture: Fixture, *, counts: bool) -> None:
    outcome = hearing.book.outcomes.get(fixture.game)
    if fixture.is_friendly or not (outcome and outcome.lines):
        return
    names = _names(hearing, fixture)

    def named(line: StatLine) -> StatLine:
        return replace(line, name=line.name or names[max(line.player, BORROWED)])

    hearing.note(
        facts.StatisticsChanged(
            game=fixture.game,
            season=hearing.season.number,
            competition=fixture.competition,
            lines=tuple(map(named, outcome.lines)),
            sign=1 if counts else -1,
            cause=hearing.office.cause,
            rule=RULE,
        )
    )


def _names(hearing: Hearing, fixture: Fixture) -> dict[int, str]:
    """Someone who has left the league is known only to its statistics, present or cancelled."""
    names = {
        max(line.player, BORROWED): line.name
        for event in hearing.book.ruled()
        if isinstance(event, facts.StatisticsChanged)
        for line in event.lines
    }
    for tallies in hearing.season.tallies[fixture.competition].values():
        names |= {player: tally.name for player, tally in tallies.items()}
    return names | {player.id: player.name for player in hearing.league.players.values()}


def _bring_back_the_retired(hearing: Hearing, game: str) -> None:
    league = hearing.league
    for left in () if hearing.is_closed else hearing.book.retirements[game]:
        if left.player not in league.players and left.club in league.clubs:
            then = hearing.office.history.league_at(hearing.book.left_at[left.player] - 1)
            was = convert(to_builtins(then.players[left.player]), facts.FormerPlayer)
            hearing.note(
                facts.PlayerReturned(club=left.club, player=left.player, as_he_was=was, rule=RULE)
            )


def _retire_again(hearing: Hearing, game: str) -> None:
    league = hearing.league
    for left in () if hearing.is_closed else hearing.book.retirements[game]:
        if player := league.players.get(left.player):
            if league.season.frozen():
                raise Conflict("week_in_play", f"{player.name} may be playing. Rule after that.")
            hearing.note(replace(left, club=player.club, because=()))
