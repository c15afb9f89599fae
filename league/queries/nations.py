"""The nations: who runs each, and whom it may pick."""

from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.snapshots import load_league
from league.queries.leagues import league_row, sport_of
from rules.core.errors import NotFound, suggestion
from rules.core.events import Json
from rules.season.names import name_key
from rules.season.state import Club, League, Player


class Nation(Struct, frozen=True, kw_only=True):
    slug: str
    name: str
    run_by: str | None
    """The club whose manager sends its orders now. If null, the auto-manager picks."""
    yours: bool
    in_line: list[str]
    """The clubs to which the job may still fall this season. The first with a manager has it."""
    players: int
    open_games: list[str]


class International(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    club: str
    club_name: str
    position: str
    card: Json
    counters: dict[str, int]
    """The sport's running figures, such as stamina and caps."""
    injured_for: int
    barred_for: dict[str, int]
    """The games that he must miss in each competition that has bans of its own."""


def nations(viewer: Viewer) -> list[Nation]:
    """There are none until the league first has a competition for them."""
    league = _league_with_nations(viewer)
    open_games = [each for each in league.season.this_turn() if each.stage == "open"]
    return [
        Nation(
            slug=nation.id,
            name=nation.name,
            run_by=league.run_by(nation.id),
            yours=viewer.runs(nation.id),
            in_line=list(nation.selectors),
            players=len(league.squad(nation.id)),
            open_games=[each.game for each in open_games if nation.id in each.clubs],
        )
        for nation in _nations(league)
    ]


def internationals(viewer: Viewer, nation: str) -> list[International]:
    """Return everyone who has that nationality, by the nation's name or slug."""
    league = _league_with_nations(viewer)
    return [
        International(
            id=player.id,
            name=player.name,
            club=player.club,
            club_name=league.clubs[player.club].name,
            position=player.position,
            card=dict(sorted(player.card.items())),
            counters=dict(sorted(player.counters.items())),
            injured_for=player.games_out("injury"),
            barred_for=_bars(player),
        )
        for player in league.squad(_find(league, nation).id)
    ]


def _league_with_nations(viewer: Viewer) -> League:
    row = league_row(viewer)
    if not sport_of(row).has_nations:
        raise NotFound("no_nations", f"A {row.rulebook} league has no national sides.")
    return load_league(viewer.league).league


def _nations(league: League) -> list[Club]:
    return [club for club in league.clubs.values() if club.kind == "nation"]


def _find(league: League, typed: str) -> Club:
    known = _nations(league)
    for nation in known:
        if name_key(typed) in (nation.id, name_key(nation.name)):
            return nation
    hint = suggestion(typed, [nation.name for nation in known]) if known else " There are none yet."
    raise NotFound("no_such_nation", f'{league.name} has no nation "{typed}".{hint}')


def _bars(player: Player) -> dict[str, int]:
    barred_from = sorted({each.competition for each in player.absences if each.competition})
    return {each: player.games_out("suspension", each) for each in barred_from}
