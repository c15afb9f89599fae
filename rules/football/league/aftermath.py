"""What a match leaves behind: tiredness, injuries, bans, fines and morale."""

from rules.core.events import PlayerId, reference
from rules.core.game import Incident, Outcome
from rules.football import outcome as told
from rules.football.competitions import internationals
from rules.football.competitions.names import WEEKEND, WORLD_CUP
from rules.football.league import counters
from rules.football.league.laws import Laws, laws_of
from rules.football.league.options import LeagueOptions
from rules.season.absences import shorten_absences
from rules.season.business.money import fine
from rules.season.counters import count, set_clubs, set_players
from rules.season.entries import DisciplinaryPointsAdded, Injured, Suspended
from rules.season.facts import PlayerLeft
from rules.season.office import Office
from rules.season.state import LEAGUE, Fixture, Player
from rules.zchart.effects import games_saved

_MOST_MORALE = 2


def after_game(office: Office, fixture: Fixture, outcome: Outcome) -> None:
    """Old absences are served first, so that none is served by the match that caused it."""
    league = office.league
    laws = laws_of(league)
    # Stand-ins are in no squad, so nothing that befell them is kept.
    played = [league.players[line.player] for line in outcome.lines if line.player > 0]
    injuries = _by_player(outcome, told.INJURY)

    if not fixture.is_friendly:
        _count_the_match(office, fixture, played)
    _tire(office, played, injuries, laws.options)
    for player, injury in injuries:
        _injure(office, league.players[player], injury, reference(fixture.game, injury.seq))
    # A send-off takes the place of the same player's booking (rule 17.3).
    for player, card in dict(_by_player(outcome, told.BOOKING, told.SEND_OFF)).items():
        _punish(office, fixture, league.players[player], card, laws)
    for player, injury in injuries:
        if injury.values[told.RETIRES]:
            club, reason = league.players[player].club, "Retired through injury"
            office.note(PlayerLeft(player=player, club=club, reason=reason, rule="14.2"))
    _fine_illegal_formations(office, fixture, outcome, laws.options)
    if fixture.competition == LEAGUE:
        _set_morale(office, fixture, outcome)


def _count_the_match(office: Office, fixture: Fixture, played: list[Player]) -> None:
    """None of this is done for a friendly, which only tires, injures and punishes (rule 6.20)."""
    league = office.league
    matches = {club: count(league.clubs[club], counters.MATCHES) + 1 for club in fixture.clubs}
    set_clubs(office, counters.MATCHES, matches, rule="")
    squads = league.squad(fixture.home) + league.squad(fixture.away)
    if fixture.round == WEEKEND:
        _mark_the_weekend(office, squads, played)
    _serve_absences(office, fixture, squads)
    _count_appearances(office, fixture, played)


def _by_player(outcome: Outcome, *kinds: str) -> list[tuple[PlayerId, Incident]]:
    """Return what befell the squads' own players, one kind after another."""
    return [
        (incident.player, incident)
        for kind in kinds
        for incident in outcome.incidents
        if incident.kind == kind and incident.player and incident.player > 0
    ]


def _mark_the_weekend(office: Office, squads: list[Player], played: list[Player]) -> None:
    """Note who will have no rest this week, and who only an injured man's."""
    turn = office.league.turn
    injured = {
        player.id: turn for player in squads if player.absences and player.games_out("injury")
    }
    set_players(office, counters.LAST_MATCH_INJURED, injured, rule="14.3")
    set_players(office, counters.LAST_MATCH, {player.id: turn for player in played}, rule="13.4")


def _serve_absences(office: Office, fixture: Fixture, squads: list[Player]) -> None:
    """An international serves only international bans (rule 17.6)."""
    absent = [player for player in squads if player.absences]
    international = fixture.competition == WORLD_CUP
    if not international:
        shorten_absences(office, absent, {"injury": 1}, rule="14.2")
        shorten_absences(office, absent, {"suspension": 1}, rule="17.1")
    rule = "5.11" if international else "5.13"
    shorten_absences(office, absent, {"suspension": 1}, competition=fixture.competition, rule=rule)


def _count_appearances(office: Office, fixture: Fixture, played: list[Player]) -> None:
    international = fixture.competition == WORLD_CUP
    counter, rule = (counters.CAPS, "9.7") if international else (counters.GAMES, "9.6")
    totals = {player.id: count(player, counter) + 1 for player in played}
    set_players(office, counter, totals, rule=rule)


def _tire(
    office: Office,
    played: list[Player],
    injuries: list[tuple[PlayerId, Incident]],
    options: LeagueOptions,
) -> None:
    lost = {player: injury.values[told.STAMINA_LOST] for player, injury in injuries}
    stamina = {
        player.id: max(
            0, count(player, counters.STAMINA) - options.match_stamina - lost.get(player.id, 0)
        )
        for player in played
    }
    set_players(office, counters.STAMINA, stamina, rule="13.1")


def _injure(office: Office, player: Player, injury: Incident, cause: str) -> None:
    if injury.values[told.RETIRES]:
        reason = "A career-ending injury"
    else:
        reason = "Left the field injured" if injury.values[told.LEAVES_FIELD] else "A knock"
    games = max(0, injury.values[told.GAMES_OUT] - games_saved(office.league, player.club))
    office.note(
        Injured(
            club=player.club, player=player.id, games=games, reason=reason, cause=cause, rule="14.2"
        )
    )


def _punish(office: Office, fixture: Fixture, player: Player, card: Incident, laws: Laws) -> None:
    options, cause = laws.options, reference(fixture.game, card.seq)
    points = options.send_off_points if card.kind == told.SEND_OFF else options.booking_points
    if not points:
        return
    if fixture.competition == WORLD_CUP:
        internationals.add_points(office, player, points, laws.competitions, cause=cause)
        return
    before = player.disciplinary_points
    office.note(
        DisciplinaryPointsAdded(
            club=player.club, player=player.id, points=points, cause=cause, rule="17.1"
        )
    )
    if games := laws.charts.ban_games(before, before + points):
        office.note(
            Suspended(
                club=player.club,
                player=player.id,
                games=games,
                reason=f"Reached {before + points} disciplinary points",
                cause=cause,
                because=tuple(sorted(player.discipline)),
                rule="17.1",
            )
        )


def _fine_illegal_formations(
    office: Office, fixture: Fixture, outcome: Outcome, options: LeagueOptions
) -> None:
    amount = options.illegal_formation_fine
    for incident in outcome.incidents:
        if incident.kind == told.ILLEGAL_FORMATION and office.league.clubs[incident.club].is_member:
            cause = reference(fixture.game, incident.seq)
            fine(office, incident.club, amount, "Illegal formation", cause=cause, rule="10.1")


def _set_morale(office: Office, fixture: Fixture, outcome: Outcome) -> None:
    home, away = outcome.score
    margin = max(-_MOST_MORALE, min(home - away, _MOST_MORALE))
    set_clubs(office, counters.MORALE, {fixture.home: margin, fixture.away: -margin}, rule="9.5")
