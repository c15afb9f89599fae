"""The players and what hangs on them, as rows of a workbook. Clubs and players are still ids."""

from collections.abc import Iterator

from django.db.models import Q

from games import log
from league.projections.models import AbsenceRow
from league.workbook.plans import Book, in_order
from league.workbook.season_rows import title_of
from rules.core.events import Json, PlayerId
from rules.season.business.market import player_for_sale
from rules.season.business.players import CardExplained
from rules.season.decisions import LEAGUE_CODEC
from rules.season.moving_in import sheets
from rules.season.moving_in.cards import made_from
from rules.season.moving_in.columns import YES, Cells
from rules.season.moving_in.events import RULE
from rules.season.sport import Sport
from rules.season.state import League


def sheets_of(league: League, sport: Sport) -> Book:
    return {
        sheets.PLAYERS: list(_players(league, sport)),
        sheets.ABSENCES: in_order(_absences(league)),
        sheets.EFFECTS: in_order(_effects(league)),
        sheets.TRANSFER_LIST: in_order(_transfer_list(league)),
    }


def _players(league: League, sport: Sport) -> Iterator[Cells]:
    order = {club: place for place, club in enumerate(league.clubs)}
    sources = _card_sources(league)
    for player in sorted(
        league.players.values(), key=lambda each: order.get(each.club, len(order))
    ):
        points = {
            key: sum(player.separate_discipline.get(competition, {}).values())
            if competition
            else player.disciplinary_points
            for key, competition in sport.workbook.discipline.items()
        }
        own = sport.workbook.cells(league, player)
        own["made_from"] = made_from(sources.get(player.id, {}))
        yield {"player": player.name, "club": player.club, **own, **points, "no": player.id}


def _card_sources(league: League) -> dict[PlayerId, Json]:
    """Return the statistics that cards were made from. Only the log has them."""
    wanted = {seq for player in league.players.values() if (seq := player.explained_by)}
    sources = {}
    for seq, line in log.read_back(league.slug, max(wanted, default=0)):
        if seq in wanted:
            fact = LEAGUE_CODEC.decode(line)
            assert isinstance(fact, CardExplained)
            sources[fact.player] = fact.statistics
            wanted = wanted - {seq} | ({fact.amends} if fact.amends else set())
        if not wanted:
            break
    return sources


def _absences(league: League) -> Iterator[Cells]:
    """Those of this season go too if they are served, unless the player has left."""
    left = {each.entry: each for player in league.players.values() for each in player.absences}
    rows = AbsenceRow.objects.filter(league=league.slug, cancelled_by=None)
    current = rows.filter(Q(season=league.season.number) | Q(games_left__gt=0))
    for row in current.order_by("entry"):
        if player := league.players.get(row.player):
            games_left = left[row.entry].games_left if row.entry in left else 0
            yield {
                "player": player.id,
                "club": row.club,
                "kind": row.kind,
                "games_left": games_left,
                "games_in_all": max(row.games, games_left),
                "only_in": title_of(league, row.competition) if row.competition else "",
                "reason": row.reason,
                "rule": "" if row.rule == RULE else row.rule,
            }


def _effects(league: League) -> Iterator[Cells]:
    """One that holds for a single game has ended with its week."""
    terms = {term: words for words, term in sheets.TERMS.items()}
    for modifier in league.modifiers.values():
        effect = modifier.effect
        ending = effect.term == "next_season" and modifier.season < league.season.number
        if effect.term in terms:
            changes = sorted(effect.values.items())
            yield {
                "club": league.holder(modifier) or modifier.club,
                "effect": effect.kind.replace("_", " "),
                "player": effect.player or "",
                "lasts": terms["season" if ending else effect.term],
                "games_left": modifier.games_left or "",
                "changes": ", ".join(f"{name} {change:+}" for name, change in changes),
                "other_players": " ".join(map(str, effect.others)),
                "spared_clubs": " ".join(effect.spares),
                "rule": "" if modifier.rule == RULE else modifier.rule,
            }


def _transfer_list(league: League) -> Iterator[Cells]:
    for lot in league.business.lots.values():
        if player := player_for_sale(league, lot):
            yield {"player": player.id, "club": player.club, "reserve": lot.reserve}
    for number, reserve in league.business.listings.items():
        if player := league.players.get(number):
            yield {"player": number, "club": player.club, "reserve": reserve, "next_list": YES}
