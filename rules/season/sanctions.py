"""Fines and suspensions that a commissioner adds or lifts."""

from rules.core.errors import Conflict, Refused
from rules.core.events import ClubId, Input, PlayerId
from rules.core.visibility import Public
from rules.season.absences import shorten_absences
from rules.season.business.money import fine
from rules.season.business.players import at_club
from rules.season.decision import Decision
from rules.season.entries import Suspended
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.rulings import check_reason
from rules.season.sport import Sport
from rules.season.state import League

MOST_MONEY = 1_000_000_000
MOST_GAMES = 1000

_RULE = "ruling"


class FineRuled(Act, tag="fine_ruled", frozen=True, kw_only=True):
    club: Public[ClubId]
    amount: Public[int]
    """Negative to give money back."""
    reason: Public[str]


class SuspensionRuled(Act, tag="suspension_ruled", frozen=True, kw_only=True):
    club: Public[ClubId]
    player: Public[PlayerId]
    games: Public[int]
    """Negative to lift that many of the games that he has still to serve."""
    reason: Public[str]


def _check_fine(league: League, event: FineRuled) -> None:
    league.club(event.club)
    check_reason(event.reason)
    if not 0 < abs(event.amount) <= MOST_MONEY:
        raise Refused("bad_amount", f"Fine or give back from 1 to {MOST_MONEY:,}.")


def _fine(office: Office, sport: Sport, event: FineRuled) -> None:
    fine(office, event.club, event.amount, event.reason, cause=office.cause, rule=_RULE)


def _check_suspension(league: League, event: SuspensionRuled) -> None:
    club = league.club(event.club)
    check_reason(event.reason)
    player = at_club(league, event.player, club.id)
    if player is None:
        raise Refused("no_such_player", f"{club.name} has no player {event.player}.")
    if not 0 < abs(event.games) <= MOST_GAMES:
        raise Refused("bad_games", f"Suspend for, or lift, from 1 to {MOST_GAMES:,} games.")
    if -event.games > (left := player.games_out("suspension")):
        raise Conflict("not_suspended", f"Games that {player.name} has still to serve: {left}.")
    if league.season.frozen():
        # He may be on the field now, and that game would count as served.
        raise Conflict("week_in_play", "Games are being played. Rule after them.")


def _suspend(office: Office, sport: Sport, event: SuspensionRuled) -> None:
    if event.games < 0:
        player = office.league.players[event.player]
        shorten_absences(office, [player], {"suspension": -event.games}, rule=_RULE)
        return
    office.note(
        Suspended(
            club=event.club,
            player=event.player,
            games=event.games,
            reason=event.reason,
            cause=office.cause,
            rule=_RULE,
        )
    )


DECISIONS: dict[type[Input], Decision] = {
    FineRuled: Decision(_check_fine, _fine),
    SuspensionRuled: Decision(_check_suspension, _suspend),
}
