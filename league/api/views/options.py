"""A league's options."""

from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LeagueView, Page, whole_list
from league.api.fields import OptionValues
from league.api.schema import route
from league.api.views.rule_changes import ChangeTiming
from league.commands.options import OptionsSet, set_options
from league.queries.leagues import OptionValue, options


class OptionChanges(ChangeTiming):
    options = OptionValues(help_text="The new values, by name.")


class Options(LeagueView):
    @route("list_options", returns=Page[OptionValue])
    def get(self, request: Request, league: str) -> Response:
        """Each option, with its meaning and its value now and next season."""
        return whole_list(options(self.viewer))

    @route("set_options", body=OptionChanges, returns=OptionsSet)
    def patch(self, request: Request, league: str) -> Response:
        """In a season under way, changes wait for the next."""
        self.viewer.as_commissioner()
        body = self.body(OptionChanges)
        return Response(set_options(self.viewer, body.pop("options"), **body))
