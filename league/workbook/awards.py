"""The awards that a league has added or retired, as the rows of a sheet and from them."""

from collections.abc import Iterator

import msgspec

from league.award_keys import award_key
from league.workbook.plans import AWARDS, RETIRED
from league.workbook.reading import ReadBook
from rules.core.errors import Refused, suggestion
from rules.core.events import Json
from rules.season.business.house_awards import check_awards
from rules.season.business.policy import HouseAward, amended
from rules.season.moving_in.columns import YES, Cells
from rules.season.moving_in.programme import in_words
from rules.season.sport import Sport
from rules.season.state import League


def award_rows(league: League, sport: Sport) -> Iterator[Cells]:
    """Awards are given in the order of these rows."""
    known = (*sport.rulebook_awards(league), *amended((), league.house_awards))
    names = {award.key: award.name for award in known}
    for awards, waits in ((league.house_awards, ""), (league.waiting("house_awards"), YES)):
        for key, terms in awards.items():
            row: Cells = {"short_id": key, "next_season": waits}
            if terms is None:
                name = names.get(key) or in_words(key.removeprefix("house_"))
                yield row | {"award": name, "decided_by": RETIRED}
                continue
            award = msgspec.convert(terms, HouseAward)
            yield row | {
                "award": award.name,
                "decided_by": award.decided_by,
                "division": league.divisions[award.division - 1] if award.division else "",
                "prize": award.prize,
            }


def read_awards(book: ReadBook, league: League, in_force: Json, *, next_season: bool) -> Json:
    """Return the values of this season's rows or of the next's. A bad row becomes a fault."""
    usual, awards = book.sport.rulebook_awards(league), Json()
    rows = sorted(book.sheets[AWARDS], key=lambda row: int(row.cells.get("no", 10**9)))
    for row in rows:
        if row.spoiled or (row.cells.get("next_season") == YES) != next_season:
            continue
        name = str(row.cells["award"])
        key = str(row.cells.get("short_id") or award_key(name, usual, in_force | awards))
        known = {each.key: each.name for each in (*usual, *amended((), in_force))}
        if key in awards:
            book.fault(row, "Award", "An earlier row has this award. Remove one.")
        awards[key] = _terms(row.cells)
        if awards[key] is None and key not in known and "short_id" not in row.cells:
            hint = suggestion(name, known.values())
            book.fault(row, "Award", f'There is no award "{name}" to retire.{hint}')
        try:
            check_awards(league, book.sport, {key: awards[key]})
        except Refused as refusal:
            book.fault(row, "Award", refusal.message)
            del awards[key]
    return awards


def _terms(cells: Cells) -> Json | None:
    if cells["decided_by"] == RETIRED:
        return None
    return {
        "name": cells["award"],
        "decided_by": cells["decided_by"],
        "division": cells.get("division"),
        "prize": cells.get("prize", 0),
    }
