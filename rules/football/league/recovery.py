"""What time mends: a week's rest, and the break between seasons."""

from collections.abc import Iterator

from rules.core.options import group_of
from rules.football.business.assistants import extra_stamina
from rules.football.business.options import terms_of
from rules.football.league import counters
from rules.football.league.laws import laws_of
from rules.football.league.options import LeagueOptions
from rules.season.absences import shorten_absences
from rules.season.business.players import pool
from rules.season.counters import count, set_clubs, set_players
from rules.season.facts import DisciplineWiped
from rules.season.office import Office
from rules.season.state import LEAGUE, League, Player


def rest(office: Office) -> None:
    """Rest whoever had the weekend off (rules 13.1, 13.4 and 14.3)."""
    league = office.league
    options = laws_of(league).options
    stamina = {
        player.id: min(now + _gain(player, league.turn, options), most)
        for player, most in _maximums(league, options)
        if (now := count(player, counters.STAMINA)) < most
    }
    set_players(office, counters.STAMINA, stamina, rule="13.1")
    # Morale lasts one week, so a club with no league match to renew it has none.
    renewed = {
        club
        for fixture in league.season.this_week()
        if fixture.competition == LEAGUE and fixture.was_played
        for club in fixture.clubs
    }
    idle = {club: 0 for club in league.clubs if club not in renewed}
    set_clubs(office, counters.MORALE, idle, rule="9.5")


def _maximums(league: League, options: LeagueOptions) -> Iterator[tuple[Player, int]]:
    terms = terms_of(league)
    for club in league.clubs.values():
        most = options.max_stamina + extra_stamina(club, terms)
        yield from ((league.players[player], most) for player in club.squad)


def _gain(player: Player, turn: int, options: LeagueOptions) -> int:
    if count(player, counters.LAST_MATCH) == turn:
        return 0
    injured = count(player, counters.LAST_MATCH_INJURED) == turn or player.games_out("injury")
    return options.injured_rest_stamina if injured else options.rest_stamina


def close_season(office: Office) -> None:
    """Wipe the slate for the next season. Long injuries and international bans carry over."""
    league = office.league
    players = league.players.values()
    coming = group_of(LeagueOptions, league.planned("options"))
    fresh = {player.id: most for player, most in _maximums(league, coming)}
    fresh |= {player.id: coming.max_stamina for player in pool(league)}
    set_players(office, counters.STAMINA, fresh, rule="14.4")
    for counter, rule in (
        (counters.MORALE, "9.5"),
        (counters.GRUDGE_CARDS_USED, "19.1"),
        (counters.BOOSTS_USED, "H4"),
    ):
        set_clubs(office, counter, dict.fromkeys(league.clubs, 0), rule=rule)
    office.note(DisciplineWiped(rule="17.5"))
    shorten_absences(office, players, {"suspension": None}, rule="17.5")
    shorten_absences(office, players, {"suspension": None}, competition=LEAGUE, rule="17.5")
    healing = laws_of(league).options.close_season_healing
    shorten_absences(office, players, {"injury": healing}, rule="14.5")
