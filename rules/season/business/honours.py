"""Honours: giving titles and awards, and keeping what the awards are judged on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from rules.core.events import ClubId, Fact
from rules.core.visibility import Public
from rules.core.words import count
from rules.season.business.money import pay
from rules.season.business.policy import Award, Winner
from rules.season.business.votes import count_votes
from rules.season.entries import Honoured
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.office import Office
from rules.season.state import League

T = TypeVar("T")

Leaders: TypeAlias = Callable[[League, Award], Sequence[Winner]]
"""A sport's `award_leaders`."""

PRIZES = "prizes"
"""The league's account that prizes are paid from."""


class SidesMarked(Fact, tag="sides_marked", frozen=True, kw_only=True):
    """How clubs are about to play a game. It is hidden, since it comes before the game does."""

    game: str
    marks: dict[ClubId, tuple[str, ...]]


class PointsCarried(PublicFact, tag="points_carried", frozen=True, kw_only=True):
    """Each club's points, for next season's to be compared with."""

    points: Public[dict[ClubId, int]]


def level_at_top(candidates: Iterable[T], merit: Callable[[T], Any]) -> list[T]:
    """Return all the candidates who share the greatest merit, in the order given."""
    judged = [(merit(candidate), candidate) for candidate in candidates]
    best = max((figure for figure, _ in judged), default=None)
    return [candidate for figure, candidate in judged if figure == best]


def winners(league: League, award: Award, leaders: Leaders) -> Sequence[Winner]:
    """Return who would win now. Votes count only once they are revealed."""
    if award.decided_by == "record":
        return leaders(league, award)
    clubs = [club.id for club in league.member_clubs()]
    if award.decided_by == "commissioner":
        return [
            Winner(club=club) for club in clubs if club == league.business.choices.get(award.key)
        ]
    votes: Mapping[ClubId, int] = count_votes(league, award)
    return [
        Winner(club=club, citation=count(votes[club], "vote"))
        for club in level_at_top(filter(votes.get, clubs), votes.get)
    ]


def present_award(office: Office, award: Award, won: Sequence[Winner]) -> None:
    """Honour each winner and pay his club. Tied winners share the prize, rounded down."""
    league = office.league
    for winner in won:
        holder = (
            league.clubs[winner.club] if winner.player is None else league.players[winner.player]
        )
        share = award.prize // len(won)
        honour = office.note(
            Honoured(
                season=league.season.number,
                kind="award",
                honour=award.key,
                name=award.name,
                division=award.division,
                club=winner.club,
                player=winner.player,
                winner=holder.name,
                citation=winner.citation,
                prize=share,
                cause=office.cause,
                rule=award.rule,
            )
        )
        reason = award.name if winner.player is None else f"{award.name}: {holder.name}"
        pay(office, winner.club, share, PRIZES, reason, cause=office.cite(honour), rule=award.rule)


@folds
def _sides_marked(league: League, seq: int, event: SidesMarked) -> None:
    league.business.marks[event.game] = event.marks


@folds
def _points_carried(league: League, seq: int, event: PointsCarried) -> None:
    league.business.last_points = dict(event.points)


FACTS = (SidesMarked, PointsCarried)
