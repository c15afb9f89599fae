"""Clubs and players, as they come, change and go."""

from rules.core.words import count, series, words
from rules.season import facts, inputs
from rules.season.business import players
from rules.season.shape import founders, membership, withdrawals
from rules.season.state import POOL
from rules.season.telling.registry import Names, actor, quoted, tells


@tells
def _clubs_entered(event: inputs.ClubsEntered, names: Names) -> str:
    return f"{actor(event.by)} entered {count(len(event.clubs), 'club')} in the league"


@tells
def _club_joined(event: facts.ClubJoined, names: Names) -> str:
    if event.kind != "club":
        return f"{event.name} joined as a {event.kind}"
    return f"{event.name} joined {names.division(event.division)}"


@tells
def _club_moved(event: facts.ClubMoved, names: Names) -> str:
    return f"{names.club(event.club)} moved to {names.division(event.division)}"


@tells
def _arrival_announced(event: membership.ArrivalAnnounced, names: Names) -> str:
    return f"{actor(event.by)} announced that {event.name} would join next season"


@tells
def _departure_announced(event: membership.DepartureAnnounced, names: Names) -> str:
    return f"{actor(event.by)} announced that {names.club(event.club)} would leave after the season"


@tells
def _announcement_cancelled(event: membership.AnnouncementCancelled, names: Names) -> str:
    return f"{actor(event.by)} took back the announcement about {names.club(event.club)}"


@tells
def _club_withdrew(event: withdrawals.ClubWithdrew, names: Names) -> str:
    return f"{actor(event.by)} withdrew {names.club(event.club)}: {quoted(event.reason)}"


@tells
def _withdrawal_settled(event: withdrawals.WithdrawalSettled, names: Names) -> str:
    fate = {
        "caretaker": "plays on under a caretaker",
        "forfeit": "forfeits its remaining games",
        "expunge": "has its results struck out",
    }
    return f"{names.club(event.club)} {fate[event.policy]}"


@tells
def _club_left(event: membership.ClubLeft, names: Names) -> str:
    return f"{names.club(event.club)} left the league"


@tells
def _positions_chosen(event: founders.PositionsChosen, names: Names) -> str:
    clubs = series(map(names.club, event.positions))
    return f"{actor(event.by)} entered the founding positions of {clubs}"


@tells
def _squad_founded(event: facts.SquadFounded, names: Names) -> str:
    return f"the dice made {count(len(event.players), 'player')} for {names.club(event.club)}"


@tells
def _players_imported(event: inputs.PlayersImported, names: Names) -> str:
    return f"{actor(event.by)} imported {count(len(event.players), 'player')}"


@tells
def _player_joined(event: facts.PlayerJoined, names: Names) -> str:
    return f"{event.name} ({event.position}) joined {_club_or_pool(event.club, names)}"


@tells
def _player_moved(event: players.PlayerMoved, names: Names) -> str:
    former, club = (_club_or_pool(each, names) for each in (event.former, event.club))
    return f"{names.player(event.player)} went from {former} to {club}. {event.reason}"


@tells
def _player_left(event: facts.PlayerLeft, names: Names) -> str:
    return f"{names.player(event.player)} left the league. {event.reason}"


@tells
def _player_renamed(event: players.PlayerRenamed, names: Names) -> str:
    return f"{actor(event.by)} renamed a player of {names.club(event.club)} as {event.name}"


@tells
def _cards_changed(event: players.CardsChanged, names: Names) -> str:
    return f"players' ratings changed. {event.reason}"


@tells
def _card_explained(event: players.CardExplained, names: Names) -> str:
    how = "was made from his statistics" if event.why else "was read from a workbook"
    return f"the card of {names.player(event.player)} {how}"


@tells
def _player_counters_set(event: facts.PlayerCountersSet, names: Names) -> str:
    return f'the count of "{words(event.counter)}" changed for {count(len(event.values), "player")}'


@tells
def _club_counters_set(event: facts.ClubCountersSet, names: Names) -> str:
    values = (f"{value} for {names.club(club)}" for club, value in event.values.items())
    return f'the count of "{words(event.counter)}" became {series(values)}'


@tells
def _league_counters_set(event: facts.LeagueCountersSet, names: Names) -> str:
    values = (f"{words(name)} {value}" for name, value in event.values.items())
    return f"the league's counts became {series(values)}"


def _club_or_pool(club: str, names: Names) -> str:
    return "the pool" if club == POOL else names.club(club)
