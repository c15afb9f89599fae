"""Trade offers and their answers. Only the two clubs and those who see the books know of them."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from rules.core.errors import Conflict, Fault, NotFound, Refused
from rules.core.events import ClubId, Input
from rules.core.visibility import Audience, Public
from rules.season.business.state import Parcel, Trade
from rules.season.business.trades import trade_faults
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.reasons import check_reason
from rules.season.seals import in_play
from rules.season.sport import Sport
from rules.season.state import League

MOST_OFFERS = 20
"""How many of one club's offers may wait for an answer."""

Answer: TypeAlias = Literal["accept", "decline", "withdraw"]


class TradeOffered(Act, tag="trade_offered", frozen=True, kw_only=True):
    """`club` offered `partner` a trade, which is known from now on by this event's number."""

    audience = Audience.CLUB

    club: Public[ClubId]
    partner: Public[ClubId]
    gives: Public[Parcel]
    takes: Public[Parcel]


class TradeAnswered(Act, tag="trade_answered", frozen=True, kw_only=True):
    """`club` accepted or declined an offer that was made to it, or withdrew its own."""

    audience = Audience.CLUB

    trade: Public[int]
    club: Public[ClubId]
    partner: Public[ClubId]
    answer: Public[Answer]


class TradeVetoed(Act, tag="trade_vetoed", frozen=True, kw_only=True):
    audience = Audience.CLUB

    trade: Public[int]
    club: Public[ClubId]
    partner: Public[ClubId]
    reason: Public[str]


def trades_of(league: League, club: ClubId) -> list[Trade]:
    """Return the club's trades that wait for an answer, or to be carried out."""
    return [each for each in league.business.trades.values() if each.involves(club)]


def answer_to(league: League, number: int, club: ClubId, answer: Answer, *, by: str) -> Input:
    """Return the input with which a club answers or withdraws an offer."""
    trade = _waiting(league, number, club)
    partner = trade.partner if club == trade.club else trade.club
    return TradeAnswered(by=by, trade=number, club=club, partner=partner, answer=answer)


def veto_of(league: League, number: int, reason: str, *, by: str) -> Input:
    """Return the input with which the commissioner stops a trade."""
    trade = _waiting(league, number)
    return TradeVetoed(by=by, trade=number, club=trade.club, partner=trade.partner, reason=reason)


def _waiting(league: League, number: int, *clubs: ClubId) -> Trade:
    """A club that has no part in a trade is not told that it exists."""
    trade = league.business.trades.get(number)
    if trade is None or not all(map(trade.involves, clubs)):
        raise NotFound("no_such_trade", f"There is no trade {number} that is still open.")
    return trade


def _check_offer(league: League, event: TradeOffered) -> None:
    club = league.club(event.club)
    league.club(event.partner)
    if faults := list(_senseless(event)):
        raise bad_trade(faults)
    unanswered = [each for each in trades_of(league, club.id) if not each.accepted]
    if sum(trade.club == club.id for trade in unanswered) >= MOST_OFFERS:
        raise Conflict(
            "too_many_offers", f"{club.name} has {MOST_OFFERS} offers out. Withdraw one first."
        )


def _senseless(event: TradeOffered) -> Iterator[Fault]:
    if event.club == event.partner:
        yield Fault("partner", "A club cannot trade with itself.")
    if not any(parcel.players or parcel.tokens for parcel in (event.gives, event.takes)):
        yield Fault("gives.players", "A trade needs a player or a token on one side at least.")


def _check_answer(league: League, event: TradeAnswered) -> None:
    trade = _waiting(league, event.trade, event.club, event.partner)
    if trade.accepted:
        raise Conflict("trade_accepted", "The trade is agreed. Only the commissioner can stop it.")
    if event.answer == "withdraw" and (event.club, event.partner) != (trade.club, trade.partner):
        raise Conflict("not_their_offer", "Only the club that made an offer can withdraw it.")
    if event.answer != "withdraw" and (event.partner, event.club) != (trade.club, trade.partner):
        raise Conflict("own_offer", f"A club cannot {event.answer} its own offer.")
    if event.answer == "accept":
        _check_deadline(league, "Accept it once the games have been played.")


def _check_veto(league: League, event: TradeVetoed) -> None:
    _waiting(league, event.trade, event.club, event.partner)
    check_reason(event.reason)
    _check_deadline(league, "It is too late for a veto.")


def _check_deadline(league: League, advice: str) -> None:
    if in_play(league):
        raise Conflict("orders_locked", f"The deadline has passed. {advice}")


def _review_offer(office: Office, sport: Sport, event: TradeOffered) -> None:
    _review(office.league, sport, office.last)


def _review_answer(office: Office, sport: Sport, event: TradeAnswered) -> None:
    if event.answer == "accept":
        _review(office.league, sport, event.trade)


def _review(league: League, sport: Sport, number: int) -> None:
    if faults := trade_faults(league, sport, league.business.trades[number]):
        raise bad_trade(faults)


def bad_trade(faults: list[Fault]) -> Refused:
    return Refused("bad_trade", "The trade cannot be made.", faults)


@folds
def _offered(league: League, seq: int, event: TradeOffered) -> None:
    league.business.trades[seq] = Trade(
        number=seq, club=event.club, partner=event.partner, gives=event.gives, takes=event.takes
    )


@folds
def _answered(league: League, seq: int, event: TradeAnswered) -> None:
    if event.answer == "accept":
        league.business.trades[event.trade].accepted = seq
    else:
        del league.business.trades[event.trade]


@folds
def _vetoed(league: League, seq: int, event: TradeVetoed) -> None:
    del league.business.trades[event.trade]


DECISIONS: dict[type[Input], Decision] = {
    TradeOffered: Decision(_check_offer, _review_offer),
    TradeAnswered: Decision(_check_answer, _review_answer),
    TradeVetoed: Decision(_check_veto),
}
