"""Prize day: titles, awards and prize money, in the order of rule 2.9."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from rules.core.events import ClubId
from rules.core.words import count
from rules.football.business import club_awards, player_awards
from rules.football.business.awards import awards, prize_money, prize_of
from rules.football.business.money import inverted_place
from rules.football.business.prize_chart import Prize
from rules.football.competitions.names import CUP, INTER_LEAGUE, QUALIFIER
from rules.football.positions import ATTACKERS, DEFENDERS, MIDFIELDERS, POSITIONS
from rules.season.business import honours
from rules.season.business.money import pay
from rules.season.business.policy import Award, Winner, amended
from rules.season.competitions.state import Competition
from rules.season.office import Office
from rules.season.state import League
from rules.season.titles import crown

_JUDGES: dict[str, Callable[[League, Award], Sequence[Winner]]] = {
    "player_of_season": partial(player_awards.best_rated, POSITIONS),
    "defender_of_season": partial(player_awards.best_rated, DEFENDERS),
    "midfielder_of_season": partial(player_awards.best_rated, MIDFIELDERS),
    "attacker_of_season": partial(player_awards.best_rated, ATTACKERS),
    "rookie": player_awards.best_rookie,
    "golden_boot": player_awards.top_scorer,
    "silver_boot": player_awards.top_scorer,
    "bronze_boot": player_awards.top_scorer,
    "top_keeper": player_awards.top_keeper,
    "strike_rate": player_awards.top_strike_rate,
    "best_defence": club_awards.best_defence,
    "wingplay": partial(club_awards.most_points_with, "WP"),
    "counter_punch": partial(club_awards.most_points_with, "CP"),
    "hard_knocks": club_awards.hardest_knocked,
    "most_improved": club_awards.most_improved,
}

_FOR_A_PLACE: dict[str, tuple[Prize, ...]] = {
    CUP: ("cup_winner", "cup_runner_up", "cup_semi_final"),
    INTER_LEAGUE: ("inter_winner", "inter_runner_up"),
}
_FOR_A_WIN: dict[str, Prize] = {QUALIFIER: "inter_qualifier_win", INTER_LEAGUE: "inter_match_win"}
_PLACES = ("winner", "runner-up", "semi-finalist")


def award_leaders(league: League, award: Award) -> Sequence[Winner]:
    return _JUDGES[prize_of(award)](league, award)


def pay_prizes(office: Office) -> None:
    league = office.league
    for competition in league.season.competitions.values():
        _close_competition(office, competition)
    for award in amended(awards(league), league.house_awards):
        honours.present_award(office, award, honours.winners(league, award, award_leaders))
    points = {row.club: row.points for row in club_awards.league_rows(league)}
    contested = sorted({league.clubs[club].division for club in points})
    for division in contested:
        _close_division(office, division)
    for club in league.member_clubs():
        if club.division in contested:
            places = inverted_place(league, club)
            reason = f"Position bonus for {count(places, 'place')} from the foot"
            _pay(office, club.id, "position", reason, times=places, rule="3.1")
    office.note(honours.PointsCarried(points=points, rule="6.17"))


def _close_competition(office: Office, competition: Competition) -> None:
    title, rule = competition.title, competition.rule
    if competition.id != QUALIFIER:
        honour = Award(key=competition.id, name=title, division=competition.division, rule=rule)
        for club in competition.placed(1):
            crown(office, honour, club)
    if for_a_win := _FOR_A_WIN.get(competition.id):
        for club, wins in _wins(competition).items():
            _pay(office, club, for_a_win, f"{title}: {count(wins, 'win')}", times=wins, rule=rule)
    for place, prize in enumerate(_FOR_A_PLACE.get(competition.id, ())):
        for club in competition.placed(place + 1):
            cited = "4.8" if competition.id == CUP else rule
            _pay(office, club, prize, f"{title}: {_PLACES[place]}", rule=cited)


def _wins(competition: Competition) -> Counter[ClubId]:
    verdicts = (tie.verdict for ties in competition.ties.values() for tie in ties)
    played = (each for each in verdicts if each and each.by not in ("bye", "walkover"))
    return Counter(verdict.winner for verdict in played if verdict.winner)


def _close_division(office: Office, division: int) -> None:
    league = office.league
    name, table = league.divisions[division - 1], league.season.places[division]
    title = Award(key=f"champion_{division}", name=name, division=division, rule="2.6")
    crown(office, title, table[0])
    _pay(office, table[0], "champion", f"{name}: champion", rule="3.1")
    for club in table[1:2]:
        _pay(office, club, "runner_up", f"{name}: runner-up", rule="3.1")
    for club in table:
        if league.season.moves.get(club, division) < division:
            _pay(office, club, "promotion", "TV rights on promotion", rule="3.1")


def _pay(
    office: Office, club: ClubId, prize: Prize, reason: str, *, times: int = 1, rule: str
) -> None:
    """A guest, or a club that has withdrawn, is paid nothing."""
    winner = office.league.clubs.get(club)
    if winner and winner.is_member:
        amount = times * prize_money(office.league, prize, winner.division)
        pay(office, club, amount, honours.PRIZES, reason, cause=office.cause, rule=rule)
