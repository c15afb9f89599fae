"""The inter-league cup, in which four clubs meet four guests, and the qualifier for it."""

from rules.competition.ties import ONE_MATCH
from rules.core.events import ClubId
from rules.core.table import shuffle
from rules.football.competitions.names import CUP, INTER_LEAGUE, MIDWEEK, QUALIFIER, WEEKEND
from rules.football.competitions.play_offs import phases_in_a_week, seed
from rules.football.league.squads import found_squad
from rules.season.competitions.facts import CompetitionPlanned
from rules.season.competitions.knockouts import enter_knockout, plan_phases
from rules.season.competitions.sides import add_side
from rules.season.competitions.state import Competition, Date
from rules.season.office import Office
from rules.season.shape.promotion import standing
from rules.season.state import League

RULE = "inter-league"
GUESTS = ("Maasdijk Vooruit", "Polder Boys", "Veluwe Quick", "Waddenzee Victoria")

_BY_LEAGUE_PLACE = 2
_MOST_IN_QUALIFIER = 4


def plan_inter_league(office: Office, week: int) -> None:
    """The qualifier takes that week, and the cup the two after it."""
    league = office.league
    if len(league.member_clubs()) < len(GUESTS):
        return
    hopefuls = min(len(league.division(1)) - _BY_LEAGUE_PLACE, _MOST_IN_QUALIFIER)
    if hopefuls > 1:
        office.note(
            CompetitionPlanned(
                competition=QUALIFIER,
                title="Inter-league qualifier",
                draw="bracket",
                phases=phases_in_a_week(hopefuls, week),
                rule=RULE,
            )
        )
    dates = [
        Date(week=week + 1, round=MIDWEEK),
        Date(week=week + 1, round=WEEKEND),
        Date(week=week + 2, round=WEEKEND),
    ]
    office.note(
        CompetitionPlanned(
            competition=INTER_LEAGUE,
            title="Inter-league cup",
            draw="bracket",
            phases=plan_phases([ONE_MATCH] * len(dates), dates),
            rule=RULE,
        )
    )


def automatic_entrants(league: League) -> list[ClubId]:
    """Return the top two, and the cup winner, or else the runner-up, or else the third club."""
    ladder = _ladder(league)
    finalists = [club for club in _placed(league, CUP, 1, 2) if club in ladder]
    entrants = dict.fromkeys([*ladder[:_BY_LEAGUE_PLACE], *finalists, *ladder])
    return list(entrants)[: _BY_LEAGUE_PLACE + 1]


def seed_qualifier(office: Office, qualifier: Competition) -> None:
    league = office.league
    if league.season.tables_final:
        entered = automatic_entrants(league)
        seed(office, qualifier, [club for club in standing(league, 1) if club not in entered])


def draw(office: Office, cup: Competition) -> None:
    """If no qualifier gives the last place to anyone, the best club that is left takes it."""
    league = office.league
    qualifier = league.season.competitions.get(QUALIFIER)
    if not league.season.tables_final or (qualifier and qualifier.placings is None):
        return
    ladder = _ladder(league)
    qualified = [club for club in _placed(league, QUALIFIER, 1) if club in ladder]
    ours = list(dict.fromkeys([*automatic_entrants(league), *qualified, *ladder]))[: len(GUESTS)]
    guests = [add_side(office, name, "guest", division=1, rule=RULE) for name in GUESTS]
    for guest in guests:
        found_squad(office, guest)
    hosts = iter(shuffle(office, ours, "draw", rule=RULE))
    visitors = shuffle(office, guests, "draw", rule=RULE)
    enter_knockout(
        office, cup, (each for guest in visitors for each in (next(hosts, None), guest.id))
    )


def _ladder(league: League) -> list[ClubId]:
    return [club for division in league.division_numbers for club in standing(league, division)]


def _placed(league: League, competition: str, *places: int) -> list[ClubId]:
    held = league.season.competitions.get(competition)
    return [club for place in places for club in held.placed(place)] if held else []
