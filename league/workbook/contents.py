"""A league as it stands, as the rows of its workbook."""

from collections import Counter
from collections.abc import Iterator

from league.importers.sheet import tidy
from league.projections.models import ClubRow, PlayerRow
from league.workbook import past_rows, season_rows, squad_rows
from league.workbook.awards import award_rows
from league.workbook.founding import typed_option
from league.workbook.plans import AWARDS, CHARTS, OPTIONS, Book, in_order, plans_of, settings_of
from rules.core.events import Json
from rules.core.options import as_typed
from rules.season.fold import BORROWED
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import YES, Cells, answer
from rules.season.moving_in.sheets import SETTINGS
from rules.season.names import name_key
from rules.season.options import founding_options, offered_options, with_defaults
from rules.season.sport import Sport
from rules.season.state import Club, League


def template(sport: Sport) -> Book:
    """Return the rows of a workbook for a league that is still to be typed in."""
    return {
        SETTINGS: _settings(sport, {"sport": sport.name}),
        OPTIONS: _options(sport, founding_options(sport, {}), {}),
    }


def contents(league: League, sport: Sport) -> Book:
    """Every sheet has an order of its own, so two leagues that are alike give the same rows."""
    season = league.season
    settings: Cells = {
        "name": league.name,
        "sport": sport.name,
        **({"season": season.number, "week": season.week} if season.number else {}),
        "time_zone": league.time_zone,
        "public": answer(league.public),
        **league.counters,
    }
    sides = list(ClubRow.objects.filter(league=league.slug).order_by("number"))
    book: Book = {
        SETTINGS: _settings(sport, settings),
        OPTIONS: _options(sport, with_defaults(sport, league.options), league.next_options),
        sheets.CLUBS: in_order(_clubs(league, sport, sides)),
        **squad_rows.sheets_of(league, sport),
        **season_rows.sheets_of(league, sport),
        **past_rows.sheets_of(league, sport),
        AWARDS: in_order(award_rows(league, sport)),
        CHARTS: list(_charts(league, sport)),
    }
    clubs = {side.slug: side.name for side in sides} | league.joining
    _put_in_names(league, sport, book, clubs)
    return {name: book.get(name, []) for name in plans_of(sport)}


def _settings(sport: Sport, values: Cells) -> list[Cells]:
    return [
        {"setting": each.heading, "value": values.get(each.key, ""), "what_it_means": each.about}
        for each in settings_of(sport.workbook)
    ]


def _options(sport: Sport, now: Json, coming: Json) -> list[Cells]:
    def typed(value: object) -> int | str:
        return value if type(value) is int else typed_option(as_typed(value).replace(",", ", "))

    return [
        {
            "option": name,
            "value": typed(now[name]),
            "next_season": "" if coming.get(name, now[name]) == now[name] else typed(coming[name]),
            "what_it_means": option.description,
        }
        for name, option in offered_options(sport).items()
    ]


def _clubs(league: League, sport: Sport, sides: list[ClubRow]) -> Iterator[Cells]:
    nations = {club: side.name for side in league.clubs.values() for club in side.linked}
    for club in sorted(league.clubs.values(), key=lambda club: club.kind != "club"):
        yield {
            "club": club.name,
            "division": league.divisions[club.division - 1] if club.division else "",
            "cash": club.balance,
            "points_adjustment": league.season.adjustments.get(club.id) or "",
            "status": _status(league, club),
            "nation": nations.get(club.id, ""),
            "swapped_in_season": club.swapped_in or "",
            **{each.key: club.counters.get(each.key, 0) for each in sport.workbook.clubs},
            "short_id": club.id,
        }
    for slug, name in league.joining.items():
        yield {"club": name, "status": sheets.JOINING, "short_id": slug}
    for side in sides:
        if side.slug not in league.clubs and side.slug not in league.joining:
            status = sheets.FORMER_GUEST if side.kind == "guest" else sheets.FORMER
            yield {"club": side.name, "status": status, "short_id": side.slug}


def _status(league: League, club: Club) -> str:
    if club.kind != "club":
        return club.kind
    if club.withdrawn:
        return sheets.EXPUNGED if club.is_expunged else sheets.WITHDRAWN
    return sheets.LEAVING if club.id in league.leaving else sheets.MEMBER


def _charts(league: League, sport: Sport) -> Iterator[Cells]:
    usual = sport.charts().texts
    changed = {name: text for name, text in league.charts.items() if text != usual.get(name)}
    for texts, waits in ((changed, ""), (league.next_charts, YES)):
        for name, text in sorted(texts.items()):
            for number, line in enumerate(filter(None, map(tidy, text.splitlines())), start=1):
                yield {"chart": name, "line": number, "text": line, "next_season": waits}


def _put_in_names(league: League, sport: Sport, book: Book, clubs: dict[str, str]) -> None:
    """A player who shares his name is written with his number, as in "Ben Nel #17"."""
    plans = plans_of(sport)
    named = {
        int(number)
        for name, plan in plans.items()
        for row in book.get(name, ())
        for key in plan.players
        for number in str(row.get(key, "")).split()
    }
    rows = PlayerRow.objects.filter(league=league.slug, club="").only("number", "name", "position")
    gone = [row for row in rows.order_by("number") if row.number not in league.players]
    book[sheets.PAST_PLAYERS] = past_rows.past_players(league, gone, named)
    names = {each.id: each.name for each in league.players.values()}
    names |= {int(row["no"]): str(row["player"]) for row in book[sheets.PAST_PLAYERS]}
    shared = Counter(map(name_key, names.values()))
    players = {
        n: f"{name} #{n}" if shared[name_key(name)] > 1 else name for n, name in names.items()
    }
    players[BORROWED] = sheets.STAND_INS
    aliases, spelt = league.aliases, league.aliases.spellings
    meanings = {spelt[key]: clubs.get(club) for key, club in aliases.clubs.items()}
    meanings |= {spelt[key]: players.get(player) for key, player in aliases.players.items()}
    book[sheets.ALIASES] = [
        {"also_written": each, "means": meant} for each, meant in sorted(meanings.items()) if meant
    ]
    by_number = {str(number): name for number, name in players.items()}
    for name, plan in plans.items():
        for row in book.get(name, ()):
            for keys, known in ((plan.clubs, clubs), (plan.players, by_number)):
                for key in keys:
                    row[key] = "; ".join(known[each] for each in str(row.get(key, "")).split())
        book[name] = [{k: v for k, v in row.items() if v != ""} for row in book.get(name, ())]
