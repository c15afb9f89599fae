"""Carrying out the trades that two clubs have agreed. Each happens whole or not at all."""

from collections.abc import Iterator

from rules.core.errors import Fault
from rules.core.events import ClubId
from rules.core.prose import Prose
from rules.core.visibility import Audience, Public
from rules.season.business.money import MOST_CASH, pay_club
from rules.season.business.players import at_club, move, not_at_club
from rules.season.business.policy import SquadRules
from rules.season.business.state import Parcel, Trade
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.modifiers import pass_tokens, tokens
from rules.season.office import Office
from rules.season.state import League, Player


class TradeCompleted(PublicFact, tag="trade_completed", frozen=True, kw_only=True):
    trade: Public[int]
    club: Public[ClubId]
    partner: Public[ClubId]
    gives: Public[Parcel]
    takes: Public[Parcel]


class TradeFailed(PublicFact, tag="trade_failed", frozen=True, kw_only=True):
    """An agreed trade could not be carried out, or an offer lapsed."""

    audience = Audience.CLUB

    trade: Public[int]
    club: Public[ClubId]
    partner: Public[ClubId]
    reason: Public[Prose[str]]


def run_trades(office: Office, squads: SquadRules, *, rule: str) -> None:
    """Carry out the agreed trades, in the order that they were accepted."""
    league = office.league
    agreed = {each.accepted: each for each in league.business.trades.values() if each.accepted}
    for accepted, trade in sorted(agreed.items()):
        if faults := trade_faults(league, squads, trade):
            _fail(office, trade, " ".join(fault.message for fault in faults), rule)
        else:
            _complete(office, squads, trade, accepted, rule)


def lapse_offers(office: Office, *, rule: str) -> None:
    """Close the offers that have no answer. A trade that is agreed waits its turn."""
    for trade in list(office.league.business.trades.values()):
        if not trade.accepted:
            _fail(office, trade, "The offer lapsed with the season.", rule)


def trade_faults(league: League, squads: SquadRules, trade: Trade) -> list[Fault]:
    """Return all that stands in the way of a trade now, by the field of its offer."""
    if not {trade.club, trade.partner} <= {club.id for club in league.member_clubs()}:
        return [Fault("partner", "One of the clubs has left the league.")]
    sides = (
        ("gives", trade.club, trade.gives, trade.takes),
        ("takes", trade.partner, trade.takes, trade.gives),
    )
    missing = [
        fault
        for field, club, parcel, _ in sides
        for fault in _player_faults(league, field, club, parcel)
    ]
    faults = list(missing)
    for field, club, out, back in sides:
        if problem := _cash_problem(league, squads, club, out.cash):
            faults.append(Fault(f"{field}.cash", problem))
        if not 0 <= out.tokens <= (held := len(tokens(league, club))):
            holds = f"{held or 'no'} immunity token{'s' * (held != 1)}"
            faults.append(Fault(f"{field}.tokens", f"{league.clubs[club].name} holds {holds}."))
        if not missing and (
            problem := squads.squad_problem(
                league, club, _players(league, out), _players(league, back)
            )
        ):
            faults.append(Fault(f"{field}.players", problem))
    return faults


def _player_faults(league: League, field: str, club: ClubId, parcel: Parcel) -> Iterator[Fault]:
    for index, number in enumerate(parcel.players):
        place, player = f"{field}.players[{index}]", at_club(league, number, club)
        if player is None:
            yield Fault(place, not_at_club(league, number, club))
        elif parcel.players.index(number) < index:
            yield Fault(place, f"{player.name} is named twice.")
        elif league.business.is_listed(number):
            yield Fault(place, f"{player.name} is listed for sale, so he cannot be traded.")
        elif number in league.lent():
            yield Fault(place, f"{player.name} is only on loan, so he cannot be traded.")


def _cash_problem(league: League, squads: SquadRules, club: ClubId, cash: int) -> str | None:
    if not 0 <= cash <= MOST_CASH:
        return f"It must be from 0 to {MOST_CASH:,}."
    if not cash:
        return None
    payer = league.clubs[club]
    short = f"{payer.name} does not have ${cash:,}." if cash > payer.balance else None
    return squads.trade_cash_problem(league) or short


def _players(league: League, parcel: Parcel) -> list[Player]:
    return [league.players[player] for player in parcel.players]


def _complete(office: Office, squads: SquadRules, trade: Trade, accepted: int, rule: str) -> None:
    league = office.league
    done = office.note(
        TradeCompleted(
            trade=trade.number,
            club=trade.club,
            partner=trade.partner,
            gives=trade.gives,
            takes=trade.takes,
            because=(trade.number, accepted),
            rule=rule,
        )
    )
    for giver, taker, parcel in (
        (trade.club, trade.partner, trade.gives),
        (trade.partner, trade.club, trade.takes),
    ):
        pay_club(office, giver, taker, parcel.cash, "Trade", cause=office.cite(done), rule=rule)
        pass_tokens(office, giver, taker, parcel.tokens, rule=rule)
        for player in _players(league, parcel):
            move(office, player, taker, "Traded", because=(done,), rule=rule)
    squads.settle_in(office, _players(league, trade.gives) + _players(league, trade.takes))


def _fail(office: Office, trade: Trade, reason: str, rule: str) -> None:
    office.note(
        TradeFailed(
            trade=trade.number, club=trade.club, partner=trade.partner, reason=reason, rule=rule
        )
    )


@folds
def _completed(league: League, seq: int, event: TradeCompleted) -> None:
    del league.business.trades[event.trade]


@folds
def _failed(league: League, seq: int, event: TradeFailed) -> None:
    del league.business.trades[event.trade]


FACTS = (TradeCompleted, TradeFailed)
