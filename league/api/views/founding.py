"""The leagues of a server, and founding another."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from league.access.admission import check_may_found, viewer_of, visible_leagues
from league.api.base import ApiView, Fields, Page, whole_list
from league.api.fields import OptionValues, upload_of
from league.api.schema import route
from league.api.wire import FormParser, JsonParser
from league.commands.founders import found_from_plan
from league.importers.league_file import LeagueFile, league_from, read_league_file
from league.importers.presets import preset
from league.queries.leagues import LeagueSummary, summary
from rules.core.limits import LARGEST_DIVISION, MOST_DIVISIONS

_SETTINGS = ("name", "sport", "time_zone", "public")


class Settings(Fields):
    """What is given here takes the place of what a preset or file says."""

    name = serializers.CharField(required=False)
    slug = serializers.CharField(required=False, help_text="By default, made from the name.")
    time_zone = serializers.CharField(required=False, help_text="Such as Europe/London.")
    public = serializers.BooleanField(required=False, allow_null=True)
    seed = serializers.CharField(
        required=False, trim_whitespace=False, help_text="Makes every roll predictable."
    )
    options = OptionValues(required=False)


class NewDivision(Fields):
    name = serializers.CharField(required=False)
    clubs = serializers.ListField(child=serializers.CharField(), max_length=LARGEST_DIVISION)


class NewLeague(Settings):
    """Name a preset, or else give at least a name and a sport."""

    preset = serializers.CharField(required=False, help_text="The name of a ready-made league.")
    sport = serializers.CharField(required=False)
    divisions = serializers.ListField(
        child=NewDivision(), required=False, max_length=MOST_DIVISIONS
    )


class LeagueUpload(Settings):
    file = serializers.FileField(help_text="A league file.")
    encoding = serializers.CharField(required=False)


class Leagues(ApiView):
    permission_classes = (AllowAny,)
    parser_classes = (JsonParser, FormParser)

    @route("list_leagues", returns=Page[LeagueSummary])
    def get(self, request: Request) -> Response:
        """The public leagues, and those in which you have a role."""
        slugs = visible_leagues(self.token)
        return whole_list([summary(viewer_of(slug, self.token)) for slug in slugs])

    @route(
        "found_league",
        body={JsonParser.media_type: NewLeague, FormParser.media_type: LeagueUpload},
        returns=LeagueSummary,
        status=201,
        gives={"Location": "The new league."},
    )
    def post(self, request: Request) -> Response:
        """Found a league, and become its commissioner."""
        check_may_found(self.token)
        uploaded = request.content_type.startswith(FormParser.media_type)
        body = self.body(LeagueUpload if uploaded else NewLeague)
        plan, options = _plan(body), body.get("options", {})
        return founded(
            self, found_from_plan(self.token, plan, seed=body.get("seed"), options=options)
        )


def founded(view: ApiView, slug: str) -> Response:
    where = view.request.build_absolute_uri(f"/api/v1/leagues/{slug}/")
    return Response(summary(viewer_of(slug, view.token)), status=201, headers={"Location": where})


def _plan(body: Mapping[str, Any]) -> LeagueFile:
    keys = (*_SETTINGS, "slug", "divisions", "founding_positions")
    given = {key: body[key] for key in keys if body.get(key) is not None}
    if "file" in body:
        base = read_league_file(upload_of(body["file"]), encoding=body.get("encoding"))
    elif "preset" in body:
        base = read_league_file(preset(body["preset"].lower()))
    else:
        return league_from(given)
    stated = msgspec.json.decode(msgspec.json.encode(replace(base, options={})))
    kept = {key: stated[key] for key in keys if stated[key]}
    if "name" in given:
        kept.pop("slug", None)
    return replace(league_from(kept | given), options=base.options)
