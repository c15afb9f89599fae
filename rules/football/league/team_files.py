"""Writing a club as the team file of an exhibition."""

import json
from decimal import Decimal

from rules.core.events import ClubId, Json
from rules.football.league.auto_manager import pick_side
from rules.football.league.laws import laws_of
from rules.football.league.selection import Selection
from rules.football.league.team_sheets import team_sheet
from rules.football.sheet import Player
from rules.football.team_fields import STARTER
from rules.season.state import LEAGUE, Fixture, League


def write_team_file(league: League, club: ClubId) -> str:
    """Return the side that the auto-manager would pick for a league match today."""
    laws = laws_of(league)
    match = Fixture(
        game="", competition=LEAGUE, division=None, week=0, round=0, home=club, away=club
    )
    side = pick_side(Selection(league, match, league.club(club), laws), laws)
    sheet = team_sheet(league, match, [side, side], laws.options, seat=0)
    team = {
        "club": league.clubs[club].name,
        "captain": next(each.name for each in sheet.starters if each.id == sheet.captain),
        **{
            name: getattr(sheet, name)
            for name in ("style", "tactic", "morale", "cma", "physio", "scout")
        },
        "starters": [_entry(player) for player in sheet.starters],
        "bench": [_entry(player) for player in sheet.bench],
    }
    return json.dumps(team, indent=2, ensure_ascii=False, default=_number) + "\n"


def _entry(player: Player) -> Json:
    """Someone who is too tired for a team file counts as having its least stamina."""
    entry = {name: getattr(player, name) for name in STARTER if hasattr(player, name)}
    return entry | {"stamina": max(player.stamina, 1)}


def _number(rating: Decimal) -> float:
    """A rating has two places at most, so its float prints as the same figures."""
    return float(rating)
