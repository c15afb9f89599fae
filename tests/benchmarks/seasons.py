"""What a season of the `saefl` preset costs to play, and then to replay."""

from functools import cache
from statistics import mean
from typing import NamedTuple

import msgspec

from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.archives import rebuild as rebuild_league
from league.commands.desk import desk_of
from league.commands.founding import found_league
from league.importers.league_file import read_league_file
from league.importers.presets import preset
from league.projections.models import LeagueRow
from rules.season.inputs import OrdersSealed
from rules.season.questions import BOT
from rules.season.seals import seal
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import storage_seconds, unit_seconds
from tests.league.world import found

ROUNDS = 3


class Costs(NamedTuple):
    games: int
    playing: float
    replaying: float
    """Both are in units."""


def founded(slug, tiny):
    if tiny:
        return found(slug, divisions=[("Ayr", "Bray")], meetings=2)
    found_league(operator(slug, new=True), read_league_file(preset("saefl")), seed="bench")
    return operator(slug)


def seal_all_orders(slug):
    """Give every side of every open game its draft. Taking orders is another figure's work."""
    with desk_of(slug) as desk:
        league, at = desk.league, desk.now.isoformat()
        for fixture in league.season.this_turn():
            for club in fixture.clubs if fixture.stage == "open" else ():
                orders = desk.sport.draft_orders(league, fixture, club)
                text = msgspec.json.encode(orders, order="sorted").decode()
                sealed = seal(desk.vault.seal(fixture.game, club, text), text)
                desk.enter(OrdersSealed(by=BOT, game=fixture.game, club=club, seal=sealed, at=at))


def in_units(work):
    """The unit is taken just before and just after, as the machine's pace may change."""
    before, seconds, after = unit_seconds(), storage_seconds(work), unit_seconds()
    return seconds / mean([before, after])


def one_season(slug, tiny):
    viewer, turns, playing = founded(slug, tiny), [], 0
    while LeagueRow.objects.get(league=slug).season == 1:
        seal_all_orders(slug)
        playing += in_units(lambda: turns.append(advance(viewer)))
    games = sum(turn.games for turn in turns)

    def replay():
        rebuilt = rebuild_league(viewer, check=False)
        assert (rebuilt.games, rebuilt.differences) == (games, [])

    return Costs(games, playing, in_units(replay))


@cache
def seasons(tiny):
    one_season("warm-up", tiny=True)
    return [one_season(f"round-{number}", tiny) for number in range(1 if tiny else ROUNDS)]


@figure("Units for each match of a season that is advanced", at_most=6_000, database=True)
def season(tiny):
    return [costs.playing / costs.games for costs in seasons(tiny)]


@figure("Rebuilding a season, over playing it", at_most=1, database=True)
def rebuild(tiny):
    return [costs.replaying / costs.playing for costs in seasons(tiny)]
