"""Ratings that a commissioner types in the place of those on players' cards."""

from rules.core.errors import Conflict, Fault, Refused
from rules.core.events import PlayerId
from rules.core.visibility import Public, Record
from rules.season.business.players import CardExplained, CardsChanged
from rules.season.inputs import Act
from rules.season.moving_in.events import RULE, RowTaken
from rules.season.moving_in.intake import NOTHING_IMPORTED
from rules.season.moving_in.layouts import sheets_of
from rules.season.moving_in.sheets import PLAYERS
from rules.season.office import Office
from rules.season.seals import in_play
from rules.season.sport import Sport


class Correction(Record, frozen=True, kw_only=True):
    place: Public[str]
    player: Public[PlayerId]
    ratings: Public[dict[str, int | str]]


class CardsCorrected(Act, tag="cards_corrected", frozen=True, kw_only=True):
    cards: Public[tuple[Correction, ...]]


def correct_cards(office: Office, sport: Sport, event: CardsCorrected) -> None:
    league, columns, because = office.league, sport.workbook, (office.last,)
    if in_play(league):
        raise Conflict("week_in_play", "A week is being played. Correct the cards after it.")
    plan = sheets_of(sport)[PLAYERS]
    rows = [(each, columns.cells(league, league.players[each.player])) for each in event.cards]
    faults = [
        Fault(f'{each.place}, column "{plan.heading(key)}"', problem)
        for each, cells in rows
        for key, problem in columns.problems(cells | each.ratings)
    ]
    if faults:
        raise Refused("bad_rows", NOTHING_IMPORTED, faults)
    for each, cells in rows:
        player = league.players[each.player]
        row = office.note(RowTaken(place=each.place, because=because, rule=RULE))
        card = columns.arrive(office, player.id, player.club, cells | each.ratings).card
        changed = {key: value for key, value in card.items() if value != player.card[key]}
        office.note(
            CardsChanged(
                cards={player.id: changed}, reason="Corrected by hand", because=(row,), rule=RULE
            )
        )
        earlier = player.explained_by
        office.note(
            CardExplained(
                player=player.id,
                replaced={key: cells[key] for key in changed},
                amends=earlier,
                because=(row, earlier) if earlier else (row,),
                rule=RULE,
            )
        )
