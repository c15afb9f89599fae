"""This season's awards with their leaders, and the honours of every season."""

from typing import Literal, cast

from msgspec import Struct

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.projections.models import HonourRow
from league.projections.snapshots import load_league
from league.queries.clubs import known_club
from league.queries.leagues import club_names, league_row, season_of
from league.queries.paging import EVERYTHING, Window
from rules.season.business.honours import winners
from rules.season.business.policy import Winner
from rules.season.state import League


class Leader(Struct, frozen=True, kw_only=True):
    name: str
    """The player's, or else the club's."""
    club: str
    player_id: int | None
    citation: str


class AwardRace(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    decided_by: Literal["record", "vote", "commissioner"]
    division: int | None
    prize: int
    rule: str
    leaders: list[Leader] | None
    """Who would win now. Null if that is only for those who see the books."""


class Honour(Struct, frozen=True, kw_only=True):
    seq: int
    season: int
    kind: Literal["title", "award"]
    key: str
    """The same every season."""
    name: str
    winner: str
    club: str
    club_name: str
    player_id: int | None
    citation: str
    prize: int
    reported: bool
    """Whether it was won before the league moved in."""


def awards(viewer: Viewer) -> list[AwardRace]:
    """Return this season's awards. A vote has no leaders while the ballots are sealed."""
    league = load_league(viewer.league).league
    sport = rulebook(league.rulebook, league.revision)
    return [
        AwardRace(
            key=award.key,
            name=award.name,
            decided_by=award.decided_by,
            division=award.division,
            prize=award.prize,
            rule=award.rule,
            leaders=None
            if award.confidential and not viewer.books
            else [_leader(league, each) for each in winners(league, award, sport.award_leaders)],
        )
        for award in sport.awards(league)
    ]


def honours(
    viewer: Viewer,
    *,
    season: int | None = None,
    club: str | None = None,
    player: int | None = None,
    window: Window = EVERYTHING,
) -> list[Honour]:
    """Return the titles and awards of one season, or else of all."""
    rows, names = HonourRow.objects.filter(league=viewer.league), club_names(viewer)
    if season is not None:
        rows = rows.filter(season=season_of(league_row(viewer), season))
    if club is not None:
        rows = rows.filter(club=known_club(viewer, club))
    if player is not None:
        rows = rows.filter(player=player)
    return [
        Honour(
            seq=row.entry,
            season=row.season,
            kind=cast(Literal["title", "award"], row.kind),
            key=row.honour,
            name=row.name,
            winner=row.winner,
            club=row.club,
            club_name=names[row.club],
            player_id=row.player,
            citation=row.citation,
            prize=row.prize,
            reported=row.reported,
        )
        for row in window.of(rows, "entry")
    ]


def _leader(league: League, winner: Winner) -> Leader:
    holder = league.clubs[winner.club] if winner.player is None else league.players[winner.player]
    return Leader(
        name=holder.name, club=winner.club, player_id=winner.player, citation=winner.citation
    )
