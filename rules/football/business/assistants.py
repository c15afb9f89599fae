"""Assistants: a club's physio, scout and trainer. Their levels are counters of the club's."""

from rules.football.business.options import BusinessOptions, terms_of
from rules.football.league.counters import STAMINA
from rules.season.business.orders import OrderFailed
from rules.season.counters import count, set_clubs, set_players
from rules.season.office import Office
from rules.season.state import Club, League

RULE = "H3"

PHYSIO = "physio"
SCOUT = "scout"
TRAINER = "trainer"

TOP_LEVELS = {PHYSIO: 10, SCOUT: 10, TRAINER: 3}
"""In any league. `top_level` gives one league's."""


def top_level(assistant: str, terms: BusinessOptions) -> int:
    return {PHYSIO: terms.top_physio, SCOUT: terms.top_scout, TRAINER: terms.top_trainer}[assistant]


def extra_stamina(club: Club, terms: BusinessOptions) -> int:
    """Return what the club's trainer adds to its players' maximum SP."""
    return terms.trainer_stamina * count(club, TRAINER)


def assistants_bill(club: Club, terms: BusinessOptions) -> int:
    costs = {PHYSIO: terms.physio_cost, SCOUT: terms.scout_cost, TRAINER: terms.trainer_cost}
    return sum(cost * count(club, assistant) for assistant, cost in costs.items())


def hiring_problem(league: League, club: Club, assistant: str, level: int) -> str | None:
    """Say why the club cannot have an assistant at this level."""
    now = count(club, assistant)
    if assistant == TRAINER and level != now and not _before_the_season(league):
        return "The trainer can be changed only in the orders for a season's first week."
    if level <= now:
        return None
    if not terms_of(league).economy:
        return "The league has no economy, so it has no assistants."
    if level > (top := top_level(assistant, terms_of(league))):
        return f"The highest level of {assistant} in this league is {top}."
    return "A club that is in debt cannot raise an assistant." if club.balance < 0 else None


def _before_the_season(league: League) -> bool:
    """Club orders are opened at a week's last deadline, which may follow a midweek match."""
    return league.season.closed or league.season.week == 1


def hire(office: Office, club: Club, assistant: str, level: int | None) -> None:
    """Carry out an order. With no level, the assistant stays as he is."""
    if level is None:
        return
    if problem := hiring_problem(office.league, club, assistant, level):
        field = f"assistants.{assistant}"
        office.note(OrderFailed(club=club.id, field=field, reason=problem, rule=RULE))
        return
    terms = terms_of(office.league)
    before = extra_stamina(club, terms)
    set_clubs(office, assistant, {club.id: level}, rule=RULE)
    # A squad starts its season at its maximum (rule 13.1), so its SP move with that.
    if gain := extra_stamina(club, terms) - before:
        squad = office.league.squad(club.id)
        stamina = {player.id: max(0, count(player, STAMINA) + gain) for player in squad}
        set_players(office, STAMINA, stamina, rule="13.1")


def dismiss_assistants(office: Office) -> None:
    for club in office.league.member_clubs():
        for assistant in TOP_LEVELS:
            hire(office, club, assistant, 0)
