"""The awards that people decide: the managers' sealed votes, and the commissioner's choices."""

from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec

from rules.core.errors import Conflict, Fault, NotFound, Refused, suggestion
from rules.core.events import ClubId, Input
from rules.core.visibility import Audience, ForClub, Public
from rules.season.business.policy import Award
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act, PublicInput
from rules.season.office import Office
from rules.season.seals import ballots_due, seal
from rules.season.sport import Sport
from rules.season.state import League

BALLOT = "ballot"
"""The subject under which a vault keeps a manager's votes."""


class BallotSealed(Act, tag="ballot_sealed", frozen=True, kw_only=True):
    """A manager's votes arrived, in place of any before them. They wait for the last deadline."""

    audience = Audience.CLUB

    club: Public[ClubId]
    seal: Public[str]
    at: Public[str]


class BallotRevealed(PublicInput, tag="ballot_revealed", frozen=True, kw_only=True):
    audience = Audience.CLUB

    club: Public[ClubId]
    salt: ForClub[str]
    votes: ForClub[str]


class AwardChosen(Act, tag="award_chosen", frozen=True, kw_only=True):
    """The commissioner named a winner, in place of any before. With no club, he named nobody."""

    award: Public[str]
    club: Public[ClubId | None]


def review_ballot(
    league: League, awards: Sequence[Award], club: ClubId, votes: Mapping[str, str]
) -> dict[str, ClubId]:
    """Return the votes with clubs by slug, or raise `Refused` with every fault by award."""
    check_voter(league, club)
    ballot, faults = {}, []
    for key, typed in votes.items():
        try:
            award = _award(awards, key, "vote")
            ballot[key] = league.find_club(typed)
            _check_nominee(league, award, ballot[key])
        except Refused as refusal:
            faults.append(Fault(key, refusal.message))
        else:
            if ballot[key] == club:
                faults.append(Fault(key, "A manager cannot vote for himself."))
    if faults:
        raise Refused("bad_ballot", "The votes cannot be accepted.", faults)
    return ballot


def check_voter(league: League, club: ClubId) -> None:
    voter = league.club(club)
    if not voter.managed:
        raise Conflict("no_manager", f"{voter.name} has no manager, so it has no vote.")
    if ballots_due(league):
        raise Conflict("vote_closed", "The vote closed at the season's last deadline.")


def is_last_turn(league: League) -> bool:
    """Whether this turn's deadline is the one that closes the vote."""
    season = league.season
    return season.week >= season.weeks and season.last_round is None


def count_votes(league: League, award: Award) -> Counter[ClubId]:
    """Count the ballots that are revealed, leaving out any vote that the rules do not allow."""
    eligible = {club.id for club in league.member_clubs() if award.is_open_to(club)}
    votes = Counter[ClubId]()
    for voter, text in league.business.ballots.items():
        choice = msgspec.json.decode(text, type=dict[str, ClubId]).get(award.key)
        if choice and choice != voter and choice in eligible and league.clubs[voter].is_member:
            votes[choice] += 1
    return votes


def _award(awards: Sequence[Award], key: str, decided_by: str) -> Award:
    known = {award.key: award for award in awards if award.decided_by == decided_by}
    if key not in known:
        hint = suggestion(key, known) or f" The awards are: {', '.join(known) or 'none'}."
        decider = "a vote" if decided_by == "vote" else "the commissioner"
        raise NotFound("no_such_award", f"No award of that name is decided by {decider}.{hint}")
    return known[key]


def _check_nominee(league: League, award: Award, club: ClubId) -> None:
    nominee = league.club(club)
    if not award.is_open_to(nominee):
        raise Refused("wrong_division", f"{nominee.name} is in the wrong division for this award.")


def _check_sealed(league: League, event: BallotSealed) -> None:
    check_voter(league, event.club)


def _check_revealed(league: League, event: BallotRevealed) -> None:
    promised = league.business.ballot_seals.get(event.club)
    if not ballots_due(league) or promised != seal(event.salt, event.votes):
        raise Conflict("broken_seal", f"These are not the votes that {event.club} sealed.")


def _check_in_time(league: League, event: AwardChosen) -> None:
    if league.season.ended:
        raise Conflict("no_season", f"{league.name} has no season under way.")


def _check_choice(office: Office, sport: Sport, event: AwardChosen) -> None:
    award = _award(sport.awards(office.league), event.award, "commissioner")
    if event.club is not None:
        _check_nominee(office.league, award, event.club)


@folds
def _sealed(league: League, seq: int, event: BallotSealed) -> None:
    league.business.ballot_seals[event.club] = event.seal


@folds
def _revealed(league: League, seq: int, event: BallotRevealed) -> None:
    del league.business.ballot_seals[event.club]
    league.business.ballots[event.club] = event.votes


@folds
def _chosen(league: League, seq: int, event: AwardChosen) -> None:
    if event.club is None:
        league.business.choices.pop(event.award, None)
    else:
        league.business.choices[event.award] = event.club


DECISIONS: dict[type[Input], Decision] = {
    BallotSealed: Decision(_check_sealed),
    BallotRevealed: Decision(_check_revealed),
    AwardChosen: Decision(_check_in_time, _check_choice),
}
