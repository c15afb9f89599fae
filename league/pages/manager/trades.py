"""Trades, and giving away an immunity token."""

from typing import Any, get_args

from django.http import HttpResponseBase

from league.commands.trades import Goods, answer_trade, offer_trade
from league.commands.z_chart import give_token
from league.pages.manager.base import DeskPage
from league.pages.manager.papers import PaperPage
from league.queries import paperwork
from league.queries.agenda import agenda
from league.queries.clubs import clubs
from league.queries.paperwork import Paper
from league.queries.trades import trades
from rules.core.errors import Refused
from rules.core.events import Json
from rules.core.words import count
from rules.season.business.offers import Answer

_ENDED_SHOWN = 20


class Trades(DeskPage):
    template = "manager/trades.html"

    def values(self) -> dict[str, Any]:
        found = trades(self.viewer, club=self.club)[::-1]
        return {
            "open": [each for each in found if each.season is None],
            "ended": [each for each in found if each.season is not None][:_ENDED_SHOWN],
            "partners": [each for each in clubs(self.viewer) if each.slug != self.club],
        }

    def press(self) -> str:
        answer = next((each for each in get_args(Answer) if each in self.request.POST), None)
        if answer is None:
            raise Refused("no_answer", "Accept, decline or withdraw the offer.")
        done = answer_trade(self.viewer, self.posted_number(answer), answer, now=self.now)
        self.say(f"The offer is {done.status}.")
        return self.with_receipt(self.request.path, done.receipt)


class Offer(PaperPage):
    template = "manager/offer.html"
    checks_itself = False

    @property
    def partner(self) -> str:
        return self.request.GET.get("to", "")

    def blank_paper(self) -> Paper:
        return paperwork.trade_paper(self.viewer, self.club, self.partner)

    def send(self, given: Json) -> str | HttpResponseBase:
        return self.once(lambda: self._offer(given))

    def _offer(self, given: Json) -> str:
        gives, takes = (Goods(**given[side]) for side in ("gives", "takes"))
        offer = offer_trade(self.viewer, self.club, self.partner, gives, takes)
        self.say(f"The offer has gone to {offer.takes.club_name}.")
        return self.url("club_trades", club=self.club)


class TokenGift(DeskPage):
    template = "manager/token_gift.html"

    def values(self) -> dict[str, Any]:
        return {
            "held": agenda(self.viewer, self.club).tokens,
            "partners": [each for each in clubs(self.viewer) if each.slug != self.club],
        }

    def press(self) -> str | HttpResponseBase:
        return self.once(self._give)

    def _give(self) -> str:
        gift = give_token(self.viewer, self.club, self.posted("partner"))
        left = count(gift.tokens_left, "token")
        self.say(f"{self.club_names[gift.partner]} has the token, which leaves {left}.")
        return self.desk
