"""A club's regular money: gates, wages, the fine for a large squad, the levy and write-offs."""

from decimal import ROUND_HALF_UP

from rules.competition.brackets import FINAL
from rules.core.events import ClubId, reference
from rules.football.business.assistants import assistants_bill
from rules.football.business.options import BusinessOptions, terms_of
from rules.football.competitions.names import CUP
from rules.football.league.options import for_division
from rules.football.league.side import nsl
from rules.season.business.money import CashRecorded, fine, pay
from rules.season.competitions.state import GROUPS
from rules.season.facts import CommissionerAlerted
from rules.season.office import Office
from rules.season.state import LEAGUE, Club, Fixture, League, Player

_BILLS = {"wages": "H2", "assistants": "H3"}
"""The rule for each account of `running_costs`."""


def inverted_place(league: League, club: Club) -> int:
    """Return its place in the published table, counted from the foot (rule 1.8)."""
    table = league.season.places[club.division]
    return len(table) - table.index(club.id)


def pay_gates(office: Office, fixture: Fixture) -> None:
    league = office.league
    terms = terms_of(league)
    cause = reference(fixture.game, 1)
    for club in (league.clubs[each] for each in fixture.clubs):
        if terms.economy and club.is_member:
            reason = f"Gate against {league.clubs[fixture.opponent(club.id)].name}"
            amount = _gate(league, fixture, club, terms)
            pay(office, club.id, amount, "gates", reason, cause=cause, rule="H1")


def pay_reported_gates(office: Office) -> None:
    """A result that was imported earns its gate in its own week, as that week's wages fall due."""
    for fixture in office.league.season.this_week():
        if fixture.was_imported and not fixture.is_friendly and fixture.stage == "played":
            pay_gates(office, fixture)


def _gate(league: League, fixture: Fixture, club: Club, terms: BusinessOptions) -> int:
    if fixture.neutral:
        shared = {GROUPS: terms.cup_group_gate, FINAL: terms.cup_final_gate}
        return shared.get(fixture.phase, 0) if fixture.competition == CUP else 0
    if club.id != fixture.home:
        return 0
    places = inverted_place(league, club) if fixture.competition == LEAGUE else 0
    return for_division(terms.home_gate, club.division) + places * terms.gate_per_place


def wage(player: Player, terms: BusinessOptions) -> int:
    earned = (terms.wage_rate * nsl(player) ** 2).to_integral_value(ROUND_HALF_UP)
    return max(int(earned), terms.least_wage)


def running_costs(league: League, club: ClubId) -> dict[str, int]:
    terms = terms_of(league)
    if not terms.economy:
        return {}
    return {
        "wages": sum(wage(player, terms) for player in league.own_squad(club)),
        "assistants": assistants_bill(league.clubs[club], terms),
    }


def pay_running_costs(office: Office) -> None:
    """A small division runs out of rounds before a large one, and its bills stop with them."""
    league = office.league
    playing = {each.division for each in league.season.this_week() if each.competition == LEAGUE}
    for club in league.member_clubs():
        if club.division in playing:
            for account, amount in running_costs(league, club.id).items():
                reason = f"{account.capitalize()} for round {league.season.league_round}"
                rule = _BILLS[account]
                pay(office, club.id, -amount, account, reason, cause=office.cause, rule=rule)


def fine_large_squads(office: Office) -> None:
    terms = terms_of(office.league)
    for club in office.league.member_clubs():
        size = len(office.league.own_squad(club.id))
        if (extra := size - terms.most_players) > 0:
            reason = f"{size} players, where the limit is {terms.most_players}"
            amount = extra * terms.extra_player_fine
            fine(office, club.id, amount, reason, cause=office.cause, rule="23.5")


def record_cash_and_levy(office: Office) -> None:
    clubs, terms = office.league.member_clubs(), terms_of(office.league)
    balances = {club.id: club.balance for club in clubs}
    cause = office.cite(office.note(CashRecorded(balances=balances, rule="2.9")))
    reason = f"Levy of {terms.levy_percent}% on cash above ${terms.levy_above:,}"
    for club in clubs if terms.economy else ():
        levy = max(0, club.balance - terms.levy_above) * terms.levy_percent // 100
        pay(office, club.id, -levy, "levy", reason, cause=cause, rule="H7")


def write_off_debts(office: Office) -> None:
    terms = terms_of(office.league)
    for club in office.league.member_clubs() if terms.economy else ():
        if (excess := -club.balance - terms.most_debt) > 0:
            reason = f"Debt beyond ${terms.most_debt:,} written off"
            pay(office, club.id, excess, "write_offs", reason, cause=office.cause, rule="H7")
            message = f"{club.name} had ${excess:,} of debt written off."
            office.note(CommissionerAlerted(club=club.id, message=message, rule="H7"))
