"""Playing a game again, under a new id and with a link to the void one."""

import json
from collections.abc import Iterable
from itertools import islice

import msgspec
from msgspec.structs import replace

from rules.core.charts import Charts
from rules.core.documents import parse_team
from rules.core.errors import Conflict, Fault, Refused
from rules.core.forms import within
from rules.season.calendar import opening_of
from rules.season.competitions.corrections import RULE
from rules.season.dice_source import dice_source
from rules.season.facts import GameFrozen, PlayerLeft
from rules.season.fold import fold
from rules.season.office import Office
from rules.season.rulings import acts, facts
from rules.season.rulings.dates import scheduled_in
from rules.season.rulings.games import check_has_begun, chosen_week, follow_up, put
from rules.season.rulings.hearing import Hearing
from rules.season.rulings.reruns import SameLineUps
from rules.season.seals import fixture_of
from rules.season.sport import Sport
from rules.season.state import Fixture, League, game_id


def replay(office: Office, sport: Sport, ruling: acts.ReplayRuled) -> None:
    hearing = Hearing.on_game(office, sport, ruling.game)
    league, season, old = office.league, hearing.season, hearing.fixture(ruling.game)
    hearing.check_open_season()
    _check(league, old, ruling)
    if old.stage != "void":
        put(hearing, old, facts.Status.of(old).bare("void"))
    game = game_id(league.slug, season.number, len(season.fixtures) + 1)
    dice_of = (old.dice_of or old.game) if ruling.same_dice else None
    hearing.note(facts.ReplaySet(game=game, replays=old.game, dice_of=dice_of, rule=RULE))
    hearing.note(facts.GameReplaced(game=old.game, successor=game, rule=RULE))
    new = season.fixtures[game]
    if dice_of:
        put(hearing, new, facts.Status.of(new).bare("locked"))
        _freeze(hearing, new, dice_of, ruling.orders)
    else:
        put(hearing, new, scheduled_in(league, new, chosen_week(season, ruling.week)))
    follow_up(hearing, new)


def no_dice(game: str) -> Conflict:
    problem = f"{game} was not played from start to end with one secret's dice. Use new dice."
    return Conflict("no_dice", problem)


def _check(league: League, old: Fixture, ruling: acts.ReplayRuled) -> None:
    check_has_begun(old)
    if not league.season.drawn:
        raise Conflict("no_dice", "This season's games are played elsewhere. Award a result.")
    if gone := [league.clubs[club].name for club in old.clubs if league.clubs[club].withdrawn]:
        raise Conflict("withdrawn", f"{gone[0]} has withdrawn, and can play no more.")
    if ruling.same_dice and (old.reported or not old.closed_by):
        raise no_dice(old.game)
    if ruling.same_dice and ruling.week is not None:
        raise Refused("bad_week", "With the same dice it is played at once. Give no week.")
    if ruling.orders and not ruling.same_dice:
        raise Refused("bad_orders", "With new dice the managers send new orders. Give none.")


def _freeze(
    hearing: Hearing, new: Fixture, dice_of: str, corrections: Iterable[acts.CorrectedOrders]
) -> None:
    """Settle the sides as they stood when the first game began, less anyone who has left."""
    office, lining_up = hearing.office, hearing.book.linings_up[dice_of]
    then = office.history.league_at(lining_up.start - 1)
    for player in [each for each in then.players.values() if each.id not in office.league.players]:
        fold(then, 0, PlayerLeft(player=player.id, club=player.club, reason=""))
    first = then.fixture(dice_of)
    if dice_source(then, first) != "seed":
        raise no_dice(dice_of)
    sent = dict(first.orders)
    for each in corrections:
        fixture_of(then, dice_of, each.club)
        first.orders[each.club] = reviewed_orders(hearing.sport, then, first, each)
    logged = [
        event for _, event in islice(office.history.after(lining_up.start - 1), len(lining_up))
    ]
    line_ups = hearing.sport.line_up(SameLineUps(office, then, logged, new), first)
    opening = opening_of(then, hearing.sport, first, line_ups, Charts(office.league.charts))
    seats = tuple(replace(seat, first_orders=sent.get(seat.club)) for seat in opening.seats)
    office.opened[new.game] = [
        replace(opening, game=new.game, replays=new.replays, dice_of=dice_of, seats=seats)
    ]
    office.note(GameFrozen(game=new.game))


def reviewed_orders(
    sport: Sport, league: League, fixture: Fixture, given: acts.CorrectedOrders
) -> str:
    """Return orders as they would have been stored, or raise `Refused` with every fault."""
    faults: list[Fault] = []
    if given.text.lstrip().startswith("{"):
        orders = json.loads(given.text) if parse_team(given.text, faults) else {}
    else:
        sheet = sport.read_sheet(league, fixture, given.club, given.text)
        orders, faults = sheet.orders, list(sheet.faults)
    try:
        if not faults:
            orders.pop("nonce", None)
            review = sport.review_orders(league, fixture, given.club, orders, [])
            return msgspec.json.encode(review.orders, order="sorted").decode()
    except Refused as refusal:
        faults = list(refusal.faults or [Fault("", refusal.message)])
    problem = "The orders do not fit the side as it stood when the game began."
    raise Refused("bad_orders", problem, within(f"orders.{given.club}", faults))
