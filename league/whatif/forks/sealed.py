"""A fork's sealed orders and ballots. It can open only those that the real log has opened."""

from league.whatif.forks.clerk import ForkClerk
from league.whatif.forks.real import Opened
from league.whatif.house_rules import WHAT_IF
from rules.core.events import ClubId
from rules.season.business.orders import ClubOrdersRevealed
from rules.season.business.votes import BallotRevealed
from rules.season.inputs import OrdersRevealed, OrdersSealed
from rules.season.seals import ballots_due, club_orders_due, seal, unrevealed
from rules.season.state import Fixture


class Seals:
    def __init__(self, clerk: ForkClerk, opened: dict[str, Opened]) -> None:
        self._clerk, self._opened = clerk, dict(opened)
        self.dropped: set[str] = set()
        """The seals that came due in the fork, and were never opened in the real league."""

    def text_of(self, sealed: str) -> str | None:
        return self._opened[sealed].text if sealed in self._opened else None

    def put_orders(self, fixture: Fixture, club: ClubId, text: str | None) -> None:
        """Seal other orders in place of a club's own, or take those away."""
        if text is None:
            fixture.seals.pop(club, None)
            return
        sealed = seal("", text)
        self._opened[sealed] = Opened("", text)
        self._clerk.enter(
            OrdersSealed(by=WHAT_IF, game=fixture.game, club=club, seal=sealed, at="")
        )

    def open_orders(self) -> None:
        league = self._clerk.league
        for fixture in league.season.this_week():
            while fixture.stage == "locked" and (due := unrevealed(league, fixture)):
                club, standing = (club := next(iter(due))), club not in fixture.seals
                if opened := self._open(due[club]):
                    salt, text = opened
                    self._clerk.enter(
                        OrdersRevealed(
                            game=fixture.game, club=club, salt=salt, orders=text, standing=standing
                        )
                    )
                elif standing:
                    league.clubs[club].standing_seal = None
                else:
                    del fixture.seals[club]

    def open_business(self) -> None:
        league = self._clerk.league
        orders, ballots = league.business.seals, league.business.ballot_seals
        for club in sorted(orders) if club_orders_due(league) else ():
            if opened := self._open(orders[club]):
                self._clerk.enter(
                    ClubOrdersRevealed(club=club, salt=opened.salt, orders=opened.text)
                )
            orders.pop(club, None)
        for club in sorted(ballots) if ballots_due(league) else ():
            if opened := self._open(ballots[club]):
                self._clerk.enter(BallotRevealed(club=club, salt=opened.salt, votes=opened.text))
            ballots.pop(club, None)

    def _open(self, sealed: str) -> Opened | None:
        if sealed not in self._opened:
            self.dropped.add(sealed)
        return self._opened.get(sealed)
