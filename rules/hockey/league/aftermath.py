"""What a game leaves behind: tired goalies, injuries, suspensions and fines."""

from rules.core.events import reference
from rules.core.game import Incident, Outcome
from rules.core.options import group_of
from rules.hockey import outcome as told
from rules.hockey.league.laws import STARTS_IN_A_ROW, is_replay, laws_of
from rules.hockey.league.options import FineOptions
from rules.hockey.league.players import GOALIE
from rules.hockey.options import GameOptions
from rules.season.absences import shorten_absences
from rules.season.business.money import fine
from rules.season.counters import count, set_players
from rules.season.entries import Injured, Suspended
from rules.season.office import Office
from rules.season.state import LEAGUE, Fixture, Player
from rules.zchart.effects import games_saved

ABSENCES = "house absences"


def after_game(office: Office, fixture: Fixture, outcome: Outcome) -> None:
    """Old absences are served first, so that none is served by the game that caused it."""
    league = office.league
    rosters = league.squad(fixture.home) + league.squad(fixture.away)
    if not fixture.is_friendly:
        shorten_absences(office, rosters, {"injury": 1, "suspension": 1}, rule=ABSENCES)
    if fixture.competition == LEAGUE:
        _count_starts(office, [each for each in rosters if each.position == GOALIE], outcome)
    for incident in outcome.incidents:
        cause = reference(fixture.game, incident.seq)
        # A call-up is on no roster, so only his team's fine is kept.
        player = league.players.get(incident.player or 0)
        if player and incident.kind in (told.INJURY, told.SUSPENSION):
            _rule_out(office, player, incident, cause, reported=fixture.reported)
        amount, offense = _fine_for(incident, laws_of(league).fines)
        culprit = f": {player.name if player else 'a call-up'}" if incident.player else ""
        fine(office, incident.club, amount, offense + culprit, cause=cause, rule="house fines")


def _count_starts(office: Office, goalies: list[Player], outcome: Outcome) -> None:
    """One who came on in relief has not started, and has not had a night off either."""
    played = {line.player: line.stats for line in outcome.lines}
    starts = {
        goalie.id: count(goalie, STARTS_IN_A_ROW) + stats.get(told.STARTS, 0)
        if (stats := played.get(goalie.id, {})).keys() & {told.STARTS, told.SECONDS}
        else 0
        for goalie in goalies
    }
    set_players(office, STARTS_IN_A_ROW, starts, rule="house goalie rest")


def _rule_out(
    office: Office, player: Player, incident: Incident, cause: str, *, reported: bool
) -> None:
    """Real games played already allow for real injuries, so a replay loses none to its own."""
    games = incident.values[told.GAMES_OUT]
    kind: type[Injured | Suspended] = Injured
    if incident.kind == told.SUSPENSION:
        kind, reason, rule = Suspended, "Suspended for his conduct in a game", ABSENCES
    elif is_replay(office.league):
        games, reason, rule = 0, "Hurt for the rest of the game", "H12"
    else:
        # A game that was played here has allowed for an oxygen chamber itself.
        games = max(0, games - reported * games_saved(office.league, player.club))
        reason = "Hurt in a game" if games else "Hurt for the rest of the game"
        rule = f"chart {group_of(GameOptions, office.league.options).injury_chart}"
    office.note(
        kind(club=player.club, player=player.id, games=games, reason=reason, cause=cause, rule=rule)
    )


def _fine_for(incident: Incident, fines: FineOptions) -> tuple[int, str]:
    if incident.kind == told.SUSPENSION:
        games = incident.values[told.GAMES_OUT]
        return games * fines.suspension_fine, f"A {games}-game suspension"
    return {
        told.MISCONDUCT: (fines.misconduct_fine, "Misconduct"),
        told.INSTIGATOR: (fines.instigator_fine, "Instigating a fight"),
        told.GAME_MISCONDUCT: (fines.game_misconduct_fine, "Game misconduct"),
        told.GROSS_MISCONDUCT: (fines.gross_misconduct_fine, "Gross misconduct"),
        told.MATCH: (fines.match_fine, "Match penalty"),
        told.BENCH_CLEARING_BRAWL: (fines.brawl_fine, "A bench-clearing brawl"),
    }.get(incident.kind, (0, ""))
