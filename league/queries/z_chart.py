"""The Z-chart: its events as news, and the effects and tokens that are in force."""

from collections.abc import Collection, Iterable

import msgspec
from django.db.models import QuerySet
from msgspec import Struct
from msgspec.structs import replace

from league.access.viewer import Viewer
from league.projections.models import GameRow, ZEventRow
from league.projections.snapshots import load_league
from league.queries.clubs import known_club, player_names
from league.queries.leagues import club_names, league_row, season_of
from league.queries.paging import EVERYTHING, Window
from rules.core.events import ClubId, PlayerId
from rules.core.words import sentence
from rules.season.rare_events import RareEventRolled
from rules.season.state import Effect, League, Modifier, Term
from rules.zchart.stories import story
from rules.zchart.telling import describe


class ZRoll(Struct, frozen=True, kw_only=True):
    seq: int
    purpose: str
    sides: int
    value: int


class ZEvent(Struct, frozen=True, kw_only=True):
    seq: int
    season: int
    week: int
    game: str
    event: str
    rule: str
    story: str
    effects: list[str]
    """All that the rolls came to, and then any token that cancelled it."""
    immune: list[str]
    """The clubs that spent a token on it."""
    rolls: list[ZRoll]
    cause: str


class ZEffect(Struct, frozen=True, kw_only=True):
    seq: int
    kind: str
    """Such as `ratings`, `away`, `loan` or `immunity_token`."""
    club: str
    """The club that it is with now."""
    player_id: int | None
    player: str | None
    values: dict[str, int]
    term: Term
    games_left: int | None
    """Null unless its term is counted in games."""
    text: str
    rule: str
    cause: str


class _Names:
    def __init__(self, viewer: Viewer, effects: Iterable[Effect], *players: PlayerId) -> None:
        named = (player for effect in effects for player in (effect.player, *effect.others))
        self._players = player_names(viewer, [*players, *filter(None, named)])
        self._clubs = club_names(viewer)

    def club(self, club: ClubId) -> str:
        return self._clubs.get(club, "the pool")

    def player(self, player: PlayerId) -> str:
        return self._players[player]


def z_events(
    viewer: Viewer, *, season: int | None = None, window: Window = EVERYTHING
) -> list[ZEvent]:
    number = season_of(league_row(viewer), season)
    rows = ZEventRow.objects.filter(league=viewer.league, season=number)
    return _events(viewer, window.of(rows, "entry"))


def numbered_z_events(viewer: Viewer, entries: Collection[int]) -> list[ZEvent]:
    rows = ZEventRow.objects.filter(league=viewer.league, entry__in=entries)
    return _events(viewer, rows.order_by("entry")) if entries else []


def z_events_of(viewer: Viewer, game: GameRow) -> list[ZEvent]:
    rows = ZEventRow.objects.filter(league=viewer.league, season=game.season, fact__game=game.game)
    return _events(viewer, rows.order_by("entry"))


def z_effects(viewer: Viewer, *, club: str | None = None) -> list[ZEffect]:
    """Return the effects and tokens that are in force. Injuries and bans have their own lists."""
    league = load_league(viewer.league).league
    return effects_in(viewer, league, club and known_club(viewer, club))


def effects_in(viewer: Viewer, league: League, club: ClubId | None) -> list[ZEffect]:
    wanted = [each for each in league.modifiers.values() if club in (None, league.holder(each))]
    names = _Names(viewer, (each.effect for each in wanted))
    return [_effect(league, modifier, names) for modifier in wanted]


def _events(viewer: Viewer, rows: QuerySet[ZEventRow]) -> list[ZEvent]:
    facts = [(row, msgspec.convert(row.fact, RareEventRolled)) for row in rows]
    names = _Names(
        viewer,
        (effect for _, fact in facts for effect in (*fact.now, *fact.after)),
        *(player for _, fact in facts for player in fact.players),
    )
    return [
        ZEvent(
            seq=row.entry,
            season=row.season,
            week=row.week,
            game=fact.game,
            event=fact.event,
            rule=fact.rule,
            story=story(fact, names),
            effects=[
                *(sentence(describe(effect, names)) for effect in fact.now),
                *(f"After the game, {describe(effect, names)}." for effect in fact.after),
                *(f"A token cancelled it for {names.club(club)}." for club in row.immune),
            ],
            immune=row.immune,
            rolls=msgspec.convert(fact.rolls, list[ZRoll], from_attributes=True),
            cause=fact.cause,
        )
        for row, fact in facts
    ]


def _effect(league: League, modifier: Modifier, names: _Names) -> ZEffect:
    """It is told as it stands now: with its present club, and the time that it has left."""
    effect = replace(modifier.effect, club=league.holder(modifier), games=modifier.games_left)
    if effect.term == "next_season" and modifier.season < league.season.number:
        effect = replace(effect, term="season")
    return ZEffect(
        seq=modifier.entry,
        kind=effect.kind,
        club=effect.club,
        player_id=effect.player,
        player=names.player(effect.player) if effect.player else None,
        values=effect.values,
        term=effect.term,
        games_left=effect.games or None,
        text=sentence(describe(effect, names)),
        rule=modifier.rule,
        cause=modifier.cause,
    )
