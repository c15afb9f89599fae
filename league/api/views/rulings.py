"""Rulings: one route lists them, and makes or previews any kind."""

from functools import partial
from operator import attrgetter

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import (
    LARGEST_NUMBER,
    DryRunQuery,
    Fields,
    LeagueView,
    Page,
    PageQuery,
    checked,
)
from league.api.schema import route
from league.commands.rulings import make_ruling
from league.queries.impact import Ruled
from league.queries.rulings import Ruling, rulings
from rules.season.reasons import LONGEST_REASON
from rules.season.rulings.games import MOST_GOALS
from rules.season.rulings.sanctions import MOST_GAMES, MOST_MONEY, MOST_POINTS


def _signed(most: int, help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=-most, max_value=most, help_text=help_text)


def _by_seat(help_text: str, *, required: bool = False) -> serializers.ListField:
    figure = serializers.IntegerField(min_value=0, max_value=MOST_GOALS)
    return serializers.ListField(child=figure, required=required, help_text=help_text)


def _week(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text=help_text
    )


class Reasoned(Fields):
    reason = serializers.CharField(max_length=LONGEST_REASON, help_text="Everyone can read it.")


class OnGame(Reasoned):
    game = serializers.CharField(help_text="The id of a game, or of a board.")


class OnClub(Reasoned):
    club = serializers.CharField(help_text="Its name or slug.")


class OnPlayer(OnClub):
    player = serializers.CharField(help_text="His number or name.")


class Voiding(OnGame):
    kind = serializers.ChoiceField(["void"])


class OrderedReplay(OnGame):
    kind = serializers.ChoiceField(["replay"])
    same_dice = serializers.BooleanField(default=False, help_text="Play it at once, with its key.")
    orders = serializers.DictField(
        required=False, help_text="With the same dice: corrected orders or team sheets, by club."
    )
    week = _week("With new dice. By default, the first week that takes orders.")


class AwardedResult(OnGame):
    kind = serializers.ChoiceField(["award"])
    score = _by_seat("Home and away, or at a board, each seat's wins.", required=True)
    overtime = serializers.BooleanField(default=False)
    shootout = _by_seat("Home and away.")
    places = _by_seat("At a board, each seat's place.")


class Postponement(OnGame):
    kind = serializers.ChoiceField(["postpone"])
    week = _week("By default, the week after its own.")


class Dispensation(OnGame, OnClub):
    kind = serializers.ChoiceField(["dispensation"])


class Deduction(OnClub):
    kind = serializers.ChoiceField(["deduct_points"])
    points = _signed(MOST_POINTS, "Negative to give points back.")


class ImposedFine(OnClub):
    kind = serializers.ChoiceField(["fine"])
    amount = _signed(MOST_MONEY, "Negative to give money back.")


class ImposedSuspension(OnPlayer):
    kind = serializers.ChoiceField(["suspend"])
    games = _signed(MOST_GAMES, "Negative to lift that many.")


class InjuryCorrection(OnPlayer):
    kind = serializers.ChoiceField(["correct_injury"])
    games = serializers.IntegerField(
        min_value=0, max_value=MOST_GAMES, help_text="How many he is to miss from now on."
    )


class PlayerCorrection(OnPlayer):
    kind = serializers.ChoiceField(["correct_player"])
    name = serializers.CharField(required=False)
    position = serializers.CharField(required=False)
    ratings = serializers.DictField(required=False, help_text="New values, by name.")


class NationSwap(OnClub):
    kind = serializers.ChoiceField(["swap_nations"])
    partner = serializers.CharField(help_text="The other club. Both managers must have agreed.")


class Reversal(Reasoned):
    kind = serializers.ChoiceField(["reverse"])
    ruling = serializers.CharField(help_text="Its `event`, or just its `seq`.")


_KINDS: dict[str, type[Fields]] = {
    "void": Voiding,
    "replay": OrderedReplay,
    "award": AwardedResult,
    "postpone": Postponement,
    "dispensation": Dispensation,
    "deduct_points": Deduction,
    "fine": ImposedFine,
    "suspend": ImposedSuspension,
    "correct_injury": InjuryCorrection,
    "correct_player": PlayerCorrection,
    "swap_nations": NationSwap,
    "reverse": Reversal,
}
_ANY_RULING = PolymorphicProxySerializer("NewRuling", dict(_KINDS), "kind")


class RulingKind(Fields):
    kind = serializers.ChoiceField(
        list(_KINDS), error_messages={"invalid_choice": f"It must be one of {', '.join(_KINDS)}."}
    )


class RulingQuery(PageQuery):
    season = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text="By default, all."
    )


class Rulings(LeagueView):
    @route("list_rulings", query=RulingQuery, returns=Page[Ruling])
    def get(self, request: Request, league: str) -> Response:
        """Every ruling, with its author and its reason."""
        return self.paged(RulingQuery, partial(rulings, self.viewer), attrgetter("seq"))

    @route(
        "make_ruling",
        query=DryRunQuery,
        body=_ANY_RULING,
        returns=Ruled,
        status=201,
        also={200: Ruled},
    )
    def post(self, request: Request, league: str) -> Response:
        """Make a ruling, and get its impact. `kind` says what the other fields are.

        A dry run gives the same report, with no `event`, and stores nothing.
        """
        self.viewer.as_commissioner()
        terms = self.body(_KINDS[checked(RulingKind, request.data)["kind"]])
        terms |= self.query(DryRunQuery)
        return Response(make_ruling(self.viewer, **terms), status=200 if terms["dry_run"] else 201)
