"""A club that gives up in mid-season."""

from rules.core.errors import Conflict
from rules.core.events import ClubId, Input
from rules.core.options import group_of
from rules.core.visibility import Public
from rules.season.competitions.progress import update_competitions
from rules.season.decision import Decision
from rules.season.divisions import publish_tables
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.reasons import check_reason
from rules.season.shape.forfeits import RULE
from rules.season.shape.membership import check_enough_stay, unseat_manager
from rules.season.sport import Sport
from rules.season.state import League, Withdrawal, WithdrawalPolicy


class ClubWithdrew(Act, tag="club_withdrew", frozen=True, kw_only=True):
    club: Public[ClubId]
    reason: Public[str]


class WithdrawalSettled(PublicFact, tag="withdrawal_settled", frozen=True, kw_only=True):
    """The club has no manager now. Without a caretaker it plays no more, and will leave."""

    club: Public[ClubId]
    policy: Public[WithdrawalPolicy]


def _policy(league: League) -> WithdrawalPolicy:
    return group_of(SeasonOptions, league.options).withdrawal


def _check(league: League, event: ClubWithdrew) -> None:
    club = league.club(event.club)
    check_reason(event.reason)
    if league.season.ended or league.season.played_out:
        raise Conflict("no_season", f"No games are left. Announce that {club.name} is leaving.")
    if league.season.locked:
        raise Conflict("week_in_play", "A week is being played. Withdraw the club after it.")
    if _policy(league) != "caretaker":
        check_enough_stay(league, without=club.id)


def _withdraw(office: Office, sport: Sport, event: ClubWithdrew) -> None:
    policy = _policy(office.league)
    office.note(
        WithdrawalSettled(club=event.club, policy=policy, because=(office.last,), rule=RULE)
    )
    if policy != "caretaker":
        update_competitions(office, sport)
        publish_tables(office)


@folds
def _settled(league: League, seq: int, event: WithdrawalSettled) -> None:
    unseat_manager(league, seq, event.club)
    if event.policy != "caretaker":
        league.clubs[event.club].withdrawn = Withdrawal(policy=event.policy, event=seq)
        league.business.forget_club(event.club)


DECISIONS: dict[type[Input], Decision] = {ClubWithdrew: Decision(_check, _withdraw)}
