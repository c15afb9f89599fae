"""The chart's last word on a line-up: feuds, and the players whom a team cannot do without."""

from rules.core.events import ClubId
from rules.season.office import Office
from rules.season.state import Fixture, Modifier, Player
from rules.zchart import effects
from rules.zchart.applying import begin
from rules.zchart.host import Host
from rules.zchart.throw import on

RECALL = "Z15"


def settle_line_ups(office: Office, host: Host, fixture: Fixture) -> None:
    """A player who is recalled may have a feud, and parting that may leave the team short again."""
    settled = None
    while settled != office.last:
        settled = office.last
        part_feuds(office, host, fixture)
        _recall_players(office, host, fixture)


def part_feuds(office: Office, host: Host, fixture: Fixture) -> None:
    """Rule out the second of two who would both dress. His replacement may have a feud too."""
    league = office.league
    for club in fixture.clubs:
        while feud := _open_feud(office, host, fixture, club):
            second = on(league.players[feud.effect.others[0]], effects.AWAY, "game")
            game = fixture.game
            begin(office, second, game=game, cause=feud.cause, because=feud.entry, rule=feud.rule)


def _open_feud(office: Office, host: Host, fixture: Fixture, club: ClubId) -> Modifier | None:
    league = office.league

    def both_among(players: list[Player], feuds: list[Modifier]) -> list[Modifier]:
        numbers = {player.id for player in players}
        return [each for each in feuds if {each.effect.player, *each.effect.others} <= numbers]

    recalled = {each.effect.player for each in effects.in_force(league, effects.RECALLED)}
    feuds = [
        f for f in effects.in_force(league, effects.FEUD) if f.effect.others[0] not in recalled
    ]
    if not feuds or not (feuds := both_among(league.squad(club), feuds)):
        return None
    return next(iter(both_among(host.dressed(league, fixture, club), feuds)), None)


def _recall_players(office: Office, host: Host, fixture: Fixture) -> None:
    """Ruling Z15: those whom only the chart keeps out play, if there is no team without them."""
    league = office.league
    for club in fixture.clubs:
        fit = host.fit(league, fixture, club, chart=True)
        for player in host.fit(league, fixture, club, chart=False) if host.shortfall(fit) else ():
            if player not in fit and host.shortfall([*fit, player]) < host.shortfall(fit):
                fit.append(player)
                recall, entry = on(player, effects.RECALLED, "game"), _kept_out_by(office, player)
                cause = office.cite(entry)
                begin(office, recall, game=fixture.game, cause=cause, because=entry, rule=RECALL)


def _kept_out_by(office: Office, player: Player) -> int:
    away = effects.in_force(office.league, effects.AWAY)
    entries = [modifier.entry for modifier in away if modifier.effect.player == player.id]
    return min(entries + [each.entry for each in player.absences if effects.is_from_chart(each)])
