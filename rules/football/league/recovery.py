"""What time mends: a week's rest, and the break between seasons."""

from rules.core.options import group_of
from rules.football.league import counters
from rules.football.league.counters import count, set_clubs, set_players
from rules.football.league.laws import laws_of
from rules.football.league.options import LeagueOptions
from rules.season.absences import shorten_absences
from rules.season.facts import DisciplineWiped
from rules.season.office import Office
from rules.season.state import Player


def rest(office: Office) -> None:
    """Rest whoever did not take the field this week (rules 13.1 and 14.3)."""
    league = office.league
    options = laws_of(league).options
    this_match = {
        club: count(league.clubs[club], counters.MATCHES)
        for fixture in league.season.this_week()
        if not fixture.reported
        for club in fixture.clubs
    }
    stamina = {
        player.id: min(
            now + _gain(player, this_match.get(player.club), options), options.max_stamina
        )
        for player in league.players.values()
        if (now := count(player, counters.STAMINA)) < options.max_stamina
    }
    set_players(office, counters.STAMINA, stamina, rule="13.1")
    # Morale lasts one week, so a club with no match to renew it has none.
    idle = {club: 0 for club in league.clubs if club not in this_match}
    set_clubs(office, counters.MORALE, idle, rule="9.5")


def _gain(player: Player, match: int | None, options: LeagueOptions) -> int:
    """`match` is the number of the club's match this week, if it had one."""
    if count(player, counters.LAST_MATCH) == match:
        return 0
    injured = count(player, counters.LAST_MATCH_INJURED) == match or player.games_out("injury")
    return options.injured_rest_stamina if injured else options.rest_stamina


def close_season(office: Office) -> None:
    """Wipe the slate for the next season. Only a long injury carries over."""
    league = office.league
    players = league.players.values()
    coming = group_of(LeagueOptions, league.options | league.next_options)
    fresh = dict.fromkeys(league.players, coming.max_stamina)
    set_players(office, counters.STAMINA, fresh, rule="14.4")
    for counter, rule in (
        (counters.MORALE, "9.5"),
        (counters.GRUDGE_CARDS_USED, "19.1"),
        (counters.BOOSTS_USED, "H4"),
    ):
        set_clubs(office, counter, dict.fromkeys(league.clubs, 0), rule=rule)
    office.note(DisciplineWiped(rule="17.5"))
    shorten_absences(office, players, {"suspension": None}, rule="17.5")
    healing = laws_of(league).options.close_season_healing
    shorten_absences(office, players, {"injury": healing}, rule="14.5")
