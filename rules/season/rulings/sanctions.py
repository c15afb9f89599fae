"""Points, fines, bans, injuries and dispensations that a commissioner gives or takes back."""

from collections.abc import Iterable

from rules.core.errors import Conflict, NotFound, Refused
from rules.season.business.money import fine
from rules.season.business.players import at_club, not_at_club
from rules.season.competitions.corrections import RULE
from rules.season.entries import Injured, PointsAdjusted, Suspended
from rules.season.office import Office
from rules.season.rulings import acts
from rules.season.rulings.cups import reconsider_tables
from rules.season.rulings.facts import AbsenceCorrected, DispensationSet
from rules.season.seals import fixture_of
from rules.season.sport import Sport
from rules.season.state import Absence, League, Player

MOST_POINTS = 1000
MOST_MONEY = 1_000_000_000
MOST_GAMES = 1000


def deduct_points(office: Office, sport: Sport, ruling: acts.PointsDeducted) -> None:
    league = office.league
    league.club(ruling.club)
    if not 0 < abs(ruling.points) <= MOST_POINTS:
        raise Refused("bad_points", f"Deduct or give back from 1 to {MOST_POINTS:,} points.")
    if league.season.ended:
        raise Conflict("no_season", f"{league.name} has no season under way.")
    if league.season.order:
        raise Refused("no_points", f"Points do not decide the table of {league.name}.")
    office.note(
        PointsAdjusted(club=ruling.club, points=-ruling.points, cause=office.cause, rule="")
    )
    reconsider_tables(office, sport)


def impose_fine(office: Office, sport: Sport, ruling: acts.FineRuled) -> None:
    office.league.club(ruling.club)
    if not 0 < abs(ruling.amount) <= MOST_MONEY:
        raise Refused("bad_amount", f"Fine or give back from 1 to {MOST_MONEY:,}.")
    fine(office, ruling.club, ruling.amount, ruling.reason, cause=office.cause, rule=RULE)


def suspend(office: Office, sport: Sport, ruling: acts.SuspensionRuled) -> None:
    """General bans are lifted before those that hold in one competition."""
    player = idle_player(office.league, ruling)
    if not 0 < abs(ruling.games) <= MOST_GAMES:
        raise Refused("bad_games", f"Suspend for, or lift, from 1 to {MOST_GAMES:,} games.")
    bans = [each for each in player.absences if each.kind == "suspension"]
    if -ruling.games > (left := sum(ban.games_left for ban in bans)):
        raise Conflict("not_suspended", f"Games that {player.name} has still to serve: {left}.")
    if ruling.games > 0:
        _rule_out(office, Suspended, ruling, ruling.games)
    else:
        _shorten(office, player, sorted(bans, key=lambda it: bool(it.competition)), -ruling.games)


def correct_injury(office: Office, sport: Sport, ruling: acts.InjuryRuled) -> None:
    player = idle_player(office.league, ruling)
    if not 0 <= ruling.games <= MOST_GAMES:
        raise Refused("bad_games", f"He can be out for from 0 to {MOST_GAMES:,} games.")
    if not (more := ruling.games - player.games_out("injury")):
        raise Conflict("no_change", f"Games that {player.name} is to miss already: {ruling.games}.")
    if more > 0:
        _rule_out(office, Injured, ruling, more)
    else:
        _shorten(office, player, [it for it in player.absences if it.kind == "injury"], -more)


def grant_dispensation(office: Office, sport: Sport, ruling: acts.DispensationGranted) -> None:
    set_dispensation(office, DispensationSet(game=ruling.game, club=ruling.club, granted=True))


def set_dispensation(office: Office, change: DispensationSet) -> None:
    fixture = fixture_of(office.league, change.game, change.club)
    if not fixture.is_to_come and fixture.stage != "locked":
        raise Conflict("too_late", f"{change.game} has already begun, or never will.")
    if change.granted == (change.club in fixture.dispensations):
        has = "that dispensation already" if change.granted else "no such dispensation"
        raise Conflict("no_change", f"{office.league.club_name(change.club)} has {has}.")
    office.note(change)


def idle_player(league: League, ruling: acts.PlayerRuling) -> Player:
    club = league.club(ruling.club)
    player = at_club(league, ruling.player, club.id)
    if player is None:
        raise NotFound("no_such_player", not_at_club(league, ruling.player, club.id))
    check_is_idle(league, player)
    return player


def check_is_idle(league: League, player: Player) -> None:
    """A game that he is in now would count as served, or be played by ratings that have gone."""
    for fixture in league.season.frozen():
        if any(player in league.squad(club) for club in fixture.clubs):
            raise Conflict("week_in_play", f"{fixture.game} is being played. Rule after it.")


def _rule_out(
    office: Office, kind: type[Suspended | Injured], ruling: acts.PlayerRuling, games: int
) -> None:
    office.note(
        kind(
            club=ruling.club,
            player=ruling.player,
            games=games,
            reason=ruling.reason,
            cause=office.cause,
            rule=RULE,
        )
    )


def _shorten(office: Office, player: Player, absences: Iterable[Absence], games: int) -> None:
    for absence in absences:
        if cut := min(games, absence.games_left):
            games -= cut
            office.note(
                AbsenceCorrected(
                    entry=absence.entry,
                    club=player.club,
                    player=player.id,
                    kind=absence.kind,
                    competition=absence.competition,
                    change=-cut,
                    cause=office.cause,
                    rule=absence.rule,
                )
            )
