"""A commissioner's decisions: options and rulings."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LARGEST_NUMBER, Fields, LeagueView, Page, PageQuery, checked, whole_list
from league.api.fields import OptionValues
from league.api.schema import route
from league.commands.rulings import (
    OptionsSet,
    Ruled,
    deduct_points,
    fine_club,
    grant_dispensation,
    set_options,
    suspend_player,
    swap_nations,
)
from league.queries.leagues import OptionValue, options
from league.queries.rulings import Ruling, rulings
from rules.season.rulings import LONGEST_REASON, MOST_POINTS
from rules.season.sanctions import MOST_GAMES, MOST_MONEY


class OptionChanges(Fields):
    options = OptionValues(help_text="The new values, by name.")
    at_once = serializers.BooleanField(default=False, help_text="Do not wait for the next season.")


class AgainstClub(Fields):
    club = serializers.CharField(help_text="Its name or slug.")
    reason = serializers.CharField(max_length=LONGEST_REASON, help_text="Everyone can read it.")


class Deduction(AgainstClub):
    kind = serializers.ChoiceField(["deduct_points"])
    points = serializers.IntegerField(
        min_value=-MOST_POINTS, max_value=MOST_POINTS, help_text="Negative to give points back."
    )


class Dispensation(AgainstClub):
    kind = serializers.ChoiceField(["dispensation"])
    game = serializers.CharField(help_text="The game in which it may field a weak side.")


class ImposedFine(AgainstClub):
    kind = serializers.ChoiceField(["fine"])
    amount = serializers.IntegerField(
        min_value=-MOST_MONEY, max_value=MOST_MONEY, help_text="Negative to give money back."
    )


class ImposedSuspension(AgainstClub):
    kind = serializers.ChoiceField(["suspend"])
    player = serializers.CharField(help_text="His number or name.")
    games = serializers.IntegerField(
        min_value=-MOST_GAMES, max_value=MOST_GAMES, help_text="Negative to lift that many."
    )


class NationSwap(AgainstClub):
    kind = serializers.ChoiceField(["swap_nations"])
    partner = serializers.CharField(help_text="The other club. Both managers must have agreed.")


_KINDS: dict[str, tuple[type[Fields], Callable[..., Ruled]]] = {
    "deduct_points": (Deduction, deduct_points),
    "dispensation": (Dispensation, grant_dispensation),
    "fine": (ImposedFine, fine_club),
    "suspend": (ImposedSuspension, suspend_player),
    "swap_nations": (NationSwap, swap_nations),
}
_ANY_RULING = PolymorphicProxySerializer(
    "NewRuling", {kind: fields for kind, (fields, _) in _KINDS.items()}, "kind"
)


class RulingKind(Fields):
    kind = serializers.ChoiceField(
        list(_KINDS), error_messages={"invalid_choice": f"It must be {' or '.join(_KINDS)}."}
    )


class RulingQuery(PageQuery):
    season = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text="By default, all."
    )


class Options(LeagueView):
    @route("list_options", returns=Page[OptionValue])
    def get(self, request: Request, league: str) -> Response:
        """Each option, with its meaning and its value now and next season."""
        return whole_list(options(self.viewer))

    @route("set_options", body=OptionChanges, returns=OptionsSet)
    def patch(self, request: Request, league: str) -> Response:
        """Once a season has rolled dice, most changes wait for the next."""
        self.viewer.as_commissioner()
        body = self.body(OptionChanges)
        return Response(set_options(self.viewer, body["options"], at_once=body["at_once"]))


class Rulings(LeagueView):
    @route("list_rulings", query=RulingQuery, returns=Page[Ruling])
    def get(self, request: Request, league: str) -> Response:
        """Every ruling, with its author and its reason."""
        return self.paged(RulingQuery, partial(rulings, self.viewer), attrgetter("seq"))

    @route("make_ruling", body=_ANY_RULING, returns=Ruled, status=201)
    def post(self, request: Request, league: str) -> Response:
        """Make a ruling. `kind` says which, and so what the other fields are."""
        self.viewer.as_commissioner()
        fields, rule = _KINDS[checked(RulingKind, request.data)["kind"]]
        terms = self.body(fields)
        del terms["kind"]
        return Response(rule(self.viewer, **terms), status=201)
